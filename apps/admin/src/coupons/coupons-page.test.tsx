import { QueryProvider } from '@foothold/query';
import { refusal, renderPage, serveApi } from '@foothold/testing/web';
import { screen, waitFor } from '@testing-library/react';
import CouponsPage from './coupons-page';

const list = 'GET /api/billing/admin/coupons';
const create = 'POST /api/coupons/create';
const deactivate = 'PATCH /api/coupons/:id/deactivate';

const coupon = {
  _id: '7b1d1f0e-53a4-4f0c-8f55-2f6f3c1a9d20',
  code: 'HALF',
  discountPercent: 50,
  singleUse: true,
  isActive: true,
  maxUses: 1,
  useCount: 0,
  expiresOn: null,
  state: 'active',
  createdAt: '2027-01-05T06:00:00.000Z',
};
const listing = (...items) => ({ items, pageCount: 1 });
const codeField = () => screen.getByRole('textbox', { name: 'Coupon code' });

async function open(replies) {
  const server = serveApi({ [list]: listing(), ...replies });
  const page = (
    <QueryProvider>
      <CouponsPage />
    </QueryProvider>
  );
  const { user } = renderPage(page, { as: { role: 'admin' } });
  await screen.findByText(/No coupons yet|HALF/);
  return { ...server, user };
}

async function submitCoupon(user) {
  await user.type(codeField(), 'HALF');
  await user.type(screen.getByRole('spinbutton', { name: 'Discount percent' }), '50');
  await user.click(screen.getByRole('checkbox', { name: 'Single use' }));
  await user.click(screen.getByRole('button', { name: 'Create coupon' }));
}

it('needs a code and a discount', async () => {
  const { user } = await open();
  await user.click(screen.getByRole('button', { name: 'Create coupon' }));

  expect(await screen.findByText('Enter a coupon code.')).toBeVisible();
  expect(screen.getByText('Enter a whole number from 1 to 100.')).toBeVisible();
});

it('resets the form and reloads the list after creating a coupon', async () => {
  const { user, replies, callsTo } = await open({ [create]: coupon });
  replies[list] = listing(coupon);
  await submitCoupon(user);

  expect(await screen.findByRole('cell', { name: /0 of 1/ })).toBeVisible();
  expect(callsTo(create)[0].body).toMatchObject({
    code: 'HALF',
    discountPercent: 50,
    singleUse: true,
  });
  await waitFor(() => expect(codeField()).toHaveValue(''));
});

it.each([
  [refusal('COUPON_EXISTS'), 'A coupon with this code already exists.'],
  [() => Promise.reject(new TypeError('Failed to fetch')), 'Failed to create coupon'],
])('says why a coupon was not made, and keeps what was typed (%#)', async (reply, message) => {
  const { user } = await open({ [create]: reply });
  await submitCoupon(user);

  expect(await screen.findByText(message)).toBeVisible();
  expect(codeField()).toHaveValue('HALF');
});

it('deactivates after asking, and then no longer offers to', async () => {
  const stopped = { ...coupon, isActive: false, state: 'deactivated' };
  const { user, replies, callsTo } = await open({ [list]: listing(coupon), [deactivate]: stopped });
  await user.click(screen.getByRole('button', { name: 'Deactivate HALF' }));
  expect(callsTo(deactivate)).toEqual([]);

  replies[list] = listing(stopped);
  await user.click(screen.getByRole('button', { name: 'Deactivate' }));
  expect(await screen.findByText('Deactivated')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Deactivate HALF' })).toBeNull();
});
