import type { RouteResponse } from '@foothold/contracts';

export interface RazorpayCallback {
  razorpay_order_id: string;
  razorpay_payment_id: string;
  razorpay_signature: string;
}

interface Presentation {
  name: string;
  description: string;
  prefill: { name: string; email?: string; method: 'card' | 'upi' };
}

declare global {
  interface Window {
    Razorpay?: new (options: object) => { open(): void };
  }
}

const loadTimeoutMs = 20_000;

async function loadRazorpay(src: string) {
  if (!window.Razorpay) {
    await new Promise((done) => {
      const script = document.createElement('script');
      document.head.append(Object.assign(script, { src, onload: done, onerror: done }));
      setTimeout(done, loadTimeoutMs);
    });
  }
  if (!window.Razorpay) throw new Error("Razorpay's script did not load");
  return window.Razorpay;
}

/**
 * Ends with Razorpay's signed callback, or with nothing if the window is closed. A failed attempt
 * ends nothing: the window stays open for another.
 */
export async function payInRazorpayWindow(
  order: RouteResponse<'POST /api/create-razorpay-order'>,
  presentation: Presentation,
) {
  const Razorpay = await loadRazorpay(order.scriptUrl);
  const { method } = presentation.prefill;
  const sequence = method === 'upi' ? ['upi', 'card'] : ['card', 'upi'];

  return new Promise<RazorpayCallback | undefined>((resolve) => {
    new Razorpay({
      ...presentation,
      key: order.keyId,
      order_id: order.orderId,
      amount: order.amount,
      currency: order.currency,
      config: { display: { sequence, preferences: { show_default_blocks: false } } },
      handler: resolve,
      modal: { ondismiss: () => resolve(undefined) },
    }).open();
  });
}
