import type { CartView } from '@foothold/contracts';
import { Alert, Button, Card, formatMoney, PageHeader, Stack, Text } from '@foothold/ui';
import { Lock } from 'lucide-react';
import { useId } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link } from 'react-router';
import styles from './checkout.module.css';
import { CouponField } from './coupon-field';
import { DetailsFields, type CheckoutFields } from './details-fields';
import { OrderSummary } from './order-summary';
import { PaymentChoice } from './payment-choice';
import { useIsCartChanging } from './use-cart';
import { usePurchase } from './use-purchase';

export function CheckoutForm({ cart }: { cart: CartView }) {
  const formId = useId();
  const { purchase, isPending, problem } = usePurchase(cart);
  const isCartChanging = useIsCartChanging();
  const form = useForm<CheckoutFields>({
    defaultValues: {
      name: cart.accountName,
      address: '',
      state: '',
      gstin: '',
      method: 'card',
      ...cart.billingDetails,
    },
  });

  const { errors } = form.formState;
  const lacksDetails = Boolean(errors.name ?? errors.address);
  const message = lacksDetails
    ? 'Please enter your full name and address before proceeding.'
    : problem;
  const isFree = cart.total === 0;

  return (
    <Stack gap={8}>
      <PageHeader title="Checkout" description="One payment, and the course is yours for life." />
      <div className={styles.columns}>
        <FormProvider {...form}>
          <form id={formId} noValidate onSubmit={form.handleSubmit((fields) => purchase(fields))}>
            <Stack gap={6}>
              <DetailsFields asksForState={cart.chargesGst && !isFree} />
              {!isFree && <PaymentChoice cart={cart} />}
            </Stack>
          </form>
        </FormProvider>

        <Card as="section" aria-label="Order summary" className={styles.summary}>
          <Stack gap={5}>
            <h2 className={styles.heading}>Order summary</h2>
            <OrderSummary cart={cart} />
            <CouponField coupon={cart.coupon} />
            {message && <Alert tone="danger">{message}</Alert>}
            <Button
              type="submit"
              form={formId}
              size="lg"
              pending={isPending}
              disabled={isCartChanging}
            >
              {!isFree && !isPending && <Lock />}
              {isFree ? 'Claim Free Course' : `Pay ${formatMoney(cart.total, cart.currency)}`}
            </Button>
            <Text size="xs" tone="subtle">
              Purchases are final. By continuing you accept the <Link to="/terms">terms</Link> and
              the <Link to="/refund-policy">refund policy</Link>.
            </Text>
          </Stack>
        </Card>
      </div>
    </Stack>
  );
}
