import { messageOf } from '@foothold/api-client';
import { ButtonLink, Cluster, EmptyState, ErrorPanel, Loading, usePageTitle } from '@foothold/ui';
import { CircleCheck } from 'lucide-react';
import { CheckoutForm } from './checkout-form';
import { useCart } from './use-cart';

export function CheckoutPage() {
  usePageTitle('Checkout');
  const { data: cart, error, refetch, isFetching } = useCart();

  if (cart?.hasPurchased) return <AlreadyPurchased />;
  if (cart) return <CheckoutForm cart={cart} />;
  if (!error) return <Loading />;
  return (
    <ErrorPanel
      titleAs="h1"
      title="Checkout did not load"
      message={messageOf(error)}
      onRetry={refetch}
      retrying={isFetching}
    />
  );
}

function AlreadyPurchased() {
  return (
    <EmptyState
      titleAs="h1"
      icon={<CircleCheck />}
      title="You already have the course"
      description="There is nothing more to pay."
      action={
        <Cluster justify="center">
          <ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>
          <ButtonLink to="/receipts" variant="secondary">
            Receipts
          </ButtonLink>
        </Cluster>
      }
    />
  );
}
