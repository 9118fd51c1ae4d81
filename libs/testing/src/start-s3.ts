import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePorts, programs, requireProgram, stopChild } from '@foothold/machine';
import { eventually } from './eventually';
import { createScratchFolder } from './test-database';

const portFlags = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** A throwaway SeaweedFS server on loopback, with one empty bucket. It takes seconds to start. */
export async function startS3() {
  const folder = createScratchFolder();
  const ports = await freePorts(portFlags);
  const settings = {
    S3_ENDPOINT: `http://127.0.0.1:${ports['s3.port']}`,
    S3_BUCKET: 'foothold',
    S3_ACCESS_KEY_ID: 'foothold-tests',
    S3_SECRET_ACCESS_KEY: randomUUID(),
  };

  const credentials = [
    { accessKey: settings.S3_ACCESS_KEY_ID, secretKey: settings.S3_SECRET_ACCESS_KEY },
  ];
  const identities = [{ name: 'tests', credentials, actions: ['Admin'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const args = [
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-dir=.'],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=0', '-volume.preStopSeconds=0'],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
    ...['-filer.localSocket=filer.sock', '-s3.localSocket=s3.sock'],
    ...Object.entries(ports).map(([flag, port]) => `-${flag}=${port}`),
  ];
  const server = spawn(await requireProgram(programs.seaweedfs), ['server', ...args], {
    cwd: folder,
    env: { TMPDIR: folder },
    stdio: 'ignore',
  });
  const stop = () => stopChild(server);

  await eventually(() => createBucket(settings), 90_000).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return { settings, stop };
}

async function createBucket(settings: Record<`S3_${string}`, string>) {
  await fetch(`${settings.S3_ENDPOINT}/healthz`);
  const { S3 } = await import('@aws-sdk/client-s3');
  const client = new S3({
    endpoint: settings.S3_ENDPOINT,
    region: 'us-east-1',
    credentials: {
      accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
      secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
    },
    defaultsMode: 'standard',
    forcePathStyle: true,
  });
  await client.createBucket({ Bucket: settings.S3_BUCKET }).finally(() => client.destroy());
}
