export const auditTargets = {
  tracks: `SELECT title AS target FROM tracks WHERE id = $1`,
  modules: `SELECT title AS target FROM modules WHERE id = $1`,
  chapters: `SELECT title AS target FROM chapters WHERE id = $1`,
  questions: `SELECT question AS target FROM questions WHERE id = $1`,
  learners: `SELECT email AS target FROM learners WHERE user_id = $1`,
};
