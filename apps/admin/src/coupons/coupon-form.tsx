import { refusalOr } from '@foothold/api-client';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { Alert, Button, Checkbox, Cluster, TextField } from '@foothold/ui';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { FieldRow } from '../shared/forms/field-row';
import { Panel } from '../shared/layout/panel';
import { noTerms, TermsFields, termsOf } from './terms-fields';

const emptyForm = { ...noTerms, code: '', maxUses: '', singleUse: false };

function createCoupon({ code, singleUse, maxUses, ...terms }: typeof emptyForm) {
  const cap = maxUses && !singleUse ? Number(maxUses) : null;
  return api('POST /api/coupons/create', {
    body: { ...termsOf(terms), code, singleUse, maxUses: cap },
  });
}

export function CouponForm() {
  const form = useForm({ defaultValues: emptyForm });
  const { register, handleSubmit, formState, control } = form;
  const isSingleUse = useWatch({ control, name: 'singleUse' });
  const {
    mutate,
    isPending,
    error,
    data: created,
  } = useChange(createCoupon, { onDone: () => form.reset() });

  return (
    <FormProvider {...form}>
      <form aria-label="New coupon" noValidate onSubmit={handleSubmit((fields) => mutate(fields))}>
        <Panel title="New coupon">
          <FieldRow>
            <TextField
              label="Coupon code"
              mono
              required
              maxLength={40}
              autoComplete="off"
              error={formState.errors.code?.message}
              {...register('code', { required: 'Enter a coupon code.' })}
            />
            <TermsFields />
            <TextField
              label="Cap on uses (optional)"
              type="number"
              min={1}
              disabled={isSingleUse}
              {...register('maxUses')}
            />
          </FieldRow>
          <Cluster justify="between">
            <Checkbox
              label="Single use"
              hint="It works once, for one buyer."
              {...register('singleUse')}
            />
            <Button type="submit" pending={isPending}>
              Create coupon
            </Button>
          </Cluster>
          {error && <Alert tone="danger">{refusalOr(error, 'Failed to create coupon')}</Alert>}
          {created && <Alert tone="success">{created.code} is ready to use.</Alert>}
        </Panel>
      </form>
    </FormProvider>
  );
}
