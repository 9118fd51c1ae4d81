import type { EntityManager } from 'typeorm';
import { Order } from './order';
import { Payment } from './payment';

export async function orderOfPayment(db: EntityManager, providerPaymentId: string) {
  const payment = await db.findOneBy(Payment, { providerPaymentId });
  return payment && db.findOneBy(Order, { id: payment.orderId });
}
