import { sqlMigration } from '@foothold/service-kit';

export const progressMigration = sqlMigration(
  'progress',
  '2026-12-01T03:00Z',
  `
  CREATE TABLE progress (
    user_id uuid,
    chapter_id integer REFERENCES chapters ON DELETE CASCADE,
    position_seconds double precision NOT NULL,
    watched_at timestamptz NOT NULL,
    completed_at timestamptz,
    PRIMARY KEY (user_id, chapter_id)
  );
  CREATE INDEX ON progress (chapter_id);

  -- Everyone who has any progress.
  CREATE TABLE starters (
    user_id uuid PRIMARY KEY
  );

  -- A chapter's sums are how many have started and completed it. Rows are added, then merged.
  CREATE TABLE progress_tallies (
    chapter_id integer NOT NULL,
    started integer NOT NULL,
    completed integer NOT NULL
  );

  CREATE FUNCTION tally_progress() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO progress_tallies VALUES (
        coalesce(NEW.chapter_id, OLD.chapter_id),
        num_nonnulls(NEW.user_id) - num_nonnulls(OLD.user_id),
        num_nonnulls(NEW.completed_at) - num_nonnulls(OLD.completed_at)
      );
      IF TG_OP = 'INSERT' THEN
        INSERT INTO starters VALUES (NEW.user_id) ON CONFLICT DO NOTHING;
      ELSIF NOT EXISTS (SELECT FROM progress WHERE user_id = OLD.user_id) THEN
        DELETE FROM starters WHERE user_id = OLD.user_id;
      END IF;
      RETURN NULL;
    END
  $$ SET search_path FROM CURRENT;
  CREATE TRIGGER count_starts AFTER INSERT OR DELETE ON progress FOR EACH ROW
    EXECUTE FUNCTION tally_progress();
  CREATE TRIGGER count_completions AFTER UPDATE OF completed_at ON progress FOR EACH ROW
    WHEN (OLD.completed_at IS DISTINCT FROM NEW.completed_at) EXECUTE FUNCTION tally_progress();
  `,
);
