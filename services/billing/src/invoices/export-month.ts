import { streamCsv, type CsvColumns } from '@foothold/importing';
import { MoreThan, Raw } from 'typeorm';
import type { BillingToolkit } from '../toolkit';
import { Invoice, titleOf } from './invoice';
import { placeOfSupply } from './invoice-wording';

const batchSize = 500;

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
export function exportMonth(toolkit: BillingToolkit, month: string) {
  return streamCsv(columns, readBatches(toolkit, month));
}

async function* readBatches({ db }: BillingToolkit, month: string) {
  const inMonth = (day: string) =>
    `${day} >= CAST(:first AS date) AND ${day} < CAST(:first AS date) + interval '1 month'`;
  const issuedOn = Raw(inMonth, { first: `${month}-01` });

  for (const kind of ['invoice', 'credit-note'] as const) {
    let after: string | undefined = '';
    while (after !== undefined) {
      const invoices: Invoice[] = await db.manager.find(Invoice, {
        where: { kind, issuedOn, number: MoreThan(after) },
        order: { number: 'ASC' },
        take: batchSize,
      });
      yield invoices;
      after = invoices[batchSize - 1]?.number;
    }
  }
}
