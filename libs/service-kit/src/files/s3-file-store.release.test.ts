import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { freePort } from '@foothold/machine';
import { startS3 } from '@foothold/testing';
import { openFileStore } from './open-file-store';

let s3;

const open = (service, changes = {}) =>
  openFileStore(service, { ...s3.settings, S3_REGION: 'us-east-1', ...changes });

beforeAll(async () => (s3 = await startS3()), 300_000);
afterAll(() => s3.stop());

it('writes, measures, reads in part and removes a file, apart from other services', async () => {
  const files = await open('course');
  await files.write('videos/a.mp4', Buffer.from('0123456789'));

  expect(await files.sizeOf('videos/a.mp4')).toBe(10);
  expect(await (await open('billing')).sizeOf('videos/a.mp4')).toBeUndefined();
  expect(await text(await files.read('videos/a.mp4', { start: 2, end: 4 }))).toBe('234');
  await files.remove('videos/a.mp4');
  expect(await files.sizeOf('videos/a.mp4')).toBeUndefined();
  await expect(files.read('../billing/invoice.pdf')).rejects.toThrow('must stay inside');
});

it('streams a file of several parts, and keeps it when a later write is cut short', async () => {
  const files = await open('course');
  const megabytes = Array.from({ length: 12 }, (_, index) => Buffer.alloc(1024 ** 2, index));
  await files.write('big/file', Readable.from(megabytes));

  async function* cutShort() {
    yield* megabytes.toReversed();
    throw new Error('connection lost');
  }
  await expect(files.write('big/file', Readable.from(cutShort()))).rejects.toThrow('lost');

  expect((await buffer(await files.read('big/file'))).equals(Buffer.concat(megabytes))).toBe(true);
});

it('removes a folder, and not one whose name starts the same', async () => {
  const files = await open('course');
  const keys = ['one/a', 'one/b', 'one-more/a'];
  for (const key of keys) await files.write(key, Buffer.from('x'));

  await files.removeFolder('one');

  expect(await Promise.all(keys.map((key) => files.sizeOf(key)))).toEqual([
    undefined,
    undefined,
    1,
  ]);
});

it('refuses to start on a wrong setting, and names it', async () => {
  const nobodyListening = `http://127.0.0.1:${await freePort()}`;

  await expect(open('course', { S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('refused S3_');
  await expect(open('course', { S3_BUCKET: 'other' })).rejects.toThrow('S3_BUCKET does not exist');
  await expect(open('course', { S3_ENDPOINT: nobodyListening })).rejects.toThrow('use S3_ENDPOINT');
});
