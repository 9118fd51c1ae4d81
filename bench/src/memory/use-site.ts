import { downloadInvoice, findInvoices } from '../actions/download-invoice';
import { logIn } from '../actions/log-in';
import { learnerAt } from '../population/learner-at';
import type { Site } from '../site/site';

const visitorCount = 50;

/** Visits that reach most of what is loaded on demand: pages, mail and PDFs. */
export async function useSite(site: Site) {
  for (let number = 1; number <= visitorCount; number++) {
    const learner = learnerAt(number);
    const token = site.tokenFor(learner);

    await (await site.send('GET /')).text();
    await logIn(site, learner);
    await site.call('GET /api/course/outline', { token });
    await site.call('GET /api/course/chapters/:id', { token, params: { id: 1 } });
    await site.call('POST /api/course/exam/attempts', { token, body: {} });
  }
  for (const invoice of await findInvoices(site, visitorCount)) {
    await downloadInvoice(site, invoice);
  }
}
