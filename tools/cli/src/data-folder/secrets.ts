import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readOrCreate, writeKeptFile } from './kept-file';

const secrets = z.object({
  clusterPassword: z.string(),
  internalSecret: z.string(),
  jwtPublicKey: z.string(),
  jwtPrivateKey: z.string(),
});
export type Secrets = z.infer<typeof secrets>;

const fileIn = (dataFolder: string) => join(dataFolder, 'secrets.json');

export const hasSecrets = (dataFolder: string) => existsSync(fileIn(dataFolder));

/** The installation's own secrets: made on the first start, and the same from then on. */
export function loadSecrets(dataFolder: string): Secrets {
  return readOrCreate(fileIn(dataFolder), secrets, newSecrets);
}

/** For commands that must not make any. There are none where the environment gives the keys. */
export function findSecrets(dataFolder: string): Secrets | undefined {
  return hasSecrets(dataFolder) ? loadSecrets(dataFolder) : undefined;
}

export function saveSecrets(dataFolder: string, content: Secrets) {
  writeKeptFile(fileIn(dataFolder), content);
}

export function newSecrets(): Secrets {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  return {
    clusterPassword: randomBytes(24).toString('hex'),
    internalSecret: randomBytes(32).toString('hex'),
    jwtPublicKey: publicKey,
    jwtPrivateKey: privateKey,
  };
}
