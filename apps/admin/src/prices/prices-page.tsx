import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import { AdminPage } from '../shared/layout/admin-page';
import { Columns } from '../shared/layout/columns';
import { Loaded } from '../shared/layout/loaded';
import { PriceForm } from './price-form';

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
          <Columns>
            {items.map((item) => (
              <PriceForm key={item.currency} {...item} />
            ))}
          </Columns>
        )}
      </Loaded>
    </AdminPage>
  );
}
