import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import {
  adoptLogin,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  test,
} from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function openCheckout(page: Page, site) {
  const learner = await site.newLearner();
  await adoptLogin(page, site, learner);
  await page.goto('/checkout');
  await page.getByLabel('Address').fill('1 Test Street');
  return learner;
}

async function applyNewCoupon(page: Page, site, admin, discountPercent: number) {
  const code = randomUUID().slice(0, 8);
  await site.call('POST /api/coupons/create', { as: admin, body: { code, discountPercent } });
  await page.getByLabel('Coupon code').fill(code);
  await button(page, 'Apply').click();
  await expect(page.getByText(`Coupon applied! ${discountPercent}% off.`)).toBeVisible();
}

test('a buyer on a phone pays through Razorpay at the second try, and keeps a receipt', async ({
  page,
  site,
  admin,
}) => {
  await page.setViewportSize(phone);
  const learner = await openCheckout(page, site);
  await applyNewCoupon(page, site, admin, 50);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole('radio', { name: 'UPI' }).check();
  await button(page, 'Pay ₹49.50').click();
  await button(page, 'Fail the payment').click();
  await expect(page.getByText('The bank declined the payment.')).toBeVisible();
  await button(page, 'Close').click();
  await expect(heading(page, 'Payment failed')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Try Again' }).click();
  await page.getByRole('radio', { name: 'UPI' }).check();
  await button(page, 'Pay ₹49.50').click();
  await button(page, 'Pay successfully').click();
  await expect(heading(page, 'Payment successful')).toBeVisible();
  await expect(page.getByText('UPI', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/checkout');
  await expect(heading(page, 'You already have the course')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Receipts' }).click();
  const tabs = page.getByRole('navigation', { name: 'Main' });
  await expect(tabs.getByRole('link')).toHaveText(['Dashboard', 'Profile', 'Receipts']);
  await expect(tabs.locator('[aria-current=page]')).toHaveText('Receipts');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^PDF of/ }).click();
  const filename = (await download).suggestedFilename();
  await expectAccessible(page);
  expect(filename).toMatch(/^INV-\d\d-\d\d-\d{6}\.pdf$/);
  await expect
    .poll(() => site.mailsTo(learner.email))
    .toContainEqual(expect.objectContaining({ attachments: [{ filename }] }));
});

test('a buyer chooses dollars and pays through Stripe', async ({ page, site }) => {
  const learner = await openCheckout(page, site);
  await page.getByLabel('Currency').selectOption('USD');
  await button(page, 'Pay $1').click();
  await expect(page.getByText('$1.00')).toBeVisible();
  await button(page, 'Pay successfully').click();

  await expect(heading(page, 'Payment successful')).toBeVisible();
  expect(await site.call('GET /api/billing/orders', { as: learner })).toMatchObject({
    items: [{ status: 'paid', amount: 100, currency: 'USD' }],
  });
});

test('a payment that the bank confirms late is being checked until it does', async ({
  page,
  site,
}) => {
  await openCheckout(page, site);
  await button(page, 'Pay ₹99').click();
  const attempt = page.waitForResponse('**/sandbox/api/razorpay/pay');
  await button(page, 'Leave it waiting at the bank').click();
  const { razorpay_order_id, razorpay_payment_id } = await (await attempt).json();

  await button(page, 'I paid').click();
  await expect(heading(page, 'Checking your payment')).toBeVisible();
  await expectAccessible(page);
  await site.call('POST /sandbox/api/razorpay/pay', {
    body: { orderId: razorpay_order_id, paymentId: razorpay_payment_id, webhooks: 0 },
  });
  await expect(heading(page, 'Payment successful')).toBeVisible();
  await expect(page).toHaveURL('/payment-success');
});

test('a coupon for 100% gives the course with no payment', async ({ page, site, admin }) => {
  await openCheckout(page, site);
  await page.getByLabel('Address').clear();
  await page.getByLabel('Coupon code').fill('NO-SUCH-COUPON');
  await button(page, 'Apply').click();
  await expect(page.getByLabel('Coupon code')).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'Pay ₹99').click();
  await expect(page.getByText('Please enter your full name and address')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Address').fill('1 Test Street');
  await applyNewCoupon(page, site, admin, 100);
  await button(page, 'Claim Free Course').click();
  await expect(page).toHaveURL('/dashboard');
});

test('the owner refunds an order, then gives the course back by hand', async ({
  page,
  site,
  admin,
}) => {
  const buyer = await site.newBuyer();
  const status = () => site.call('GET /api/user/status', { as: buyer });
  await adoptLogin(page, site, admin);

  await page.goto('/admin/orders');
  await page.getByRole('searchbox').fill(buyer.email);
  await button(page, 'Search').click();
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('row', { name: buyer.email }).getByRole('link').click();

  await button(page, 'Refund').click();
  await expect(page.getByText('The learner will lose the course.')).toBeVisible();
  await page.getByLabel('Reason').fill('Could not play the videos');
  await button(page, 'Send refund').click();
  await expect(page.getByText('Access ended.')).toBeVisible();
  await expect.poll(status).toMatchObject({ hasPurchased: false });

  await page.goto(`/admin/access?search=${buyer.email}`);
  await button(page, 'Grant').click();
  await page.getByLabel('Reason').fill('Goodwill');
  await button(page, 'Grant access').click();
  await expect(button(page, 'Withdraw')).toBeVisible();
  expect(await status()).toMatchObject({ hasPurchased: true });
});
