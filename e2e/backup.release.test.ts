import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { startCluster } from '@foothold/machine';
import { startRedis, startS3 } from '@foothold/testing';
import { Client } from 'pg';
import { expect, test } from './support/fixtures';
import { newDataFolder, startSite } from './support/launch';
import { expectLivedIn, liveIn } from './support/lived-in-site';
import { runCommand, tryCommand } from './support/run-command';
import { SiteClient } from './support/site-client';

let stops = [];
test.afterEach(async () => {
  for (const stop of stops.reverse()) await stop();
  stops = [];
});

async function start(settings = {}) {
  const running = await startSite({ settings });
  stops.push(running.stop);
  return { ...running, site: new SiteClient(running.url, running.settings.DATA_DIR) };
}

async function backUp(settings) {
  const file = join(newDataFolder(), 'site.tar');
  expect(await runCommand(['backup', file], settings)).toContain('Copying media: 100%');
  return file;
}

async function expectRefusal(args: string[], settings, reason: string) {
  expect(await tryCommand(args, settings)).toEqual({
    status: 1,
    output: expect.stringContaining(reason),
  });
}

/** Every row and file of a backup, by the machine's own tar. */
function contentsOf(backup: string) {
  const folder = newDataFolder();
  execFileSync('tar', ['-xf', backup, '-C', folder]);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .filter((name) => !/foothold-backup|billing\/(backups|restores)/.test(name));
  const read = (name: string) => {
    const bytes = readFileSync(join(folder, name));
    if (!name.endsWith('.tsv.gz')) return bytes.toString('base64');
    return gunzipSync(bytes).toString().split('\n').sort();
  };
  const { services } = JSON.parse(readFileSync(join(folder, 'foothold-backup.json'), 'utf8'));
  const entries = Object.fromEntries(names.map((name) => [name, read(name)]));
  return { ...entries, sequences: services.course.sequences };
}

/** Returns the paying. */
async function order(site: SiteClient, as, cart) {
  const { total: amount, currency } = await site.call('PATCH /api/billing/cart', {
    as,
    body: cart,
  });
  const [provider, key] =
    currency === 'INR'
      ? ['razorpay', 'POST /api/create-razorpay-order']
      : ['stripe', 'POST /api/billing/stripe-sessions'];
  const { orderId, sessionId } = await site.call(key, { as, body: { amount, currency } });
  return () => site.call(`POST /sandbox/api/${provider}/pay`, { body: { orderId, sessionId } });
}

const ordersOf = async (site: SiteClient, as) =>
  (await site.call('GET /api/billing/orders', { as })).items;

async function invoiceNumbersOf(site: SiteClient, learners) {
  const orders = await Promise.all(learners.map((learner) => ordersOf(site, learner)));
  return orders.flat().flatMap(({ invoices }) => invoices.map(({ number }) => number));
}

/** Follows the mail that a buyer gets when the backup was older than their account. */
async function comeBack(site: SiteClient, { email, password }) {
  const findMail = async () =>
    (await site.mailsTo(email)).find(({ subject }) => subject.includes('password again'));
  await expect.poll(findMail).toBeDefined();
  const token = /token=(\S+)/.exec((await findMail()).text)[1];
  await site.call('POST /api/auth/reset-password', { body: { token, newPassword: password } });
  return site.logIn({ email, password });
}

test('a backup of a running site restores into an empty folder, with the sales made since', async ({
  page,
}) => {
  test.slow();
  const lost = await start();
  const facts = await liveIn(lost.site);
  const regretful = await lost.site.newBuyer();
  const backup = await backUp(lost.settings);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  await expectRefusal(['backup', backup], lost.settings, 'exists already');
  await expectRefusal(['restore', backup, '--replace'], lost.settings, 'already running');

  const owner = await lost.site.logIn(lost.site.adminAccount);
  const checklist = await lost.site.call('GET /api/billing/admin/readiness', { as: owner });
  expect(JSON.stringify(checklist)).toContain(backup);

  // The site lives on after the backup.
  const coupon = { code: 'NEWER', discountPercent: 50 };
  await lost.site.call('POST /api/coupons/create', { as: owner, body: coupon });
  const [local, abroad, slow] = await Promise.all([1, 2, 3].map(() => lost.site.newLearner()));
  const payAtHome = await order(lost.site, local, { couponCode: 'NEWER' });
  const payAbroad = await order(lost.site, abroad, { currency: 'USD' });
  const payLate = await order(lost.site, slow, {});
  await payAtHome();
  await payAbroad();
  const [{ paymentId }] = await ordersOf(lost.site, regretful);
  await lost.site.call('POST /sandbox/api/razorpay/refund', { body: { paymentId } });
  await expect.poll(() => invoiceNumbersOf(lost.site, [local, abroad, regretful])).toHaveLength(4);
  const mailed = await invoiceNumbersOf(lost.site, [local, abroad, regretful]);
  await lost.stop();

  const settings = { DATA_DIR: newDataFolder(), PORT: lost.settings.PORT };
  await test.step('a damaged file, or the wrong settings, change nothing', async () => {
    const bytes = readFileSync(backup);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(`${backup}.damaged`, bytes);
    await expectRefusal(['restore', `${backup}.damaged`], settings, 'is damaged');
    await expectRefusal(['restore', backup], { ...settings, MODE: 'production' }, 'MODE=sandbox');
    const otherSecret = { ...settings, INTERNAL_SECRET: randomUUID() };
    await expectRefusal(['restore', backup], otherSecret, 'INTERNAL_SECRET is not');
    expect(readdirSync(settings.DATA_DIR)).toEqual([]);
  });

  await runCommand(['restore', backup], settings);
  await expectRefusal(['restore', backup], settings, 'There is a site already');
  expect(contentsOf(await backUp(settings))).toEqual(contentsOf(backup));

  // The providers have not forgotten anything.
  const providersIn = ({ DATA_DIR }) => join(DATA_DIR, 'sandbox');
  cpSync(providersIn(lost.settings), providersIn(settings), { recursive: true });
  const restored = await start(settings);
  const { site } = restored;
  const newcomer = await site.newBuyer();
  await expectLivedIn(site, page, facts);

  await test.step('buyers since the backup have the course, and the refund stands', async () => {
    const returned = await Promise.all([local, abroad, slow].map((one) => comeBack(site, one)));
    expect(returned.map(({ hasPurchased }) => hasPurchased)).toEqual([true, true, false]);
    await payLate();
    await expect
      .poll(() => Promise.all([...returned, regretful].map((one) => ordersOf(site, one))))
      .toMatchObject([
        [{ status: 'paid', amount: 4950, currency: 'INR' }],
        [{ status: 'paid', amount: 100, currency: 'USD' }],
        [{ status: 'paid', amount: 9900 }],
        [{ status: 'refunded' }],
      ]);
    await expect
      .poll(() => site.call('GET /api/user/status', { as: regretful }))
      .toMatchObject({ hasPurchased: false });

    const issued = await invoiceNumbersOf(site, [...returned, newcomer]);
    expect(new Set([...mailed, ...issued]).size).toBe(mailed.length + 4);
  });

  await test.step('restoring it again, over the site, reuses no number either', async () => {
    const before = await invoiceNumbersOf(site, [local, abroad, slow, newcomer]);
    await restored.stop();
    expect(await runCommand(['restore', backup, '--replace'], settings)).toContain('replaced-');
    await start(settings);

    const numbers = () => invoiceNumbersOf(site, [local, abroad, slow, newcomer]);
    await expect.poll(numbers).toHaveLength(4);
    expect(new Set([...mailed, ...before, ...(await numbers())]).size).toBe(mailed.length + 8);
  });
});

/** A database for each service, whose owner is no superuser, as at a hosting company. */
async function startDatabases() {
  const folder = newDataFolder();
  const cluster = await startCluster({
    folder: join(folder, 'postgres'),
    logFile: join(folder, 'postgres.log'),
    password: randomUUID(),
    isDisposable: true,
  });
  stops.push(cluster.stop);

  const client = new Client(cluster.url);
  await client.connect();
  await client.query(`CREATE ROLE tenant LOGIN PASSWORD 'tenant'`);
  const settings = {};
  for (const prefix of ['', 'AUTH_', 'BILLING_', 'COURSE_']) {
    const name = `${prefix.toLowerCase()}data`;
    await client.query(`CREATE DATABASE ${name} OWNER tenant`);
    settings[`${prefix}DATABASE_URL`] =
      `postgres://tenant:tenant@${new URL(cluster.url).host}/${name}`;
  }
  await client.end();
  return settings;
}

test('a site moves to a database per service, S3 and Redis, and is backed up there', async ({
  page,
}) => {
  test.slow();
  const fixture = join(__dirname, 'backups', (await runCommand(['--version'], {})).trim());
  const facts = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  const [databases, s3, redis] = await Promise.all([startDatabases(), startS3(), startRedis()]);
  stops.push(s3.stop, redis.stop);
  const hosted = { ...databases, ...s3.settings, REDIS_URL: redis.url };
  const elsewhere = () => ({ ...hosted, DATA_DIR: newDataFolder() });

  const settings = elsewhere();
  await runCommand(['restore', `${fixture}.tar`], settings);
  const first = await start(settings);
  const backup = await backUp(first.settings);
  await expectRefusal(['restore', backup, '--replace'], elsewhere(), 'is running on the database');

  const owner = await first.site.logIn(first.site.adminAccount);
  const coupon = { code: 'FORGOTTEN', discountPercent: 5 };
  await first.site.call('POST /api/coupons/create', { as: owner, body: coupon });
  await first.stop();

  await expectRefusal(['restore', backup], elsewhere(), 'the bucket foothold and the database');
  // This time the settings give the keys, as they do in containers.
  const keys = JSON.parse(execFileSync('tar', ['-xOf', backup, 'keys.json']).toString());
  const again = {
    ...elsewhere(),
    INTERNAL_SECRET: keys.internalSecret,
    JWT_PUBLIC_KEY: keys.jwtPublicKey,
    JWT_PRIVATE_KEY: keys.jwtPrivateKey,
  };
  await runCommand(['restore', backup, '--replace'], again);
  expect(readdirSync(again.DATA_DIR)).toEqual(['sandbox-admin.json']);
  const copy = contentsOf(await backUp(again));
  expect(copy).toEqual(contentsOf(backup));
  await expectLivedIn((await start(again)).site, page, facts);

  const video = 'files/course/starter-1/video.mp4';
  expect(copy[video].length).toBe(contentsOf(`${fixture}.tar`)[video].length);
});
