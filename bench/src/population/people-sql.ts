import { candidateCount } from './learner-at';

/**
 * What each learner has done, which the other scripts write out. They joined evenly over a year,
 * the last six days ago, so no order is still being checked with its provider.
 */
export const peopleSql = `
  CREATE TEMPORARY TABLE people AS
  SELECT learner.*, purchase, gen_random_uuid() AS order_id,
    purchase IN ('paid', 'free') AS has_access,
    now() - interval '6 days' - interval '359 days' * (1 - n::float / cardinality($1::uuid[])) AS joined_at,
    CASE WHEN purchase IN ('unpaid', 'refunded') OR n % 2 = 0 THEN 'none'
         WHEN n % 4 = 1 AND n > ${candidateCount} THEN 'passed'
         ELSE 'failed' END AS exam
  FROM unnest($1::uuid[], $2::text[], $3::text[], $4::text[])
    WITH ORDINALITY learner (id, email, name, session_secret, n),
  LATERAL (
    SELECT CASE WHEN n % 50 = 3 THEN 'free'
                WHEN n <= ${candidateCount} THEN 'paid'
                WHEN n % 10 = 0 THEN 'unpaid'
                WHEN n % 50 = 2 THEN 'refunded'
                ELSE 'paid' END AS purchase
  ) chosen
`;
