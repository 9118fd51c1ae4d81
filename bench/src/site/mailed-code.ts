import { waitUntil } from '@foothold/machine';
import type { Site } from './site';

const mailTimeoutMs = 30_000;

/** The code in the latest mail to an address, once one has come. */
export async function mailedCode(site: Site, to: string): Promise<string> {
  let code: string | undefined;

  await waitUntil(async () => {
    const inbox = await site.send('GET /sandbox/api/mail', { query: { to } });
    const [latest] = (await inbox.json()) as { text: string }[];
    code = latest?.text.match(/\b\d{6}\b/)?.[0];
    return code !== undefined;
  }, mailTimeoutMs);

  if (!code) throw new Error(`No code was mailed to ${to}`);
  return code;
}
