import { readdirSync } from 'node:fs';
import { join } from 'node:path';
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

it('lists whole files at any depth, and not one that is being written', async () => {
  const files = createDiskFileStore(join(createScratchFolder(), 'not-made-yet'));
  const listed = () => Readable.from(files.list()).toArray();
  expect(await listed()).toEqual([]);
  await files.write('videos/720p/a.ts', Buffer.from('012'));

  let seenMeanwhile;
  async function* slowly() {
    yield Buffer.alloc(1024 ** 2);
    seenMeanwhile = await listed();
  }
  await files.write('b.pdf', Readable.from(slowly(), { highWaterMark: 0 }));

  expect(seenMeanwhile).toEqual([{ key: 'videos/720p/a.ts', size: 3 }]);
  expect(await listed()).toHaveLength(2);
});

it('refuses a key that leaves the store', async () => {
  const files = createDiskFileStore(createScratchFolder());
  await expect(files.read('../secrets.json')).rejects.toThrow('must stay inside');
});
