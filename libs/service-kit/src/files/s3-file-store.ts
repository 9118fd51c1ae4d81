import type { IncomingMessage } from 'node:http';
import { paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { StartupError } from '@foothold/machine';
import type { S3Settings } from '../settings/s3-settings';
import type { FileStore } from './file-store';

// A paused video goes silent too. Its browser asks again for the rest.
const longestSilenceMs = 5 * 60_000;

/** Keeps files under `<root>/` in a bucket. Refuses to start on a bucket that it cannot list. */
export async function openS3FileStore(root: string, settings: S3Settings): Promise<FileStore> {
  const client = createClient(settings);
  const { S3_BUCKET: Bucket } = settings;
  const objectOf = (key: string) => ({ Bucket, Key: `${root}/${checkKey(key)}` });

  await client.listObjectsV2({ Bucket, Prefix: `${root}/`, MaxKeys: 1 }).catch((error: unknown) => {
    throw cannotOpen(error);
  });

  async function* objectsUnder(Prefix: string) {
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
      yield* Contents;
    }
  }

  return {
    async write(key, content) {
      // Holds two parts of 5 MB at a time, however large the file.
      await new Upload({
        client,
        params: { ...objectOf(key), Body: content },
        queueSize: 2,
      }).done();
    },

    async read(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await client.getObject({ ...objectOf(key), Range });
      const body = Body as IncomingMessage;
      return body.setTimeout(longestSilenceMs, () => body.destroy(new Error('S3 went silent')));
    },

    async sizeOf(key) {
      try {
        return (await client.headObject(objectOf(key))).ContentLength;
      } catch (error) {
        if (statusOf(error) === 404) return undefined;
        throw error;
      }
    },

    async *list() {
      for await (const { Key = '', Size = 0 } of objectsUnder(`${root}/`)) {
        // Some stores and consoles stand an empty object in for a folder.
        if (!Key.endsWith('/')) yield { key: Key.slice(root.length + 1), size: Size };
      }
    },

    async remove(key) {
      await client.deleteObject(objectOf(key));
    },

    async removeFolder(folder) {
      // One by one, since not every S3-compatible store takes the SDK's batch delete.
      for await (const { Key } of objectsUnder(`${objectOf(folder).Key}/`)) {
        await client.deleteObject({ Bucket, Key });
      }
    },
  };
}

function createClient(settings: S3Settings) {
  return new S3({
    // All given outright: left to itself, the SDK would search the machine and its cloud for them.
    endpoint: settings.S3_ENDPOINT,
    region: settings.S3_REGION,
    credentials: {
      accessKeyId: settings.S3_ACCESS_KEY_ID,
      secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
    },
    defaultsMode: 'standard',
    forcePathStyle: true,
    // Stores other than Amazon's often refuse the checksums that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      requestTimeout: 120_000,
      throwOnRequestTimeout: true,
      // A learner's download holds a socket, and must not make the others queue.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

function checkKey(key: string) {
  const leavesStore = key.split('/').some((part) => ['', '.', '..'].includes(part));
  if (leavesStore) throw new Error('A file key must stay inside its store');
  return key;
}

function statusOf(error: unknown) {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

function cannotOpen(error: unknown) {
  const status = statusOf(error);
  if (status === 404) {
    return new StartupError('S3_BUCKET does not exist. Create it, or correct it.');
  }
  if (status === 401 || status === 403) {
    return new StartupError(
      'The storage refused S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY. Check them, and that they may list, read and write S3_BUCKET.',
    );
  }
  const { code, message } = error as NodeJS.ErrnoException;
  return new StartupError(
    `Cannot use S3_ENDPOINT (${message || code}). Check it, S3_REGION and that the server runs.`,
  );
}
