/** The owner has done something for one learner in twenty-five, in the current service. */
export const auditSql = (action: string) => `
  INSERT INTO audit_log (id, at, actor, action, target, learner_id, details, is_confirmed)
  SELECT gen_random_uuid(), joined_at + interval '5 days', 'admin@example.com', '${action}', email,
    id, '[["Reason", "Asked by mail"]]', true
  FROM people WHERE n % 25 = 5;
`;
