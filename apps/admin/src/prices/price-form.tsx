import { messageOf } from '@foothold/api-client';
import type { CoursePrice } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Badge, Button, Card, Cluster, formatMoney, Stack, TextField } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import { amountRules, amountText, minorUnitsOf } from '../shared/amounts';
import { FieldRow } from '../shared/field-row';
import { useChange } from '../shared/use-change';

export function PriceForm({
  currency,
  price,
  listPrice,
  isOnSale,
}: CoursePrice & { isOnSale: boolean }) {
  const values = { price: amountText(price), listPrice: amountText(listPrice) };
  const { register, handleSubmit, formState } = useForm({ values });
  const { errors, isDirty } = formState;

  const {
    mutate,
    isPending,
    error,
    data: saved,
  } = useChange((typed: typeof values) => {
    const body = { price: minorUnitsOf(typed.price), listPrice: minorUnitsOf(typed.listPrice) };
    return api('PUT /api/billing/admin/prices/:currency', { params: { currency }, body });
  });

  return (
    <Card>
      <form aria-label={currency} noValidate onSubmit={handleSubmit((typed) => mutate(typed))}>
        <Stack>
          <Cluster justify="between">
            <h2>{currency}</h2>
            {isOnSale ? <Badge tone="success">On sale</Badge> : <Badge>Needs Stripe keys</Badge>}
          </Cluster>
          <FieldRow>
            <TextField
              label="Price"
              inputMode="decimal"
              error={errors.price?.message}
              {...register('price', amountRules)}
            />
            <TextField
              label="List price"
              inputMode="decimal"
              error={errors.listPrice?.message}
              {...register('listPrice', amountRules)}
            />
          </FieldRow>
          {error && <Alert tone="danger">{messageOf(error)}</Alert>}
          {saved && !isDirty && (
            <Alert tone="success">The course now costs {formatMoney(saved.price, currency)}.</Alert>
          )}
          <Cluster justify="end">
            <Button type="submit" variant={isDirty ? 'primary' : 'secondary'} pending={isPending}>
              Save
            </Button>
          </Cluster>
        </Stack>
      </form>
    </Card>
  );
}
