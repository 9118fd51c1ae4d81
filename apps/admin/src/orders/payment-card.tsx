import type { PaymentView, RefundStatus } from '@foothold/contracts';
import { Button, Card, Cluster, formatMoney, Stack, Text } from '@foothold/ui';
import { Fragment, useState } from 'react';
import styles from './orders.module.css';
import { RefundDialog } from './refund-dialog';

const refundStates: Record<RefundStatus, string> = {
  requested: 'not confirmed yet; it is retried by itself',
  refused: 'refused by the provider',
  pending: 'on its way',
  processed: 'refunded',
  failed: 'failed',
};

export function PaymentCard({ payment }: { payment: PaymentView }) {
  const [isRefunding, setRefunding] = useState(false);
  const money = (amount: number) => formatMoney(amount, payment.currency);

  return (
    <Card>
      <Stack>
        <Cluster justify="between">
          <h2>Payment</h2>
          {payment.refundable > 0 && (
            <Button variant="secondary" size="sm" onClick={() => setRefunding(true)}>
              Refund
            </Button>
          )}
        </Cluster>
        <dl className={styles.facts}>
          <dt>ID</dt>
          <dd>{payment.providerPaymentId}</dd>
          <dt>Captured</dt>
          <dd>
            {money(payment.amount)} by {payment.method === 'upi' ? 'UPI' : payment.method}
          </dd>
          {payment.dispute && (
            <>
              <dt>Dispute</dt>
              <dd>{payment.dispute}</dd>
            </>
          )}
          {payment.refunds.map(({ id, amount, status, reason }) => (
            <Fragment key={id}>
              <dt>Refund</dt>
              <dd>
                {money(amount)} {refundStates[status]}
                <Text size="xs" tone="muted">
                  {reason}
                </Text>
              </dd>
            </Fragment>
          ))}
        </dl>
      </Stack>
      {isRefunding && <RefundDialog payment={payment} onClose={() => setRefunding(false)} />}
    </Card>
  );
}
