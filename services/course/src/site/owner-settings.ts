import { defaultSiteIdentity } from '@foothold/contracts';
import { z } from 'zod';

const text = z.string().trim().max(500, 'expected at most 500 characters').optional();

function isTimeZone(timeZone: string) {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const ownerSettings = {
  OWNER_NAME: text,
  OWNER_ADDRESS: text,
  CONTACT_EMAIL: z.email('expected an email address').optional(),
  CHAT_URL: z.url({ protocol: /^https$/, error: 'expected an https:// address' }).optional(),
  SIGNER_NAME: text,
  SIGNER_TITLE: text,
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'expected a time zone such as Asia/Kolkata')
    .default(defaultSiteIdentity.timeZone),
};
