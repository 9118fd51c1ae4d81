import { rmSync } from 'node:fs';
import { createScratchFolder } from '@foothold/testing';
import { createTransport } from 'nodemailer';
import { startSandbox } from '..';

const DATA_DIR = createScratchFolder();
let sandbox;

beforeAll(async () => (sandbox = await startSandbox({ DATA_DIR })));
afterAll(async () => {
  await sandbox.stop();
  rmSync(DATA_DIR, { recursive: true });
});

it('lists what SMTP delivered to an address, newest first, even after a restart', async () => {
  const transport = createTransport(sandbox.serviceSettings.SMTP_URL);
  for (const [to, subject] of [
    ['asha@example.test', 'First'],
    ['ben@example.test', 'Other'],
    ['Asha@example.test', 'दूसरा'],
  ]) {
    await transport.sendMail({ from: 'site@example.test', to, subject, text: 'Hello' });
  }

  await sandbox.stop();
  sandbox = await startSandbox(sandbox.environment);

  const mails = (await sandbox.app.inject('/sandbox/api/mail?to=ASHA@example.test')).json();
  expect(mails.map(({ subject, text }) => [subject, text.trim()])).toEqual([
    ['दूसरा', 'Hello'],
    ['First', 'Hello'],
  ]);
});

it.each([
  { host: 'rebound.example.test' },
  { host: 'localhost.example.test' },
  { 'x-forwarded-for': '127.0.0.1' },
  { forwarded: 'for=203.0.113.9' },
  { 'x-client-address': '203.0.113.9' },
])('refuses a request with %j', async (headers) => {
  expect((await sandbox.app.inject({ url: '/sandbox/api/mail', headers })).statusCode).toBe(403);
});

it('does not run in production', async () => {
  await expect(startSandbox({ DATA_DIR, MODE: 'production' })).rejects.toThrow(
    'only in sandbox mode',
  );
});
