import { Button } from '@foothold/ui';
import { Layers } from 'lucide-react';
import { useState } from 'react';
import { AdminPage } from '../shared/admin-page';
import { BatchDialog } from './batch-dialog';
import { CouponForm } from './coupon-form';
import { CouponList } from './coupon-list';

export default function CouponsPage() {
  const [isMakingBatch, setMakingBatch] = useState(false);
  const makeBatch = (
    <Button variant="secondary" onClick={() => setMakingBatch(true)}>
      <Layers />
      Create a batch
    </Button>
  );

  return (
    <AdminPage
      title="Coupons"
      description="A coupon takes a share off the price, in every currency."
      actions={makeBatch}
    >
      <CouponForm />
      <CouponList />
      {isMakingBatch && <BatchDialog onClose={() => setMakingBatch(false)} />}
    </AdminPage>
  );
}
