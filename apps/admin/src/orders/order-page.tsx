import { messageOf } from '@foothold/api-client';
import type { OrderDetail } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, Card, formatDateTime, Stack, Text } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { Loaded } from '../shared/loaded';
import { flagTexts } from '../shared/order-status';
import { useChange } from '../shared/use-change';
import { OrderFacts } from './order-facts';
import styles from './orders.module.css';
import { PaymentCard } from './payment-card';

export default function OrderPage() {
  const { id = '' } = useParams();
  const params = { id };
  const query = useQuery({
    queryKey: ['order', id],
    queryFn: () => api('GET /api/billing/admin/orders/:id', { params }),
  });
  const check = useChange(() =>
    api('POST /api/billing/admin/orders/:id/check', { params, timeoutMs: 30_000 }),
  );

  const checkButton = query.data?.providerOrderId && (
    <Button variant="secondary" pending={check.isPending} onClick={() => check.mutate()}>
      Check with the provider
    </Button>
  );

  return (
    <AdminPage eyebrow={<Link to="/admin/orders">Orders</Link>} title="Order" actions={checkButton}>
      {check.error && <Alert tone="danger">{messageOf(check.error)}</Alert>}
      {check.isSuccess && <Alert tone="success">This order agrees with the provider.</Alert>}
      <Loaded query={query}>
        {(order) => (
          <>
            {order.flags.length > 0 && <Flags {...order} />}
            <div className={styles.columns}>
              <Stack gap={6}>
                <OrderFacts order={order} />
                {order.payments.map((payment) => (
                  <PaymentCard key={payment.id} payment={payment} />
                ))}
              </Stack>
              <Timeline {...order} />
            </div>
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}

function Flags({ id, flags }: OrderDetail) {
  const { mutate, isPending, error } = useChange(() =>
    api('DELETE /api/billing/admin/orders/:id/flags', { params: { id } }),
  );
  const clear = (
    <Button variant="secondary" size="sm" pending={isPending} onClick={() => mutate()}>
      Mark as dealt with
    </Button>
  );

  return (
    <Alert tone="warning" title="This order needs your attention" action={clear}>
      {flags.map((flag) => (
        <p key={flag}>{flagTexts[flag].advice}</p>
      ))}
      {error && <Text tone="danger">{messageOf(error)}</Text>}
    </Alert>
  );
}

function Timeline({ timeline }: OrderDetail) {
  return (
    <Card>
      <Stack>
        <h2>Timeline</h2>
        <ol className={styles.timeline}>
          {timeline.map(({ id, at, text }) => (
            <li key={id}>
              <Text size="xs" tone="subtle" mono>
                {formatDateTime(at)}
              </Text>
              <Text size="sm">{text}</Text>
            </li>
          ))}
        </ol>
      </Stack>
    </Card>
  );
}
