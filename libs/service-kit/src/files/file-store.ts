import type { Readable } from 'node:stream';

/** Inclusive, as in HTTP. */
interface ByteRange {
  start: number;
  end: number;
}

interface StoredFile {
  key: string;
  size: number;
}

/** A service's own files, by keys such as `videos/4f1c.mp4`. */
export interface FileStore {
  /** A reader sees the old file or the whole new one, never a part. */
  write(key: string, content: Buffer | Readable): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Undefined when there is no such file. */
  sizeOf(key: string): Promise<number | undefined>;
  /** Every file, in no set order. One that comes or goes meanwhile may or may not be listed. */
  list(): AsyncIterable<StoredFile>;
  remove(key: string): Promise<void>;
  /** Removes every file whose key starts with `<folder>/`. */
  removeFolder(folder: string): Promise<void>;
}
