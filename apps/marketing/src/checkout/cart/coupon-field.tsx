import { messageOf, refusalOr } from '@foothold/api-client';
import type { CartView } from '@foothold/contracts';
import { Alert, Button, TextField, useFocusFallback } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import styles from './checkout.module.css';
import { useCartChange } from './use-cart';

export function CouponField({ coupon }: Pick<CartView, 'coupon'>) {
  const area = useFocusFallback<HTMLDivElement>(coupon?.code);
  return (
    <div ref={area} tabIndex={-1} className={styles.couponArea}>
      {coupon ? <AppliedCoupon {...coupon} /> : <CouponForm />}
    </div>
  );
}

function CouponForm() {
  const change = useCartChange();
  const { register, handleSubmit } = useForm({ defaultValues: { code: '' } });
  const apply = handleSubmit(({ code }) =>
    change.mutate({ couponCode: code.trim().toUpperCase() }),
  );

  return (
    <form className={styles.coupon} onSubmit={apply}>
      <TextField
        label="Coupon code"
        mono
        maxLength={100}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        error={change.error && refusalOr(change.error, 'Failed to apply coupon')}
        {...register('code')}
      />
      <Button type="submit" variant="secondary" pending={change.isPending}>
        Apply
      </Button>
    </form>
  );
}

function AppliedCoupon({ code, discountPercent, problem }: NonNullable<CartView['coupon']>) {
  const change = useCartChange();
  const remove = (
    <Button
      variant="secondary"
      size="sm"
      pending={change.isPending}
      onClick={() => change.mutate({ couponCode: null })}
    >
      Remove coupon
    </Button>
  );

  return (
    <>
      <Alert tone={problem ? 'warning' : 'success'} action={remove}>
        {problem ? `${code}: ${problem}` : `Coupon applied! ${discountPercent}% off.`}
      </Alert>
      {change.error && <Alert tone="danger">{messageOf(change.error)}</Alert>}
    </>
  );
}
