import type { CouponView } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Badge, EmptyState, formatDate, type TableColumn } from '@foothold/ui';
import { TicketPercent } from 'lucide-react';
import { ChangeButton } from '../shared/actions/change-button';
import { formatCount } from '../shared/count-of';
import { SearchableList } from '../shared/lists/searchable-list';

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
    cell: ({ useCount, maxUses }) =>
      formatCount(useCount) + (maxUses ? ` of ${formatCount(maxUses)}` : ''),
  },
  {
    header: 'Last day',
    cell: ({ expiresOn }) => (expiresOn ? formatDate(expiresOn, 'UTC') : 'None'),
  },
  { header: 'Status', cell: ({ state }) => states[state] },
];

const actions = ({ _id: id, code, isActive }: CouponView) =>
  isActive && (
    <ChangeButton
      label="Deactivate"
      subject={code}
      confirm={{
        effect:
          'It stops working for good. Anyone who is already paying with it keeps the discount.',
      }}
      action={() => api('PATCH /api/coupons/:id/deactivate', { params: { id } })}
    />
  );

export function CouponList() {
  return (
    <SearchableList
      caption="Coupons"
      searchLabel="Code or prefix"
      queryKey={['coupons']}
      load={(query) => api('GET /api/billing/admin/coupons', { query })}
      columns={columns}
      actions={actions}
      rowKey={({ _id }) => _id}
      empty={<EmptyState icon={<TicketPercent />} title="No coupons yet" />}
    />
  );
}
