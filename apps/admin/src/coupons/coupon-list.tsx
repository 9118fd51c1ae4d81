import { messageOf } from '@foothold/api-client';
import type { CouponView } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Badge,
  Button,
  ConfirmDialog,
  EmptyState,
  formatDate,
  type TableColumn,
} from '@foothold/ui';
import { TicketPercent } from 'lucide-react';
import { useState } from 'react';
import { SearchableList } from '../shared/searchable-list';
import { useChange } from '../shared/use-change';

const states = {
  active: <Badge tone="success">Active</Badge>,
  deactivated: <Badge>Deactivated</Badge>,
  expired: <Badge tone="warning">Expired</Badge>,
  'used-up': <Badge tone="warning">Used up</Badge>,
};

const columns: TableColumn<CouponView>[] = [
  { header: 'Code', mono: true, cell: ({ code }) => code },
  { header: 'Discount', cell: ({ discountPercent }) => `${discountPercent}%` },
  { header: 'Single use', cell: ({ singleUse }) => (singleUse ? 'Yes' : 'No') },
  {
    header: 'Uses',
    cell: ({ useCount, maxUses }) => (maxUses ? `${useCount} of ${maxUses}` : useCount),
  },
  {
    header: 'Last day',
    cell: ({ expiresOn }) => (expiresOn ? formatDate(expiresOn, 'UTC') : 'None'),
  },
  { header: 'Status', cell: ({ state }) => states[state] },
];

export function CouponList() {
  const [chosen, choose] = useState<CouponView>();
  const actions: TableColumn<CouponView> = {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (coupon) =>
      coupon.isActive && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Deactivate ${coupon.code}`}
          onClick={() => choose(coupon)}
        >
          Deactivate
        </Button>
      ),
  };

  return (
    <>
      <SearchableList
        caption="Coupons"
        searchLabel="Search coupons"
        queryKey={['coupons']}
        load={(query) => api('GET /api/billing/admin/coupons', { query })}
        columns={[...columns, actions]}
        rowKey={({ _id }) => _id}
        empty={<EmptyState icon={<TicketPercent />} title="No coupons yet" />}
      />
      {chosen && <DeactivateDialog coupon={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

function DeactivateDialog({ coupon, onClose }: { coupon: CouponView; onClose: () => void }) {
  const { mutate, isPending, error } = useChange(
    () => api('PATCH /api/coupons/:id/deactivate', { params: { id: coupon._id } }),
    onClose,
  );
  return (
    <ConfirmDialog
      open
      title={`Deactivate ${coupon.code}?`}
      description="It stops working for good. Anyone who is already paying with it keeps the discount."
      confirmLabel="Deactivate"
      tone="danger"
      pending={isPending}
      error={error && messageOf(error)}
      onConfirm={() => mutate()}
      onClose={onClose}
    />
  );
}
