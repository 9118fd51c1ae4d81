import { sqlMigration } from '@foothold/service-kit';

export const pricingMigration = sqlMigration(
  'pricing',
  '2026-12-02T02:00Z',
  `
  CREATE TABLE prices (
    currency text PRIMARY KEY,
    price integer NOT NULL CHECK (price > 0),
    list_price integer NOT NULL CHECK (list_price >= price)
  );
  INSERT INTO prices VALUES
    ('INR', 9900, 499900), ('USD', 100, 5000), ('GBP', 100, 5000), ('EUR', 100, 5000);

  CREATE TABLE coupons (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    code text NOT NULL UNIQUE,
    discount_percent integer NOT NULL CHECK (discount_percent BETWEEN 1 AND 100),
    max_uses integer CHECK (max_uses > 0),
    use_count integer NOT NULL DEFAULT 0,
    expires_on date,
    is_active boolean NOT NULL DEFAULT true,
    created_at timestamptz NOT NULL,
    search_text text GENERATED ALWAYS AS (lower(code)) STORED
  );
  CREATE INDEX ON coupons (created_at DESC, code) INCLUDE (id);

  CREATE TABLE carts (
    user_id uuid PRIMARY KEY REFERENCES customers,
    currency text REFERENCES prices,
    coupon_code text REFERENCES coupons (code),
    billing_details jsonb
  );
  `,
);
