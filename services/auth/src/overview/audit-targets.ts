export const auditTargets = {
  learners: `SELECT concat(name, ' (', email, ')') AS target FROM accounts WHERE id = $1`,
};
