import { randomInt } from 'node:crypto';
import { loadState } from '../saved-state';
import type { SandboxSettings } from '../settings';

export type Notes = Record<string, string>;

export interface Entry {
  id: string;
  /** In seconds, as both providers count. */
  createdAt: number;
}

export interface Payment extends Entry {
  orderId: string;
  amount: number;
  currency: string;
  method: string;
  status: 'created' | 'authorized' | 'captured' | 'failed';
  /** How many copies of each later event about it are sent. */
  webhooks: number;
  /** Its refunds stay pending until they are told how to end. */
  slowRefunds: boolean;
}

export interface Refund extends Entry {
  paymentId: string;
  amount: number;
  status: 'pending' | 'processed' | 'failed';
  notes: Notes;
  idempotencyKey?: string;
}

export interface Dispute extends Entry {
  paymentId: string;
  status: 'open' | 'won' | 'lost';
}

interface Books<Order> {
  orders: Order[];
  payments: Payment[];
  refunds: Refund[];
  disputes: Dispute[];
}

/** A request that the provider would refuse. Each stand-in words the reply in its own way. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: { status?: number; code?: string; field?: string } = {},
  ) {
    super(message);
  }
}

const idCharacters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export function newEntry(prefix: string): Entry {
  const characters = Array.from({ length: 14 }, () => idCharacters[randomInt(idCharacters.length)]);
  return { id: `${prefix}_${characters.join('')}`, createdAt: Math.floor(Date.now() / 1000) };
}

export function find<Item extends Entry>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (item) return item;
  throw new Refusal('The id provided does not exist', { code: 'resource_missing' });
}

export type Ledger<Order extends Entry = Entry> = ReturnType<typeof openLedger<Order>>;

/** The money that one pretend provider has moved, and the rules that both providers share. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it is in the inferred result
export function openLedger<Order extends Entry>(settings: SandboxSettings, provider: string) {
  const empty = { orders: [], payments: [], refunds: [], disputes: [] };
  const { state: books, save } = loadState<Books<Order>>(settings, provider, empty);

  const refundsOf = ({ id }: Payment) => books.refunds.filter(({ paymentId }) => paymentId === id);

  const refundedOf = (payment: Payment) =>
    refundsOf(payment)
      .filter(({ status }) => status !== 'failed')
      .reduce((sum, { amount }) => sum + amount, 0);

  function addRefund(
    entry: Entry,
    payment: Payment,
    request: { amount?: number; notes?: Notes; idempotencyKey?: string },
  ): Refund {
    const left = payment.amount - refundedOf(payment);
    const { amount = left, notes = {}, idempotencyKey } = request;
    if (payment.status !== 'captured') throw new Refusal('The payment has not been captured');
    if (left === 0) throw new Refusal('The payment has been fully refunded already');
    if (amount > left) {
      throw new Refusal('The refund amount provided is greater than amount captured');
    }

    const status = payment.slowRefunds ? 'pending' : 'processed';
    const refund: Refund = {
      ...entry,
      paymentId: payment.id,
      amount,
      status,
      notes,
      idempotencyKey,
    };
    books.refunds.push(refund);
    save();
    return refund;
  }

  return {
    ...books,
    save,
    refundsOf,
    refundedOf,
    addRefund,
    paymentsOf: ({ id }: Entry) => books.payments.filter(({ orderId }) => orderId === id),
  };
}
