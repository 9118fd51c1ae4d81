import { readdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createScratchFolder } from '@foothold/testing';
import { createDiskFileStore } from './disk-file-store';

it('writes, measures, reads in part and removes a file', async () => {
  const files = createDiskFileStore(createScratchFolder());
  await files.write('videos/a.mp4', Buffer.from('0123456789'));

  expect(await files.sizeOf('videos/a.mp4')).toBe(10);
  expect(await text(await files.read('videos/a.mp4', { start: 2, end: 4 }))).toBe('234');
  await files.remove('videos/a.mp4');
  expect(await files.sizeOf('videos/a.mp4')).toBeUndefined();
});

it('keeps the old file, and no debris, when a write is cut short', async () => {
  const folder = createScratchFolder();
  const files = createDiskFileStore(folder);
  await files.write('a.txt', Buffer.from('old'));

  async function* cutShort() {
    yield 'ne';
    throw new Error('connection lost');
  }
  await expect(files.write('a.txt', Readable.from(cutShort()))).rejects.toThrow('connection lost');

  expect(await text(await files.read('a.txt'))).toBe('old');
  expect(readdirSync(folder)).toEqual(['a.txt']);
});

it('refuses a key that leaves the store', async () => {
  const files = createDiskFileStore(createScratchFolder());
  await expect(files.read('../secrets.json')).rejects.toThrow('must stay inside');
});
