import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { readOrCreate } from './kept-file';

const sandboxAdmin = z.object({ email: z.string(), password: z.string() });
export type SandboxAdmin = z.infer<typeof sandboxAdmin>;

export function loadSandboxAdmin(dataFolder: string): SandboxAdmin {
  return readOrCreate(join(dataFolder, 'sandbox-admin.json'), sandboxAdmin, () => ({
    email: 'admin@example.com',
    password: randomBytes(9).toString('hex'),
  }));
}
