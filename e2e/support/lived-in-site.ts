import { randomUUID } from 'node:crypto';
import { readPdf } from '@foothold/testing';
import type { Page } from '@playwright/test';
import { answerExam, passExam } from './exam';
import { adoptLogin, expect } from './fixtures';
import { button, expectToPlayPast } from './lesson-page';
import type { SiteClient } from './site-client';

// Backups of earlier releases are checked with this too. So keep what is here, and make each
// further check depend on a fact that `liveIn` returns.

const brand = { brand: 'Kept Academy', courseTitle: 'A Course That Lasts' };
const topic = { title: 'Why does Tor use three relays?', body: 'दो क्यों नहीं?\n\t`a\\b` "c"' };
const answer = 'So that no relay knows both ends.';

const ordersOf = async (site: SiteClient, as) =>
  (await site.call('GET /api/billing/orders', { as })).items;

const badgeKeyOf = async (site: SiteClient, certId: string) => {
  const badge = await site.send('GET /api/certificates/:certId/badge', { params: { certId } });
  const [header = ''] = (await badge.text()).split('.');
  return JSON.parse(Buffer.from(header, 'base64url').toString()).kid.split('/').at(-1);
};

/** Uses a new sandbox as an owner and two learners would. Returns what is needed to find it all. */
export async function liveIn(site: SiteClient) {
  const owner = await site.logIn(site.adminAccount);
  await site.call('PUT /api/course/admin/site/brand', {
    as: owner,
    body: { version: 0, content: brand },
  });
  await site.call('PUT /api/billing/admin/prices/:currency', {
    as: owner,
    params: { currency: 'EUR' },
    body: { price: 700, listPrice: 4000 },
  });
  await site.call('POST /api/coupons/create', {
    as: owner,
    body: { code: 'KEPT', discountPercent: 10 },
  });

  const graduate = await site.newBuyer('आशा राव');
  await site.call('PUT /api/course/chapters/:id/progress', {
    as: graduate,
    params: { id: 2 },
    body: { positionSeconds: 12 },
  });
  const failed = await answerExam(site, graduate, { right: 1, count: 2 });
  await site.call('POST /api/course/exam/attempts/:id/finish', {
    as: graduate,
    params: { id: failed.id },
    body: {},
  });
  await passExam(site, graduate);

  const thread = await site.call('POST /api/course/discussion/threads', {
    as: graduate,
    body: { id: randomUUID(), ...topic },
  });
  await site.call('POST /api/course/discussion/threads/:id/replies', {
    as: owner,
    params: thread,
    body: { id: randomUUID(), body: answer },
  });

  const refunded = await site.newBuyer('Ben Thomas');
  const [{ paymentId }] = await ordersOf(site, refunded);
  await site.call('POST /sandbox/api/razorpay/refund', { body: { paymentId } });
  await expect.poll(() => ordersOf(site, refunded)).toMatchObject([{ status: 'refunded' }]);

  const certificate = () => site.call('GET /api/user/certificate', { as: graduate });
  await expect.poll(certificate).toMatchObject({ hasCertificate: true });
  const { certId } = await certificate();

  const remember = async ({ email, password, token }) => {
    const [{ invoices }] = await ordersOf(site, { token });
    return { email, password, invoiceNumbers: invoices.map(({ number }) => number) };
  };
  return {
    graduate: await remember(graduate),
    refunded: await remember(refunded),
    certId,
    badgeKey: await badgeKeyOf(site, certId),
    threadId: thread.id,
  };
}

/** Finds everything that `liveIn` left, and returns the logins that it made. */
export async function expectLivedIn(site: SiteClient, page: Page, facts) {
  const [owner, graduate, refunded] = await Promise.all(
    [site.adminAccount, facts.graduate, facts.refunded].map((account) => site.logIn(account)),
  );
  expect([owner.role, graduate.hasPurchased, refunded.hasPurchased]).toEqual([
    'admin',
    true,
    false,
  ]);

  await expectOwnersWork(site, owner);
  await expectBooks(site, graduate, 'paid', facts.graduate.invoiceNumbers);
  await expectBooks(site, refunded, 'refunded', facts.refunded.invoiceNumbers);
  await expectStudies(site, { owner, graduate }, facts);
  await expectCertificate(site, facts);

  await adoptLogin(page, site, graduate);
  await page.goto(`${site.url}/course-content?chapter=1`);
  await button(page, 'Play').click();
  await expectToPlayPast(page, 0.3);
  return { owner, graduate, refunded };
}

async function expectOwnersWork(site: SiteClient, as) {
  expect((await site.call('GET /api/course/admin/site', { as })).parts.brand).toMatchObject(brand);
  expect(await site.call('GET /api/coupons', { as })).toMatchObject([{ code: 'KEPT' }]);
  const cart = await site.call('PATCH /api/billing/cart', { as, body: { currency: 'EUR' } });
  expect(cart.total).toBe(700);
}

async function expectBooks(site: SiteClient, as, status: string, numbers: string[]) {
  const orders = await ordersOf(site, as);
  const invoices = numbers.map((number) => ({ number }));
  expect(orders).toMatchObject([{ status, amount: 9900, invoices }]);

  const params = { id: orders[0].invoices[0].id };
  const pdf = await site.send('GET /api/billing/invoices/:id/pdf', { as, params });
  expect((await readPdf(Buffer.from(await pdf.arrayBuffer()))).text).toContain(numbers[0]);
}

async function expectStudies(site: SiteClient, { owner, graduate }, { threadId }) {
  expect(
    await site.call('GET /api/course/chapters/:id', { as: graduate, params: { id: 2 } }),
  ).toMatchObject({ positionSeconds: 12 });

  const { attempts } = await site.call('GET /api/course/admin/learners/:userId', {
    as: owner,
    params: { userId: graduate.userId },
  });
  expect(attempts).toMatchObject([
    { result: { score: 20, passed: true } },
    { result: { score: 1, passed: false } },
  ]);

  expect(
    await site.call('GET /api/course/discussion/threads/:id', {
      as: graduate,
      params: { id: threadId },
    }),
  ).toMatchObject({ title: topic.title, items: [{ body: topic.body }, { body: answer }] });
}

async function expectCertificate(site: SiteClient, { certId, badgeKey }) {
  const verified = await site.call('GET /api/certificates/verify', { query: { id: certId } });
  expect(verified).toMatchObject({ certId, name: 'आशा राव' });
  // Its signing key is sealed with the site's secret, so this needs both to have come back.
  expect(await badgeKeyOf(site, certId)).toBe(badgeKey);
}
