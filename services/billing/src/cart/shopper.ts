import type { Currency } from '@foothold/contracts';
import type { RouteCall, User } from '@foothold/service-kit';
import { visitorCurrency } from '../prices/visitor-currency';
import type { BillingToolkit } from '../toolkit';

export interface Shopper {
  user: User;
  clientAddress: string;
  localCurrency: Currency;
}

type LearnerCall = Pick<RouteCall<'GET /api/billing/cart'>, 'user' | 'clientAddress' | 'request'>;

/** The country is looked up here, so that no transaction waits on the network. */
export async function shopperOf(toolkit: BillingToolkit, call: LearnerCall): Promise<Shopper> {
  const { user, clientAddress, request } = call;
  return { user, clientAddress, localCurrency: await visitorCurrency(toolkit, request.headers) };
}
