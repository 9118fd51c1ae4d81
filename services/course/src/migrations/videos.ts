import { sqlMigration } from '@foothold/service-kit';

export const videosMigration = sqlMigration(
  'videos',
  '2026-12-02T04:10Z',
  `
  -- A chapter has one upload at a time. One with no chapter is finished with, and is swept.
  CREATE TABLE video_uploads (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    chapter_id integer UNIQUE REFERENCES chapters ON DELETE SET NULL,
    kind text NOT NULL CHECK (kind IN ('video', 'hindi-audio')),
    file_name text NOT NULL,
    size bigint NOT NULL,
    last_modified bigint NOT NULL,
    received_bytes bigint NOT NULL DEFAULT 0 CHECK (received_bytes <= size),
    state text NOT NULL DEFAULT 'uploading'
      CHECK (state IN ('uploading', 'waiting', 'converting', 'failed')),
    -- The one run of the job that may report on this upload and finish it.
    run_id uuid,
    run_count integer NOT NULL DEFAULT 0,
    converted_percent integer NOT NULL DEFAULT 0,
    problem text,
    can_retry boolean NOT NULL DEFAULT false,
    changed_at timestamptz NOT NULL
  );

  -- Each request's bytes are a file in the store, so any replica can take the next request.
  CREATE TABLE video_upload_pieces (
    upload_id uuid REFERENCES video_uploads ON DELETE CASCADE,
    first_byte bigint,
    key text NOT NULL,
    PRIMARY KEY (upload_id, first_byte)
  );

  -- What is known of an uploaded video. A starter video has no row.
  CREATE TABLE chapter_videos (
    chapter_id integer PRIMARY KEY REFERENCES chapters ON DELETE CASCADE,
    file_name text NOT NULL,
    renditions jsonb NOT NULL,
    hindi_file_name text,
    hindi_key text
  );

  -- A file or folder of the store. It is in use while a chapter's file or playlist is kept_by.
  CREATE TABLE video_files (
    key text PRIMARY KEY,
    kept_by text NOT NULL,
    last_used_at timestamptz NOT NULL
  );
  `,
);
