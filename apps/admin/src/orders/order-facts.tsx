import { invoiceFilename, type OrderDetail } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Card, Cluster, DownloadButton, formatMoney, Stack } from '@foothold/ui';
import { OrderStatus } from '../shared/order-status';
import { Person } from '../shared/person';
import styles from './orders.module.css';

const providerNames = { razorpay: 'Razorpay', stripe: 'Stripe' };

export function OrderFacts({ order }: { order: OrderDetail }) {
  return (
    <Card>
      <Stack>
        <Cluster justify="between">
          <h2>{formatMoney(order.amount, order.currency)}</h2>
          <OrderStatus {...order} />
        </Cluster>
        <dl className={styles.facts}>
          <dt>Buyer</dt>
          <dd>
            <Person {...order} />
          </dd>
          <dt>Coupon</dt>
          <dd>{order.couponCode ?? 'None'}</dd>
          <dt>Provider</dt>
          <dd>
            {order.provider ? providerNames[order.provider] : 'None'} {order.providerOrderId}
          </dd>
        </dl>
        {order.invoices.length > 0 && (
          <Cluster gap={2}>
            {order.invoices.map(({ id, number }) => (
              <DownloadButton
                key={id}
                size="sm"
                filename={invoiceFilename(number)}
                load={() => api('GET /api/billing/invoices/:id/pdf', { params: { id } })}
              >
                {number}
              </DownloadButton>
            ))}
          </Cluster>
        )}
      </Stack>
    </Card>
  );
}
