import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract as createExtract } from 'tar-stream';
import type { Progress } from '../show-progress';
import { checksumBytes, type Entry } from './format';

/**
 * Yields each entry, whose content must be read to its end. Only a loop that finishes has seen a
 * whole archive: a wrong checksum throws after the last entry.
 */
export async function* readArchive(file: string, progress: Progress): AsyncGenerator<Entry> {
  const tarBytes = (await stat(file)).size - checksumBytes;
  if (tarBytes <= 0) throw new Error('it is too short');

  const hash = createHash('sha256');
  async function* hashed(chunks: AsyncIterable<Buffer>) {
    let done = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      done += chunk.length;
      progress(done, tarBytes);
      yield chunk;
    }
  }

  const extract = createExtract();
  const tar = createReadStream(file, { end: tarBytes - 1 });
  const reading = pipeline(tar, hashed, extract as unknown as Writable);
  // Its failure reaches the loop below as well.
  reading.catch(() => undefined);

  for await (const entry of extract) {
    const { name, size, type } = entry.header;
    if (type !== 'file') throw new Error(`${JSON.stringify(name)} is not a plain file`);
    yield { name, size, content: Readable.from(entry, { objectMode: false }) };
  }
  await reading;

  const checksum = await text(createReadStream(file, { start: tarBytes }));
  if (checksum !== `${hash.digest('hex')}\n`) throw new Error('its checksum is wrong');
}
