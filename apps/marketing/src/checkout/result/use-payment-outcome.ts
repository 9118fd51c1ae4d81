import { hasErrorCode } from '@foothold/api-client';
import type { LearnerOrder } from '@foothold/contracts';
import { api, session } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import type { RazorpayCallback } from '../cart/razorpay-window';

type Outcome = { status: 'paid'; order: LearnerOrder | null } | { status: 'checking' | 'failed' };

const askEveryMs = 4000;

async function askServer(callback?: RazorpayCallback): Promise<Outcome> {
  try {
    const body = { ...callback };
    const { order } = await api('POST /api/payment/confirm', { body, timeoutMs: 30_000 });
    session.update({ hasPurchased: true });
    return { status: 'paid', order };
  } catch (error) {
    if (hasErrorCode(error, 'PAYMENT_PENDING')) return { status: 'checking' };
    if (hasErrorCode(error, 'NOT_PAID')) return { status: 'failed' };
    // The callback is only a shortcut; the server can find the payment without it.
    if (callback && hasErrorCode(error, 'BAD_SIGNATURE')) return askServer();
    throw error;
  }
}

/** The server's word on the learner's payment. It is asked again when they return to the tab. */
export function usePaymentOutcome(callback?: RazorpayCallback) {
  return useQuery({
    queryKey: ['payment-outcome'],
    queryFn: () => askServer(callback),
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'checking' && askEveryMs,
  });
}
