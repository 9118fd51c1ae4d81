import { sqlMigration } from '@foothold/service-kit';

export const audienceMigration = sqlMigration(
  'audience',
  '2026-12-01T03:00Z',
  `
  CREATE TABLE contact_messages (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    email text NOT NULL,
    phone text,
    interest text NOT NULL,
    message text NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'answered', 'closed')),
    created_at timestamptz NOT NULL,
    search_text text GENERATED ALWAYS AS (
      lower(name || ' ' || email || ' ' || coalesce(phone, '') || ' ' || message)
    ) STORED
  );
  CREATE INDEX ON contact_messages (email);
  CREATE INDEX ON contact_messages (created_at DESC, id);
  CREATE INDEX ON contact_messages (status, created_at DESC, id);

  CREATE TABLE contact_replies (
    id uuid PRIMARY KEY,
    message_id uuid NOT NULL REFERENCES contact_messages ON DELETE CASCADE,
    text text NOT NULL,
    author text NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON contact_replies (message_id);

  CREATE TABLE subscribers (
    id uuid PRIMARY KEY,
    email text NOT NULL UNIQUE,
    asked_at timestamptz NOT NULL,
    confirmed_at timestamptz
  );
  CREATE INDEX ON subscribers (asked_at) WHERE confirmed_at IS NULL;

  CREATE TABLE announcement_opt_outs (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
  );

  CREATE TABLE announcements (
    id uuid PRIMARY KEY,
    audience text NOT NULL CHECK (audience IN ('learners', 'buyers', 'subscribers')),
    subject text NOT NULL,
    markdown text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL DEFAULT 'draft' CHECK (status IN ('draft', 'sending', 'sent', 'stopped')),
    recipient_count integer NOT NULL DEFAULT 0,
    sent_count integer NOT NULL DEFAULT 0,
    refused_count integer NOT NULL DEFAULT 0,
    skipped_count integer NOT NULL DEFAULT 0,
    problem text,
    batch_id uuid,
    dated_at timestamptz NOT NULL
  );

  -- A row lasts until its mail is sent. The recipient is an account or a subscriber.
  CREATE TABLE waiting_recipients (
    recipient_id uuid,
    announcement_id uuid REFERENCES announcements,
    failures integer NOT NULL DEFAULT 0,
    PRIMARY KEY (recipient_id, announcement_id)
  );
  CREATE INDEX ON waiting_recipients (announcement_id, failures, recipient_id);
  `,
);
