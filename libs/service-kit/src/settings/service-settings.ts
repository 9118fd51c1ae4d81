import { z } from 'zod';
import { s3RegionSetting, s3Settings } from './s3-settings';
import {
  databaseUrlSetting,
  pemSetting,
  secretSetting,
  serverSettings,
  serviceAddressSettings,
} from './setting-types';

/** What every service reads. Each extends it with its own. */
export const serviceSettings = serverSettings.extend({
  ...serviceAddressSettings.shape,
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: databaseUrlSetting,
  AUTH_DATABASE_URL: databaseUrlSetting.optional(),
  BILLING_DATABASE_URL: databaseUrlSetting.optional(),
  COURSE_DATABASE_URL: databaseUrlSetting.optional(),
  CERTIFICATES_DATABASE_URL: databaseUrlSetting.optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'expected redis://host:port' }).optional(),
  ...s3Settings.partial().shape,
  S3_REGION: s3RegionSetting,
  INTERNAL_SECRET: secretSetting,
  METRICS_TOKEN: secretSetting.optional(),
  JWT_PUBLIC_KEY: pemSetting,
});

export type ServiceSettings = z.output<typeof serviceSettings>;
