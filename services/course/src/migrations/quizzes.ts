import { sqlMigration } from '@foothold/service-kit';

export const quizzesMigration = sqlMigration(
  'quizzes',
  '2026-12-01T11:00Z',
  `
  CREATE VIEW published_quizzes AS
    SELECT bank.id, bank.module_id, coalesce(bank.title, modules.title) AS title, modules.position
    FROM question_banks bank JOIN modules ON modules.id = bank.module_id
    WHERE modules.is_published AND EXISTS (SELECT FROM questions WHERE bank_id = bank.id);

  CREATE TABLE best_quiz_scores (
    user_id uuid,
    module_id integer REFERENCES modules ON DELETE CASCADE,
    score integer NOT NULL,
    total integer NOT NULL,
    PRIMARY KEY (user_id, module_id)
  );
  `,
);
