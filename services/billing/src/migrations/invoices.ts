import { sqlMigration } from '@foothold/service-kit';

export const invoicesMigration = sqlMigration(
  'invoices',
  '2026-12-02T04:00Z',
  `
  CREATE TABLE invoice_series (
    series text PRIMARY KEY,
    last_number integer NOT NULL
  );

  CREATE TABLE invoices (
    id uuid PRIMARY KEY,
    kind text NOT NULL,
    number text NOT NULL UNIQUE,
    user_id uuid NOT NULL REFERENCES customers,
    order_id uuid NOT NULL REFERENCES orders,
    payment_id uuid NOT NULL REFERENCES payments,
    refund_id uuid UNIQUE REFERENCES refunds,
    issued_at timestamptz NOT NULL,
    issued_on date NOT NULL,
    currency text NOT NULL,
    total integer NOT NULL,
    content jsonb NOT NULL,
    CHECK ((kind = 'credit-note') = (refund_id IS NOT NULL))
  );
  CREATE UNIQUE INDEX one_invoice_per_payment ON invoices (payment_id) WHERE kind = 'invoice';
  CREATE INDEX ON invoices (payment_id) WHERE kind = 'credit-note';
  CREATE INDEX ON invoices (user_id);
  CREATE INDEX ON invoices (order_id);
  CREATE INDEX ON invoices (issued_on);
  `,
);
