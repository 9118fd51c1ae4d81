import { Alert, Badge, Button, formatMoney, Loading, VisuallyHidden } from '@foothold/ui';
import styles from './price-tag.module.css';
import { usePrice } from './site-context';

export function PriceTag() {
  const { data, problem, retry } = usePrice();

  if (!data) {
    if (!problem) return <Loading label="Loading the price…" />;
    const retryButton = (
      <Button variant="secondary" size="sm" onClick={retry}>
        Retry
      </Button>
    );
    return (
      <Alert tone="warning" action={retryButton}>
        The price did not load.
      </Alert>
    );
  }

  const { price, listPrice, currency } = data;
  const saving = listPrice - price;
  // Rounded down, so that the page never claims more than is true.
  const percentOff = Math.floor((saving * 100) / listPrice);

  return (
    <div className={styles.tag}>
      <p className={styles.amounts}>
        <strong className={styles.price}>{formatMoney(price, currency)}</strong>{' '}
        {saving > 0 && (
          <>
            <VisuallyHidden>instead of</VisuallyHidden>{' '}
            <s className={styles.listPrice}>{formatMoney(listPrice, currency)}</s>
          </>
        )}
      </p>
      {saving > 0 && (
        <Badge tone="accent">{`Save ${formatMoney(saving, currency)} (${percentOff}% off)`}</Badge>
      )}
    </div>
  );
}
