import type { BillingToolkit } from '../toolkit';
import type { Invoice } from './invoice';

/** In base64. A receipt goes out without its logo rather than wait for the course service. */
export async function fetchLogo({ call, log }: BillingToolkit, { content }: Invoice) {
  if (!content.logoId) return undefined;
  try {
    const params = { id: content.logoId };
    return (await call('GET /internal/course/site/images/:id', { params })).base64;
  } catch (err) {
    log.warn({ err }, 'printing an invoice without its logo');
    return undefined;
  }
}
