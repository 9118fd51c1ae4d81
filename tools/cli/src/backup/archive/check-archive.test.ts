import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createScratchFolder } from '@foothold/testing';
import { checkArchive } from './check-archive';
import { currentFormat, keysName, manifestName } from './format';
import { jsonEntry, writeArchive } from './write-archive';

const folder = createScratchFolder();
const keys = { internalSecret: 'secret', jwtPublicKey: 'public', jwtPrivateKey: 'private' };
const manifest = {
  format: currentFormat,
  version: '1.2.3',
  madeAt: '2026-12-01T00:00:00.000Z',
  mode: 'sandbox',
  services: { auth: { migrations: [], tables: { accounts: ['id'] }, sequences: {} } },
};
const table = 'database/auth/accounts.tsv.gz';

const entry = (name, text = 'content') => ({
  name,
  size: text.length,
  content: Readable.from(text ? [Buffer.from(text)] : []),
});

async function archiveOf(entries, changes = {}) {
  const file = join(folder, randomUUID());
  const start = [jsonEntry(manifestName, { ...manifest, ...changes }), jsonEntry(keysName, keys)];
  await writeArchive(file, [...start, ...entries]);
  return file;
}

const check = (file) => checkArchive(file, () => undefined);

it('accepts what was written, with empty files and long names', async () => {
  const files = [entry('files/course/empty', ''), entry(`files/course/${'पाठ/'.repeat(40)}a.pdf`)];
  expect(await check(await archiveOf([entry(table), ...files]))).toEqual({ manifest, keys });
});

it('refuses a file that is changed or cut short anywhere, or added to', async () => {
  const file = await archiveOf([entry(table), entry('files/course/a.mp4')]);
  const whole = readFileSync(file);
  const spoilt = [Buffer.concat([whole, Buffer.from('\n')])];
  for (let at = whole.length - 1; at >= 0; at -= 97) {
    spoilt.push(whole.subarray(0, at), Buffer.from(whole).fill(whole[at] ^ 0x40, at, at + 1));
  }

  for (const bytes of spoilt) {
    writeFileSync(file, bytes);
    await expect(check(file)).rejects.toThrow('is damaged, cut short or not a Foothold backup');
  }
});

it('refuses a newer format, whatever else it holds', async () => {
  const file = await archiveOf([], { format: currentFormat + 1, services: 'reshaped' });
  await expect(check(file)).rejects.toThrow('made by a newer Foothold (1.2.3)');
});

it.each([
  '../secrets.json',
  '/files/course/a',
  'files/course/../../postgres/a',
  'files/course//a',
  'files/../a',
  'files/course',
  'database/auth/unlisted.tsv.gz',
  table,
])('refuses an entry named %s, even under a right checksum', async (name) => {
  const file = await archiveOf([entry(table), entry(name)]);
  await expect(check(file)).rejects.toThrow('does not belong in a backup');
});

it('refuses a backup that lacks a table, and a file that is not there', async () => {
  await expect(check(await archiveOf([]))).rejects.toThrow(`it lacks ${table}`);
  await expect(check(join(folder, 'absent'))).rejects.toThrow('Cannot read');
});

it('fails to write when a file is not the size that it claimed', async () => {
  await expect(archiveOf([{ ...entry(table), size: 100 }])).rejects.toThrow('Size mismatch');
});
