import { sqlMigration } from '@foothold/service-kit';

export const examMigration = sqlMigration(
  'exam',
  '2026-12-01T12:00Z',
  `
  CREATE TABLE exam_settings (
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    is_strict boolean NOT NULL DEFAULT false,
    retake_wait_hours integer NOT NULL DEFAULT 24,
    requires_all_chapters boolean NOT NULL DEFAULT false
  );
  INSERT INTO exam_settings DEFAULT VALUES;

  -- The name and address are those of the token that started the attempt.
  CREATE TABLE exam_attempts (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    is_strict boolean NOT NULL,
    started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    deadline timestamptz NOT NULL,
    finished_at timestamptz,
    score integer,
    total integer,
    passed boolean,
    CONSTRAINT graded_when_finished CHECK (num_nulls(finished_at, score, total, passed) IN (0, 4))
  );
  CREATE UNIQUE INDEX one_open_attempt ON exam_attempts (user_id) WHERE finished_at IS NULL;
  CREATE INDEX attempts_by_learner ON exam_attempts (user_id, started_at);

  -- A question as it was asked, shared by the attempts that drew it. It outlives its original.
  CREATE TABLE asked_questions (
    revision uuid PRIMARY KEY,
    question_id text NOT NULL,
    chapter_id integer REFERENCES chapters ON DELETE SET NULL,
    question text NOT NULL,
    options text[] NOT NULL,
    correct_option smallint NOT NULL,
    explanation text NOT NULL
  );
  CREATE INDEX asked_questions_by_question ON asked_questions (question_id);

  -- option_ids holds a random id for each of the asked options. Sorting by it shuffles them.
  -- The spare room lets an answer be written beside its old row, touching no index.
  CREATE TABLE attempt_questions (
    attempt_id uuid REFERENCES exam_attempts ON DELETE CASCADE,
    question_id text,
    revision uuid NOT NULL REFERENCES asked_questions,
    position smallint NOT NULL,
    option_ids uuid[] NOT NULL,
    chosen_option smallint,
    PRIMARY KEY (attempt_id, question_id)
  ) WITH (fillfactor = 90);
  CREATE INDEX attempt_questions_by_revision ON attempt_questions (revision);

  -- A learner's first pass. It stands whatever becomes of the attempt.
  CREATE TABLE exam_passes (
    user_id uuid PRIMARY KEY,
    attempt_id uuid NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    passed_at timestamptz NOT NULL
  );
  `,
);
