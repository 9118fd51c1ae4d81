import type { SandboxSettings } from '../settings';

export interface Webhook {
  body: string;
  headers: Record<string, string>;
}

const answerWithinMs = 5000;

/** Sends every copy at once, so they arrive in no set order. One that fails is lost. */
export async function sendWebhooks(
  { BILLING_URL }: SandboxSettings,
  provider: string,
  webhooks: Webhook[],
  copies: number,
) {
  const deliveries = Array.from({ length: copies }, () => webhooks).flat();
  await Promise.allSettled(
    deliveries.map(async ({ body, headers }) => {
      const response = await fetch(`${BILLING_URL}/api/billing/webhooks/${provider}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body,
        signal: AbortSignal.timeout(answerWithinMs),
      });
      await response.arrayBuffer();
    }),
  );
}
