import { randomUUID } from 'node:crypto';
import {
  adoptLogin,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  test,
} from './support/fixtures';

test.use({ viewport: phone });

test('the owner finds a mail that cannot be sent, and gives up on it', async ({
  page,
  site,
  admin,
}) => {
  const email = `${randomUUID()}@busy.test`;
  await site.call('POST /api/newsletter', { body: { email } });
  const failedJobs = () => site.call('GET /api/auth/admin/jobs', { as: admin });
  await expect.poll(failedJobs).toMatchObject({ items: [{ canGiveUp: true }] });

  await adoptLogin(page, site, admin);
  await page.goto('/admin/jobs');
  const job = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: 'Give up' }) });
  await job.getByRole('button', { name: 'Retry' }).press('Enter');
  await expect(job).toContainText('Tried again.');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await job.getByRole('button', { name: 'Give up' }).press('Enter');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).press('Enter');
  await expect(job).toHaveCount(0);
  expect(await failedJobs()).toMatchObject({ items: [] });
});
