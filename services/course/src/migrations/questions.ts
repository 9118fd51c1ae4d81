import { sqlMigration } from '@foothold/service-kit';

export const questionsMigration = sqlMigration(
  'questions',
  '2026-12-01T10:00Z',
  `
  -- The bank 'final' feeds the exam. Each other bank is the mini quiz of a module,
  -- and goes by the module's title unless it has its own.
  CREATE TABLE question_banks (
    id text PRIMARY KEY,
    title text,
    module_id integer UNIQUE REFERENCES modules ON DELETE CASCADE,
    CONSTRAINT only_a_quiz_has_a_module CHECK ((id = 'final') = (module_id IS NULL))
  );
  INSERT INTO question_banks (id, title) VALUES ('final', 'Final exam');

  -- correct_option counts from 1, as PostgreSQL's arrays do.
  CREATE TABLE questions (
    id text PRIMARY KEY,
    revision uuid NOT NULL DEFAULT gen_random_uuid(),
    bank_id text NOT NULL REFERENCES question_banks ON DELETE CASCADE,
    position integer NOT NULL,
    chapter_id integer REFERENCES chapters ON DELETE SET NULL,
    question text NOT NULL,
    options text[] NOT NULL CHECK (cardinality(options) BETWEEN 2 AND 26),
    correct_option smallint NOT NULL CHECK (correct_option BETWEEN 1 AND cardinality(options)),
    explanation text NOT NULL
  );
  CREATE INDEX questions_by_bank ON questions (bank_id, position);

  -- The exam copies each revision once, and editors compare it, so no edit may keep the old one.
  CREATE FUNCTION renew_revision() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN NEW.revision = gen_random_uuid(); RETURN NEW; END
  $$;
  CREATE TRIGGER renew_revision
    BEFORE UPDATE OF chapter_id, question, options, correct_option, explanation ON questions
    FOR EACH ROW EXECUTE FUNCTION renew_revision();
  `,
);
