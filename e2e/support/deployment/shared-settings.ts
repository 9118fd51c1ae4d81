import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@foothold/service-kit/http';
import { workspaceRoot } from '../launch';

/** What every part of a deployment is given, besides addresses. Fills in the deployment's folder. */
export function sharedSettings(folder: string): Environment {
  const { PATH, FFMPEG_PATH } = process.env;
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

  const admin = { email: 'admin@example.com', password: randomBytes(9).toString('hex') };
  writeFileSync(join(folder, 'sandbox-admin.json'), JSON.stringify(admin));
  // A copy, which a test is free to damage.
  cpSync(join(workspaceRoot, 'dist/apps'), join(folder, 'apps'), { recursive: true });

  return {
    PATH,
    FFMPEG_PATH,
    LOG_LEVEL: 'debug',
    APPS_DIR: join(folder, 'apps'),
    RELEASES_DIR: join(folder, 'releases'),
    CONTENT_DIR: join(workspaceRoot, 'content'),
    SANDBOX_PAGES_DIR: join(workspaceRoot, 'tools/sandbox/public'),
    INTERNAL_SECRET: randomBytes(32).toString('hex'),
    JWT_PUBLIC_KEY: publicKey,
    JWT_PRIVATE_KEY: privateKey,
    FIRST_ADMIN_EMAIL: admin.email,
    FIRST_ADMIN_PASSWORD: admin.password,
  };
}
