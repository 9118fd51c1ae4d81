import { writeCsv, type CsvColumns } from '@foothold/importing';
import { Raw } from 'typeorm';
import type { BillingToolkit } from '../toolkit';
import { Invoice, titleOf } from './invoice';
import { placeOfSupply } from './invoice-wording';

/** A credit note's amounts are negative, so that a column's sum is the month's net. */
const amount = (pick: (invoice: Invoice) => number | undefined) => (invoice: Invoice) => {
  const minorUnits = pick(invoice);
  return minorUnits && (invoice.kind === 'invoice' ? minorUnits : -minorUnits) / 100;
};

const columns: CsvColumns<Invoice> = {
  Type: titleOf,
  Number: ({ number }) => number,
  Date: ({ issuedOn }) => issuedOn,
  'Original invoice': ({ content }) => content.original?.number,
  Buyer: ({ content }) => content.buyer.name,
  'Buyer GSTIN': ({ content }) => content.buyer.gstin,
  'Place of supply': ({ content }) => content.gst && placeOfSupply(content.gst),
  SAC: ({ content }) => content.gst?.sacCode,
  'GST rate': ({ content }) => content.gst?.ratePercent,
  Currency: ({ currency }) => currency,
  'Taxable value': amount(({ content }) => content.gst?.taxable),
  CGST: amount(({ content }) => content.gst?.cgst),
  SGST: amount(({ content }) => content.gst?.sgst),
  IGST: amount(({ content }) => content.gst?.igst),
  Total: amount(({ total }) => total),
  'Payment ID': ({ content }) => content.payment.reference,
};

/** `month` is YYYY-MM, in the site's time zone like the dates on the invoices. */
export async function exportMonth({ db }: BillingToolkit, month: string): Promise<string> {
  const inMonth = (day: string) =>
    `${day} >= CAST(:first AS date) AND ${day} < CAST(:first AS date) + interval '1 month'`;
  const invoices = await db.manager.find(Invoice, {
    where: { issuedOn: Raw(inMonth, { first: `${month}-01` }) },
    order: { kind: 'DESC', number: 'ASC' },
  });

  return writeCsv(columns, invoices);
}
