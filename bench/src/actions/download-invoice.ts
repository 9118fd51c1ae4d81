import { queryDatabase } from '../site/query-database';
import type { Person, Site } from '../site/site';

interface Invoice {
  id: string;
  buyer: Person;
}

const invoicesSql = (count: number) => `
  SELECT json_agg(found) AS invoices FROM (
    SELECT invoice.id, json_build_object('id', user_id, 'name', name, 'email', account.email) AS buyer
    FROM billing.invoices invoice JOIN auth.accounts account ON account.id = user_id LIMIT ${count}
  ) found`;

export async function findInvoices(site: Site, count: number): Promise<Invoice[]> {
  const { invoices } = await queryDatabase<{ invoices: Invoice[] }>(site, invoicesSql(count));
  return invoices;
}

/** An invoice is drawn afresh for each download. */
export async function downloadInvoice(site: Site, { id, buyer }: Invoice) {
  const input = { token: site.tokenFor(buyer), params: { id } };
  const pdf = await site.send('GET /api/billing/invoices/:id/pdf', input);
  await pdf.arrayBuffer();
}
