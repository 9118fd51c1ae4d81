import { randomUUID } from 'node:crypto';
import { adoptLogin, expect, expectAccessible, phone, test } from './support/fixtures';

test('the owner looks over the business from a phone', async ({ page, site, admin }) => {
  const buyer = await site.newBuyer();
  await site.call('PUT /api/course/chapters/:id/progress', {
    as: buyer,
    params: { id: 1 },
    body: { positionSeconds: 5 },
  });
  await page.setViewportSize(phone);
  await adoptLogin(page, site, admin);
  async function goTo(name: string) {
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('dialog').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  }

  await page.goto('/admin');
  await expect(page.getByRole('img', { name: /Revenue in INR by day/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Drop-off' })).toContainText('finished (');

  await page.getByRole('button', { name: 'Menu' }).press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await goTo('Ready to sell');
  const toFix = page.getByRole('region', { name: 'Fix before you sell' });
  const passed = page.getByRole('region', { name: 'Passed' });
  await expect(toFix).toContainText('These are test keys');
  await expect(passed).toContainText('A test file was written, read and removed');
  await page.getByRole('button', { name: 'Send me a test mail' }).click();
  await expect(page.getByText(`Sent to ${admin.email}`)).toBeVisible();
  expect(await site.mailsTo(admin.email)).toContainEqual(
    expect.objectContaining({ subject: 'A test mail from your site' }),
  );

  const disk = `Disk ${randomUUID()}`;
  await page.getByRole('button', { name: 'Record a backup' }).click();
  await page.getByLabel('Where is the copy kept?').fill(disk);
  await page.getByRole('button', { name: 'Record backup' }).click();
  await expect(passed).toContainText(disk);

  await goTo('Audit log');
  const entries = page.getByRole('list', { name: 'Audit log' }).getByRole('listitem');
  await expect(entries.filter({ hasText: 'Send a test mail' }).first()).toBeVisible();
  await page.getByRole('searchbox').fill(disk);
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(entries).toHaveText([new RegExp(`Record a backup.*${admin.email}`)]);
});

test('a service that is down is named, and the owner can log out', async ({
  page,
  site,
  admin,
}) => {
  await adoptLogin(page, site, admin);
  await page.route('**/api/billing/admin/**', (route) => route.abort());
  // The other tests share this login, so the server must not hear of its end.
  await page.route('**/api/auth/logout', (route) => route.fulfill({ json: { success: true } }));

  await page.goto('/admin/ready');
  await expect(page.getByText('Not answering: Payments')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Disk space' })).toBeVisible();

  await page.unroute('**/api/billing/admin/**');
  await page.getByRole('link', { name: 'Failed jobs' }).click();
  // Another test may have a job failing just now.
  const jobs = page.getByRole('list', { name: 'Failed jobs' });
  await expect(page.getByText('Nothing is failing').or(jobs)).toBeVisible();

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL(/\/auth/);
});
