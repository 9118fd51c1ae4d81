import { connectProviders } from '../providers/connect-providers';
import type { BillingSettings } from '../settings';
import { keysCheck } from './keys-check';

/** The checks that need only settings and write nothing, for `foothold doctor`. */
export function connectionChecks(settings: BillingSettings) {
  const providers = connectProviders(settings);
  return [keysCheck({ providers }, 'razorpay'), keysCheck({ providers }, 'stripe')];
}
