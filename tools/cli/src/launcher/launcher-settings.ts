import { databaseUrlSetting, serverSettings, urlSetting } from '@foothold/service-kit/http';
import { z } from 'zod';

const loopbackHosts = ['127.0.0.1', 'localhost', '::1'];

export const launcherSettings = serverSettings
  .extend({
    PUBLIC_URL: urlSetting.optional(),
    DATA_DIR: z.string().default('.data'),
    DATABASE_URL: databaseUrlSetting.optional(),
  })
  .refine(({ MODE, HOST }) => MODE === 'production' || loopbackHosts.includes(HOST), {
    path: ['HOST'],
    error: 'the sandbox listens on this machine only; serving others needs MODE=production',
  })
  .refine(({ MODE, PUBLIC_URL }) => MODE === 'sandbox' || PUBLIC_URL !== undefined, {
    path: ['PUBLIC_URL'],
  });

export type LauncherSettings = z.output<typeof launcherSettings>;
