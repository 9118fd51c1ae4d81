import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort, runningClusterUrl, startCluster } from '@foothold/machine';
import { startRedis } from '@foothold/testing';
import { expect, test } from '@playwright/test';
import { Client } from 'pg';
import { SMTPServer } from 'smtp-server';
import { newDataFolder, startSite, workspaceRoot } from './support/launch';
import { runCommand, tryCommand } from './support/run-command';

/** Its exit code, and its lines by their titles. */
async function doctor(settings: Record<string, string>, cwd?: string) {
  const PORT = String(await freePort());
  const { status: exitCode, output } = await tryCommand(['doctor'], { PORT, ...settings }, cwd);

  const lines: Record<string, string> = {};
  for (const [, status, title, words] of output.matchAll(/^(\w+) {2,}(.+?) {2,}(.+)$/gm)) {
    lines[title] = `${lines[title] ?? ''}${status}: ${words}`;
  }
  return { exitCode, output, lines };
}

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);
}

async function query(url: string, sql: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A mail server, and one web server as Razorpay and the tutor's model. They know one password. */
async function startProviders() {
  const [smtpPort, webPort] = [await freePort(), await freePort()];
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    hideSTARTTLS: true,
    onAuth: ({ password }, _session, done) =>
      password === 'right-one' ? done(null, { user: 'owner' }) : done(new Error('Refused')),
  });
  const web = createServer(({ headers }, response) => {
    const isKnown = [`Basic ${btoa('rzp_live_1:right-one')}`, 'Bearer right-one'].includes(
      headers.authorization,
    );
    response.writeHead(isKnown ? 200 : 401, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isKnown ? { items: [] } : { error: { description: 'Refused' } }));
  });
  await once(smtp.listen(smtpPort, '127.0.0.1'), 'listening');
  await once(web.listen(webPort, '127.0.0.1'), 'listening');

  return {
    settingsWith: (password: string) => ({
      MODE: 'production',
      PUBLIC_URL: `https://127.0.0.1:${webPort}`,
      SMTP_URL: `smtp://owner:${password}@127.0.0.1:${smtpPort}`,
      MAIL_FROM: 'courses@example.test',
      RAZORPAY_API_URL: `http://127.0.0.1:${webPort}`,
      RAZORPAY_KEY_ID: 'rzp_live_1',
      RAZORPAY_KEY_SECRET: password,
      RAZORPAY_WEBHOOK_SECRET: password,
      TUTOR_MODEL: 'small',
      TUTOR_MODEL_URL: `http://127.0.0.1:${webPort}`,
      TUTOR_MODEL_KEY: password,
    }),
    busyPort: String(webPort),
    stop: () => [smtp, web].forEach((server) => server.close()),
  };
}

test('before a first start it finds no problem, notices a misspelling, and makes nothing', async () => {
  const folder = newDataFolder();
  writeFileSync(join(folder, '.env'), 'SMPT_URL=smtp://mail\nLOG_LEVEL=info\n');

  const { exitCode, lines } = await doctor({}, folder);

  expect(exitCode).toBe(0);
  expect(lines['Unknown settings']).toContain('warning: Foothold does not read SMPT_URL.');
  expect(lines.Site).toMatch(/^warning: It is not running.*npm run foothold -- start$/);
  expect(readdirSync(folder)).toEqual(['.env']);
});

test('it judges a site while it runs and after it stops', async () => {
  const site = await startSite();
  const folder = site.settings.DATA_DIR;
  try {
    expect(await doctor(site.settings)).toMatchObject({
      exitCode: 0,
      lines: {
        Site: expect.stringMatching(/^ok/),
        Database: expect.stringMatching(/^ok.*answers/),
      },
    });

    const { clusterPassword } = JSON.parse(readFileSync(join(folder, 'secrets.json'), 'utf8'));
    const cluster = { folder: join(folder, 'postgres'), password: clusterPassword, logFile: '' };
    const url = runningClusterUrl(cluster);
    await query(url, `UPDATE billing.installation SET mode = 'production'`);
    expect((await doctor(site.settings)).lines.Database).toMatch(/^PROBLEM.*in production mode/);
    await query(url, `INSERT INTO auth.migrations (timestamp, name) VALUES (1, 'later-1')`);
    expect((await doctor(site.settings)).lines.Database).toMatch(/^PROBLEM.*a newer Foothold/);
  } finally {
    await site.stop();
  }

  const before = filesIn(folder);
  expect((await doctor(site.settings)).lines.Database).toMatch(/^ok.*starts with the site/);
  expect(filesIn(folder)).toEqual(before);

  const publish = ['release', 'publish', 'learn', join(workspaceRoot, 'dist/apps/learn')];
  expect((await tryCommand(publish, {})).output).toContain('There is no site in');
  await runCommand(publish, site.settings);
  expect((await doctor(site.settings)).lines.Releases).toMatch(/^warning.*learn installed$/);

  rmSync(join(folder, 'secrets.json'));
  expect((await doctor(site.settings)).lines.Settings).toMatch(/^PROBLEM.*lost its secrets.json/);
});

test('it names the missing settings of every part at once', async () => {
  const PUBLIC_URL = `http://127.0.0.1:${await freePort()}`;

  const { exitCode, lines } = await doctor({ MODE: 'production', PUBLIC_URL, TIME_ZONE: 'Mars' });

  expect(exitCode).toBe(1);
  expect(lines.Settings).toMatch(
    /SMTP_URL is missing.*RAZORPAY_KEY_ID is missing.*TIME_ZONE is not/,
  );
});

test('it tries each connection, gives each failure its cure, and shows no secret', async () => {
  const folder = newDataFolder();
  const providers = await startProviders();
  const redis = await startRedis();
  const database = await startCluster({
    folder: join(folder, 'postgres'),
    logFile: join(folder, 'log'),
    password: 'right-one',
    isDisposable: true,
  });

  try {
    const settings = { DATABASE_URL: database.url, REDIS_URL: redis.url };
    const well = await doctor({ ...providers.settingsWith('right-one'), ...settings });
    expect(well.exitCode).toBe(0);
    for (const title of ['Database', 'Redis', 'Mail', 'Razorpay keys', 'Tutor model']) {
      expect(well.lines[title]).toMatch(/^ok/);
    }
    expect(well.lines.Proxy).toMatch(/^warning.*Set TRUSTED_PROXIES/);
    expect(await query(database.url, `SELECT relname FROM pg_stat_user_tables`)).toEqual([]);

    await redis.stop();
    const ill = await doctor({
      ...providers.settingsWith('wrong-one'),
      DATABASE_URL: database.url.replace('right-one', 'wrong-one'),
      REDIS_URL: redis.url,
      S3_BUCKET: 'videos',
      PORT: providers.busyPort,
      DATA_DIR: join(folder, 'log', 'data'),
    });
    expect(ill.exitCode).toBe(1);
    expect(ill.lines).toMatchObject({
      'Data folder': expect.stringMatching(/^PROBLEM.*set DATA_DIR/),
      Database: expect.stringMatching(/^PROBLEM.*DATABASE_URL.*password authentication failed/),
      Redis: expect.stringMatching(/^PROBLEM.*REDIS_URL.*that the server runs/),
      'File storage': expect.stringMatching(/^PROBLEM: S3_ENDPOINT is missing/),
      Site: expect.stringMatching(/^PROBLEM.*already in use.*set PORT/),
      Mail: expect.stringMatching(/^PROBLEM.*refused the user name or password.*into SMTP_URL/),
      'Razorpay keys': expect.stringMatching(/^PROBLEM.*refused the keys.*RAZORPAY_KEY_ID/),
      'Tutor model': expect.stringMatching(/^PROBLEM.*refused the key.*TUTOR_MODEL_KEY/),
    });
    expect(well.output + ill.output).not.toMatch(/(right|wrong)-one/);
  } finally {
    providers.stop();
    await Promise.all([redis.stop(), database.stop()]);
  }
});
