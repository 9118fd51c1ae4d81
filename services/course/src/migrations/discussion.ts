import { sqlMigration } from '@foothold/service-kit';

export const discussionMigration = sqlMigration(
  'discussion',
  '2026-12-01T22:00Z',
  `
  -- A topic without a chapter is on the general board, where a deleted chapter's topics go too.
  CREATE TABLE threads (
    id uuid PRIMARY KEY,
    sequence bigint GENERATED ALWAYS AS IDENTITY,
    chapter_id integer REFERENCES chapters ON DELETE SET NULL,
    title text NOT NULL,
    is_pinned boolean NOT NULL DEFAULT false,
    is_closed boolean NOT NULL DEFAULT false,
    active_at timestamptz NOT NULL,
    -- These two follow from the topic's posts. They are stored so that lists can use an index.
    is_hidden boolean NOT NULL DEFAULT false,
    is_unanswered boolean NOT NULL DEFAULT false,
    search_text text GENERATED ALWAYS AS (lower(title)) STORED
  );
  CREATE INDEX threads_by_board ON threads (chapter_id, is_pinned DESC, active_at DESC, sequence DESC)
    INCLUDE (id) WHERE NOT is_hidden;
  CREATE INDEX unanswered_threads ON threads (id) WHERE is_unanswered AND NOT is_closed;

  -- A topic's first post has the topic's id. An author deletes; an instructor removes.
  CREATE TABLE posts (
    id uuid PRIMARY KEY,
    sequence bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    thread_id uuid NOT NULL REFERENCES threads ON DELETE CASCADE,
    state text NOT NULL DEFAULT 'shown' CHECK (state IN ('shown', 'deleted', 'removed')),
    author_id uuid,
    is_by_instructor boolean NOT NULL,
    body text NOT NULL,
    created_at timestamptz NOT NULL,
    is_edited boolean NOT NULL DEFAULT false,
    search_text text GENERATED ALWAYS AS (lower(body)) STORED,
    CONSTRAINT deleted_post_keeps_nothing
      CHECK ((state = 'deleted') = (author_id IS NULL AND body = ''))
  );
  CREATE INDEX posts_by_thread ON posts (thread_id, sequence);
  CREATE INDEX posts_by_author ON posts (author_id);
  CREATE INDEX removed_posts ON posts (sequence) WHERE state = 'removed';

  -- The post is copied, so that editing it cannot hide what was reported.
  CREATE TABLE post_reports (
    post_id uuid REFERENCES posts ON DELETE CASCADE,
    reporter_id uuid,
    reason text NOT NULL,
    reported_body text NOT NULL,
    is_open boolean NOT NULL DEFAULT true,
    PRIMARY KEY (post_id, reporter_id)
  );
  CREATE INDEX post_reports_by_reporter ON post_reports (reporter_id);
  CREATE INDEX open_post_reports ON post_reports (post_id) WHERE is_open;

  -- Everyone who has posted in a topic. After one mail they get no more until they read it.
  CREATE TABLE thread_followers (
    thread_id uuid REFERENCES threads ON DELETE CASCADE,
    user_id uuid,
    is_instructor boolean NOT NULL,
    was_mailed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (thread_id, user_id)
  );
  CREATE INDEX thread_followers_by_user ON thread_followers (user_id);

  CREATE TABLE discussion_members (
    user_id uuid PRIMARY KEY,
    wants_reply_mail boolean NOT NULL DEFAULT true,
    is_blocked boolean NOT NULL DEFAULT false
  );
  CREATE INDEX blocked_members ON discussion_members (user_id) WHERE is_blocked;
  `,
);
