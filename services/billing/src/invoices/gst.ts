import { outsideIndia, type BillingDetails } from '@foothold/contracts';
import type { BillingSettings } from '../settings';

export interface GstTerms {
  gstin: string;
  sacCode: string;
  ratePercent: number;
  /** A key of `gstStates`. */
  placeOfSupply: string;
  /** Present on an export that is zero-rated under a letter of undertaking. */
  lutNumber?: string;
}

export interface GstAmounts {
  taxable: number;
  cgst: number;
  sgst: number;
  igst: number;
}

const stateOf = (gstin: string) => gstin.slice(0, 2);

export const isWithinState = ({ gstin, placeOfSupply }: GstTerms) =>
  placeOfSupply === stateOf(gstin);

export function gstTermsFor(
  settings: BillingSettings,
  buyer: BillingDetails,
): GstTerms | undefined {
  const { GSTIN: gstin, GST_SAC_CODE: sacCode, GST_RATE_PERCENT: ratePercent } = settings;
  if (!gstin) return undefined;

  // An order from before the GSTIN was set has no State; the seller's own then applies.
  const placeOfSupply = buyer.state ?? stateOf(gstin);
  const lutNumber = placeOfSupply === outsideIndia ? settings.GST_LUT_NUMBER : undefined;
  return { gstin, sacCode, placeOfSupply, lutNumber, ratePercent: lutNumber ? 0 : ratePercent };
}

/** Prices include the tax. The rounding goes to the taxable value, so the parts always add up. */
export function splitGst(total: number, terms: GstTerms): GstAmounts {
  const tax = (total * terms.ratePercent) / (100 + terms.ratePercent);
  const half = isWithinState(terms) ? Math.round(tax / 2) : 0;
  const igst = isWithinState(terms) ? 0 : Math.round(tax);
  return { taxable: total - 2 * half - igst, cgst: half, sgst: half, igst };
}

/** Works on running totals, so the credit notes of a full refund cancel its invoice exactly. */
export function splitGstOfRefund(amount: number, creditedBefore: number, terms: GstTerms) {
  const before = splitGst(creditedBefore, terms);
  const now = splitGst(creditedBefore + amount, terms);
  const part = (name: keyof GstAmounts) => now[name] - before[name];
  return { taxable: part('taxable'), cgst: part('cgst'), sgst: part('sgst'), igst: part('igst') };
}
