import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import { AdminPage } from '../shared/admin-page';
import { Loaded } from '../shared/loaded';
import { PriceForm } from './price-form';
import styles from './prices-page.module.css';

export default function PricesPage() {
  const prices = useQuery({
    queryKey: ['prices'],
    queryFn: () => api('GET /api/billing/admin/prices'),
  });

  return (
    <AdminPage
      title="Prices"
      description="Prices include any tax. The list price is shown struck through; make it equal to the price to show no saving."
    >
      <Loaded query={prices}>
        {({ items }) => (
          <div className={styles.prices}>
            {items.map((item) => (
              <PriceForm key={item.currency} {...item} />
            ))}
          </div>
        )}
      </Loaded>
    </AdminPage>
  );
}
