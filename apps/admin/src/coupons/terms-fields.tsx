import { TextField } from '@foothold/ui';
import { useFormContext } from 'react-hook-form';
import { wholeNumberRules } from '../shared/forms/whole-number-rules';

export interface Terms {
  discountPercent: string;
  expiresOn: string;
}

export const noTerms: Terms = { discountPercent: '', expiresOn: '' };

export function termsOf({ discountPercent, expiresOn }: Terms) {
  return { discountPercent: Number(discountPercent), expiresOn: expiresOn || null };
}

/** What a single coupon and a batch have in common. */
export function TermsFields() {
  const { register, formState } = useFormContext<Terms>();
  return (
    <>
      <TextField
        label="Discount percent"
        type="number"
        min={1}
        max={100}
        required
        error={formState.errors.discountPercent?.message}
        {...register('discountPercent', wholeNumberRules(100))}
      />
      <TextField
        label="Last day (optional)"
        hint="It works until midnight in your site’s time zone."
        type="date"
        {...register('expiresOn')}
      />
    </>
  );
}
