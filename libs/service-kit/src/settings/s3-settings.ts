import { z } from 'zod';
import { urlSetting } from './setting-types';

/** All are optional, but one of them asks for the rest. */
export const s3Settings = z.object({
  S3_ENDPOINT: urlSetting,
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, "expected the bucket's name, not its address"),
  S3_ACCESS_KEY_ID: z.string(),
  S3_SECRET_ACCESS_KEY: z.string(),
});

export const s3RegionSetting = z
  .string()
  .regex(/^[a-z\d-]+$/i, 'expected a name such as ap-south-1')
  .default('us-east-1');

export type S3Settings = z.output<typeof s3Settings> & { S3_REGION: string };
