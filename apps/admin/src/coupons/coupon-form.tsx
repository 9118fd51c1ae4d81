import { refusalOr } from '@foothold/api-client';
import { api } from '@foothold/session';
import { Alert, Button, Card, Checkbox, Cluster, Stack, TextField } from '@foothold/ui';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { FieldRow } from '../shared/field-row';
import { useChange } from '../shared/use-change';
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
  const { mutate, isPending, error, data: created } = useChange(createCoupon, () => form.reset());

  return (
    <Card>
      <FormProvider {...form}>
        <form
          aria-label="New coupon"
          noValidate
          onSubmit={handleSubmit((fields) => mutate(fields))}
        >
          <Stack>
            <h2>New coupon</h2>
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
                hint="One redemption in all."
                {...register('singleUse')}
              />
              <Button type="submit" pending={isPending}>
                Create coupon
              </Button>
            </Cluster>
            {error && <Alert tone="danger">{refusalOr(error, 'Failed to create coupon')}</Alert>}
            {created && <Alert tone="success">{created.code} is ready to use.</Alert>}
          </Stack>
        </form>
      </FormProvider>
    </Card>
  );
}
