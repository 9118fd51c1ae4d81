import type { Person, Site } from '../site/site';

/** An invoice is drawn afresh for each download. */
export async function downloadInvoice(site: Site, buyer: Person) {
  const token = site.tokenFor(buyer);
  const { items } = await site.call('GET /api/billing/orders', { token });
  const [invoice] = items.flatMap(({ invoices }) => invoices);
  if (!invoice) throw new Error(`${buyer.email} has no invoice`);

  const params = { id: invoice.id };
  const pdf = await site.send('GET /api/billing/invoices/:id/pdf', { token, params });
  await pdf.arrayBuffer();
}
