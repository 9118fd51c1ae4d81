import { sqlMigration } from '@foothold/service-kit';

export const ordersMigration = sqlMigration(
  'orders',
  '2026-12-02T03:00Z',
  `
  CREATE TABLE orders (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES customers,
    status text NOT NULL,
    provider text,
    provider_order_id text UNIQUE,
    currency text NOT NULL,
    price integer NOT NULL,
    amount integer NOT NULL CHECK (amount >= 0),
    coupon_code text REFERENCES coupons (code),
    coupon_held_until timestamptz,
    billing_details jsonb NOT NULL,
    flags text[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL,
    paid_at timestamptz,
    next_check_at timestamptz
  );
  CREATE INDEX ON orders (user_id);
  CREATE INDEX ON orders (created_at, id);
  CREATE INDEX ON orders (created_at, id) WHERE paid_at IS NOT NULL;
  CREATE INDEX ON orders (created_at, id) WHERE flags <> '{}';
  CREATE INDEX ON orders (coupon_code) WHERE status = 'open';
  CREATE INDEX ON orders (next_check_at) WHERE next_check_at IS NOT NULL;
  CREATE UNIQUE INDEX one_open_order ON orders (user_id) WHERE status = 'open';

  CREATE TABLE timeline (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    order_id uuid NOT NULL REFERENCES orders,
    at timestamptz NOT NULL,
    text text NOT NULL
  );
  CREATE INDEX ON timeline (order_id);

  CREATE TABLE payments (
    id uuid PRIMARY KEY,
    order_id uuid NOT NULL REFERENCES orders,
    user_id uuid NOT NULL REFERENCES customers,
    provider_payment_id text NOT NULL UNIQUE,
    amount integer NOT NULL,
    currency text NOT NULL,
    method text NOT NULL,
    matches_order boolean NOT NULL,
    refunded integer NOT NULL DEFAULT 0,
    dispute text,
    paid_at timestamptz NOT NULL,
    gives_access boolean NOT NULL GENERATED ALWAYS AS (
      matches_order AND refunded < amount AND dispute IS DISTINCT FROM 'lost'
    ) STORED
  );
  CREATE INDEX ON payments (order_id);
  CREATE INDEX ON payments (user_id);

  CREATE TABLE refunds (
    id uuid PRIMARY KEY,
    payment_id uuid NOT NULL REFERENCES payments,
    provider_refund_id text UNIQUE,
    amount integer NOT NULL CHECK (amount > 0),
    status text NOT NULL,
    reason text NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON refunds (payment_id);
  `,
);
