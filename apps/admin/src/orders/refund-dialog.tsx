import type { PaymentView } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { Alert, formatMoney, TextField } from '@foothold/ui';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { amountRules, amountText, minorUnitsOf } from '../shared/forms/amounts';
import { FormDialog } from '../shared/forms/form-dialog';

export function RefundDialog({ payment, onClose }: { payment: PaymentView; onClose: () => void }) {
  const { id, refundable, currency, isOnlyAccess } = payment;
  // One id for as long as the dialog is open, so pressing again after a timeout cannot pay twice.
  const [refundId] = useState(() => crypto.randomUUID());
  const defaultValues = { amount: amountText(refundable), reason: '' };
  const { register, handleSubmit, formState, control } = useForm({ defaultValues });
  const isInFull = minorUnitsOf(useWatch({ control, name: 'amount' })) === refundable;

  const change = useChange(
    ({ amount, reason }: typeof defaultValues) => {
      const body = { refundId, amount: minorUnitsOf(amount), reason };
      const request = { params: { id }, body, timeoutMs: 45_000 };
      return api('POST /api/billing/admin/payments/:id/refunds', request);
    },
    { onDone: onClose },
  );

  return (
    <FormDialog
      title="Refund this payment"
      description="The money goes back the way it came. This cannot be undone."
      submitLabel="Send refund"
      tone="danger"
      change={change}
      onSubmit={handleSubmit((fields) => change.mutate(fields))}
      onClose={onClose}
    >
      <TextField
        label={`Amount in ${currency}`}
        hint={`Up to ${formatMoney(refundable, currency)}.`}
        inputMode="decimal"
        error={formState.errors.amount?.message}
        {...register('amount', amountRules)}
      />
      <TextField
        label="Reason"
        required
        maxLength={200}
        error={formState.errors.reason?.message}
        {...register('reason', { required: 'Give a reason.' })}
      />
      {isOnlyAccess && isInFull && <Alert tone="warning">The learner will lose the course.</Alert>}
    </FormDialog>
  );
}
