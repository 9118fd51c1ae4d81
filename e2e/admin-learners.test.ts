import { readFileSync } from 'node:fs';
import { adoptLogin, expect, expectAccessible, phone, test } from './support/fixtures';
import { newAccount } from './support/site-client';

const dialogButton = (page, name) => page.getByRole('dialog').getByRole('button', { name });

async function chooseFile(page, text: string) {
  await page.getByRole('button', { name: 'Import' }).click();
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
  await page.getByLabel('File').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
}

test('an imported learner is invited, has the course, and is in the export', async ({
  page,
  site,
  admin,
}) => {
  const account = newAccount();
  const { email, password } = account;
  const file = `Our class\r\nFirst Name\tLast Name\tE-mail\r\nआशा\tराव\t${email}\r\nBen\t\tnone\r\n`;
  await adoptLogin(page, site, admin);
  await page.goto(`/admin/learners?search=${email}`);

  await chooseFile(page, file);
  await page.getByLabel('Send invitations').check();
  await expect(page.getByText('1 new, 1 left out, 1 invited')).toBeVisible();
  await expect(page.getByText('Line 4: “none” is not a valid email address.')).toBeVisible();
  await expectAccessible(page);
  await dialogButton(page, 'Import 1 learner').click();
  await dialogButton(page, 'Done').click();
  await expect(page.getByRole('link', { name: 'आशा राव' })).toBeVisible();

  await expect.poll(() => site.mailsTo(email), { timeout: 30_000 }).toHaveLength(1);
  const token = /token=(\w+)/.exec((await site.mailsTo(email))[0].text)?.[1];
  await site.call('POST /api/auth/reset-password', { body: { token, newPassword: password } });
  expect(await site.logIn(account)).toMatchObject({ name: 'आशा राव', hasPurchased: true });

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export these' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`${email},आशा राव,Yes,No`);

  await chooseFile(page, file);
  await expect(page.getByText('1 skipped, 1 left out')).toBeVisible();
  await expect(dialogButton(page, 'Import')).toBeDisabled();
});

test("on a phone, the owner corrects a buyer's address and suspends them", async ({
  page,
  site,
  admin,
}) => {
  const buyer = await site.newBuyer();
  const { email } = newAccount();
  await site.call('POST /api/course/exam/attempts', { as: buyer, body: {} });
  await page.setViewportSize(phone);
  await adoptLogin(page, site, admin);

  await page.goto(`/admin/learners?search=${buyer.email}`);
  await page.getByRole('link', { name: buyer.name }).click();
  for (const text of ['Has the course', 'Order for ₹99', 'Under way', 'None yet']) {
    await expect(page.getByText(text)).toBeVisible();
  }

  await page.getByRole('button', { name: 'Correct name or address' }).click();
  await page.getByLabel('Email address').fill(email);
  await dialogButton(page, 'Save').click();
  await expect(page.getByText('Not logged in anywhere.')).toBeVisible();
  const login = { email, password: buyer.password };
  expect(await site.logIn(login)).toMatchObject({ userId: buyer.userId, hasPurchased: true });

  await page.getByRole('button', { name: 'Suspend' }).click();
  await dialogButton(page, 'Suspend').click();
  await expect(page.getByRole('button', { name: 'Restore' })).toBeVisible();
  expect((await site.send('POST /api/login/initiate', { body: login })).status).toBe(403);
});
