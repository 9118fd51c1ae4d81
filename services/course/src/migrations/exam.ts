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
    was_regraded boolean NOT NULL DEFAULT false,
    CONSTRAINT graded_when_finished CHECK (num_nulls(finished_at, score, total, passed) IN (0, 4))
  );
  CREATE UNIQUE INDEX one_open_attempt ON exam_attempts (user_id) WHERE finished_at IS NULL;
  CREATE INDEX attempts_by_learner ON exam_attempts (user_id, started_at);

  -- A question as it was asked, shared by the attempts that drew it. It outlives its original.
  -- A regrade makes a copy with the corrected key, corrected_revision, and moves attempts to that.
  -- declined_option is a corrected key that the owner chose not to regrade by.
  CREATE TABLE asked_questions (
    revision uuid PRIMARY KEY,
    question_id text NOT NULL,
    chapter_id integer REFERENCES chapters ON DELETE SET NULL,
    question text NOT NULL,
    options text[] NOT NULL,
    correct_option smallint NOT NULL,
    explanation text NOT NULL,
    corrected_revision uuid,
    declined_option smallint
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

  -- Where today's right answer is among the options that were asked, if their key says otherwise.
  -- It is found by its text, or by its place if only its wording has changed.
  CREATE VIEW changed_keys AS
    SELECT asked.*, today.bank_id, today.explanation AS new_explanation, found.new_option
    FROM asked_questions asked JOIN questions today ON today.id = asked.question_id,
    LATERAL (SELECT coalesce(
      array_position(asked.options, today.options[today.correct_option]),
      CASE WHEN cardinality(asked.options) = cardinality(today.options)
            AND asked.options && today.options
            AND asked.options[today.correct_option] <> ALL (today.options)
           THEN today.correct_option END
    ) AS new_option) found
    WHERE asked.revision <> today.revision AND found.new_option <> asked.correct_option;

  -- The sum of a revision and option is how often it was chosen; a null option is no answer.
  -- Rows are only added, so no learner waits for another's counter. A task merges them.
  CREATE TABLE answer_tallies (
    revision uuid NOT NULL,
    chosen_option smallint,
    times integer NOT NULL
  );
  CREATE INDEX tallies_by_revision ON answer_tallies (revision);

  -- An attempt counts from its end until it is deleted, by whichever code does either.
  CREATE FUNCTION tally_attempt() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO answer_tallies (revision, chosen_option, times)
      SELECT revision, chosen_option, TG_ARGV[0]::integer
      FROM attempt_questions WHERE attempt_id = OLD.id;
      RETURN OLD;
    END
  $$ SET search_path FROM CURRENT;
  CREATE TRIGGER count_answers AFTER UPDATE OF finished_at ON exam_attempts FOR EACH ROW
    WHEN (OLD.finished_at IS NULL AND NEW.finished_at IS NOT NULL) EXECUTE FUNCTION tally_attempt('1');
  CREATE TRIGGER discount_answers BEFORE DELETE ON exam_attempts FOR EACH ROW
    WHEN (OLD.finished_at IS NOT NULL) EXECUTE FUNCTION tally_attempt('-1');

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
