-- Fills a throwaway sandbox with 100,000 learners who all bought within a year, to time the overview.
BEGIN;
SELECT setseed(0.5);

CREATE TEMPORARY TABLE people AS
  SELECT gen_random_uuid() AS id, gen_random_uuid() AS order_id, n,
         'learner' || n || '@example.test' AS email,
         now() - random() ^ 1.5 * interval '365 days' AS at,
         CASE WHEN n % 20 = 0 THEN 'USD' ELSE 'INR' END AS currency,
         CASE WHEN n % 20 = 0 THEN 100 ELSE 9900 END AS amount,
         least(20, floor(random() * 26)) AS chapters_started
  FROM generate_series(1, 100000) n;

INSERT INTO auth.accounts (id, email, name, role, version, created_at)
  SELECT id, email, 'Learner ' || n, 'learner', 1, at FROM people;

INSERT INTO billing.customers (id, email, has_access) SELECT id, email, true FROM people;
INSERT INTO billing.orders (id, user_id, status, currency, price, amount, billing_details, created_at, paid_at)
  SELECT order_id, id, 'paid', currency, amount, amount, '{}', at, at FROM people;
INSERT INTO billing.payments (id, order_id, user_id, provider_payment_id, amount, currency, method, matches_order, paid_at)
  SELECT order_id, order_id, id, 'pay_' || n, amount, currency, 'card', true, at FROM people;
INSERT INTO billing.refunds (id, payment_id, amount, status, reason, created_at)
  SELECT order_id, order_id, amount, 'processed', '', at FROM people WHERE n % 33 = 0;

INSERT INTO course.progress (user_id, chapter_id, position_seconds, watched_at, completed_at)
  SELECT id, chapter, 1, at, CASE WHEN chapter < chapters_started OR n % 2 = 0 THEN at END
  FROM people, generate_series(1, chapters_started::integer) chapter;
INSERT INTO course.exam_attempts (user_id, name, email, is_strict, deadline, finished_at, score, total, passed)
  SELECT id, '', email, false, at, at, 16, 20, true FROM people WHERE chapters_started = 20;

INSERT INTO certificates.holders SELECT id, email, 1 FROM people WHERE chapters_started = 20;
INSERT INTO certificates.certificates (id, user_id, name, issued_at, site)
  SELECT n, id, 'Learner ' || n, at, '{}' FROM people WHERE chapters_started = 20 AND n % 4 > 0;

COMMIT;
ANALYZE;
