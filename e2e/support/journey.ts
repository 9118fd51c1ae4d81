import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readPdf } from '@foothold/testing';
import type { Browser, Page } from '@playwright/test';
import { answerOnPage } from './exam';
import { adoptLogin, expect, test } from './fixtures';
import { newAccount, type SiteClient } from './site-client';

interface Journey {
  browser: Browser;
  page: Page;
  /** Any sandbox, not only the shared one. */
  site: SiteClient;
  admin: Awaited<ReturnType<SiteClient['logIn']>>;
}

/** A visitor signs up, pays, watches, passes the exam and shows a certificate. */
export async function walkJourney({ browser, page, site, admin }: Journey) {
  const { email, password } = newAccount();
  const coupon = `WELCOME${randomUUID().slice(0, 6)}`.toUpperCase();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name: string) => page.getByRole('link', { name }).first().click();
  const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);

  await test.step('the owner makes a coupon', async () => {
    const owner = await browser.newPage();
    await adoptLogin(owner, site, admin);
    await owner.goto(`${site.url}/admin/coupons`);
    const form = owner.getByRole('form', { name: 'New coupon' });
    await form.getByLabel('Coupon code').fill(coupon);
    await form.getByLabel('Discount percent').fill('50');
    await form.getByRole('button', { name: 'Create coupon' }).click();
    await expect(owner.getByRole('row', { name: coupon })).toBeVisible();
    await owner.close();
  });

  await test.step('the landing page arrives as HTML', async () => {
    const html = await (await page.goto(site.url)).text();
    expect(html).toMatch(/<h1[^>]*>.*₹99/s);
    await follow('Enroll Now');
    await follow('Sign Up or Login');
  });

  await test.step('sign up and log in with mailed codes', async () => {
    await fill('First name', 'Asha');
    await fill('Last name', 'Rao');
    await fill('Email', email);
    await fill('Password', password);
    await fill('Digit 1', await site.codeFrom(email, () => press('Sign up')));
    await expect(page.getByText('Signup successful!')).toBeVisible();

    await fill('Password', password);
    await site.codeFrom(email, () => press('Log in'));
    const inbox = await page.context().newPage();
    await inbox.goto(`${site.url}/sandbox`);
    const mail = inbox
      .getByRole('article')
      .filter({ hasText: email })
      .filter({ hasText: 'login code' });
    await fill('Digit 1', /^\s*(\d{6})$/m.exec(await mail.innerText())[1]);
    await inbox.close();
    await expect(page).toHaveURL(`${site.url}/enroll`);
  });

  await test.step('pay with the coupon', async () => {
    await press('Enter Payment Details');
    await page.getByLabel('Address').fill('1 Test Street');
    await fill('Coupon code', coupon.toLowerCase());
    await press('Apply');
    await press('Pay ₹49.50');
    await press('Pay successfully');
    await expect(page.getByRole('heading', { name: 'Payment successful' })).toBeVisible();
    await follow('Go to Dashboard');
  });

  await test.step('watch a video from a signed address', async () => {
    await follow('Continue Learning');
    await press('Play');
    const video = page.locator('video');
    await expect.poll(() => video.evaluate((element) => element.currentTime)).toBeGreaterThan(0.5);

    const signed = await video.evaluate((element) => element.currentSrc);
    const laterExpiry = signed.replace(
      /media\/(\d+)/,
      (_, expires) => `media/${Number(expires) + 1}`,
    );
    expect([
      (await fetch(signed, { method: 'HEAD' })).status,
      (await fetch(laterExpiry)).status,
    ]).toEqual([200, 403]);
  });

  await test.step('take a mini quiz', async () => {
    await follow('Take Mini Quiz');
    await answerOnPage(page, 5);
    await expect(page.getByText('Excellent start!')).toBeVisible();
  });

  await test.step('pass the exam', async () => {
    await follow('Dashboard');
    await follow('Take Final Exam');
    await press('Confirm Name and Start Exam');
    await expect(page.getByRole('timer')).toContainText(/(30:00|2\d:\d\d)/);
    await answerOnPage(page, 20);
    await follow('View Your Certificate in Dashboard');
  });

  await test.step('the QR code of the PDF verifies it for a stranger', async () => {
    await follow('View Certificate');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press('Download Certificate'),
    ]);
    const pdf = await readPdf(readFileSync(await download.path()));
    expect(pdf.text).toContain('Asha Rao');

    const stranger = await browser.newPage();
    await stranger.goto(pdf.qrCode());
    await expect(stranger.getByRole('article')).toContainText('Asha Rao');
    await expect(
      stranger.getByRole('heading', { name: 'Certificate of Completion' }),
    ).toBeVisible();
    await stranger.close();
  });
}
