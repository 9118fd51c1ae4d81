import type { AdminOrder, LearnerAccess } from '@foothold/contracts';
import {
  Badge,
  Button,
  Cluster,
  formatDate,
  formatDateTime,
  formatMoney,
  Text,
} from '@foothold/ui';
import { useState } from 'react';
import { Link } from 'react-router';
import { AccessDialog } from '../shared/access-dialog';
import { OrderStatus } from '../shared/order-status';
import { Entries, Entry } from './entries';

interface PurchasesProps {
  access: LearnerAccess | null;
  orders: AdminOrder[];
}

export function Purchases({ access, orders }: PurchasesProps) {
  return (
    <>
      {access ? (
        <Access {...access} />
      ) : (
        <Text size="sm">This account is still being set up. Reload in a moment.</Text>
      )}
      <Entries empty="No orders.">
        {orders.map((order) => (
          <Entry
            key={order.id}
            title={
              <Link to={`/admin/orders/${order.id}`}>
                Order for {formatMoney(order.amount, order.currency)}
              </Link>
            }
            detail={[formatDateTime(order.createdAt), order.couponCode, order.invoiceNumber]
              .filter(Boolean)
              .join(' · ')}
          >
            <OrderStatus {...order} />
          </Entry>
        ))}
      </Entries>
    </>
  );
}

function Access(access: LearnerAccess) {
  const { hasAccess, hasPaid, grant } = access;
  const [isChanging, setChanging] = useState(false);

  return (
    <>
      <Cluster justify="between">
        {hasAccess ? <Badge tone="success">Has the course</Badge> : <Badge>No access</Badge>}
        {(grant?.isStanding === true || !hasPaid) && (
          <Button variant="secondary" size="sm" onClick={() => setChanging(true)}>
            {grant?.isStanding ? 'Withdraw access' : 'Grant access'}
          </Button>
        )}
      </Cluster>
      {grant && (
        <Text size="sm">
          {grant.isStanding ? 'Granted' : 'Withdrawn'} by {grant.by} on {formatDate(grant.at)}:{' '}
          {grant.reason}
        </Text>
      )}
      {isChanging && <AccessDialog learner={access} onClose={() => setChanging(false)} />}
    </>
  );
}
