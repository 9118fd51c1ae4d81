import type { MessagePayload } from '@foothold/contracts';
import { queryRows } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { Cart } from '../cart/cart';
import { Invoice } from '../invoices/invoice';
import { Order } from '../orders/order';
import { Payment } from '../orders/payment';
import type { BillingToolkit } from '../toolkit';
import { Customer } from './customer';

export async function rememberProfile(user: MessagePayload<'user.changed'>, tx: EntityManager) {
  await tx.query(
    `INSERT INTO customers AS known (id, name, email, profile_version) VALUES ($1, $2, $3, $4)
     ON CONFLICT (id) DO UPDATE SET name = $2, email = $3, profile_version = $4
     WHERE known.profile_version < $4`,
    [user.userId, user.name, user.email, user.version],
  );
}

/** Amounts stay for the books, and invoices stay as they were issued, as tax law requires. */
export async function eraseCustomer({ userId }: MessagePayload<'user.erased'>, tx: EntityManager) {
  await tx.query(
    `INSERT INTO customers AS known (id, is_erased) VALUES ($1, true)
     ON CONFLICT (id) DO UPDATE SET name = '', email = '', is_erased = true,
       has_access = false, access_version = known.access_version + 1`,
    [userId],
  );
  await tx.delete(Cart, { userId });
  await tx.query(`DELETE FROM grants WHERE user_id = $1`, [userId]);
  // The State stays, because a payment that still arrives must be taxed by it.
  await tx.query(
    `UPDATE orders SET billing_details = (billing_details - 'gstin') || $2 WHERE user_id = $1`,
    [userId, { name: 'Deleted account', address: '' }],
  );
}

export async function exportCustomer({ db }: BillingToolkit, userId: string) {
  return {
    customer: await db.manager.findOneBy(Customer, { id: userId }),
    cart: await db.manager.findOneBy(Cart, { userId }),
    orders: await db.manager.findBy(Order, { userId }),
    payments: await db.manager.findBy(Payment, { userId }),
    invoices: await db.manager.findBy(Invoice, { userId }),
    grants: await queryRows(
      db,
      `SELECT reason, granted_at AS "grantedAt", withdrawal_reason AS "withdrawalReason",
         withdrawn_at AS "withdrawnAt"
       FROM grants WHERE user_id = $1 ORDER BY id`,
      [userId],
    ),
  };
}
