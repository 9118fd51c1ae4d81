import { urlSetting } from '@foothold/service-kit';
import { z } from 'zod';

const count = z.coerce.number().int().min(0).max(100_000_000);

export const tutorSettings = {
  TUTOR_MODEL: z.string().optional(),
  TUTOR_MODEL_URL: urlSetting.optional(),
  TUTOR_MODEL_KEY: z.string().optional(),
  TUTOR_TIMEOUT_MS: z.coerce.number().int().min(100).max(120_000).default(20_000),
  TUTOR_DAILY_QUOTA: count.default(30),
  TUTOR_MONTHLY_CAP: count.default(5000),
};

type ModelSettings = Partial<Record<'TUTOR_MODEL' | 'TUTOR_MODEL_URL', string>>;

/** Neither has a default, so that questions go only where the owner has sent them. */
export function requireWholeModel(settings: ModelSettings, context: z.RefinementCtx) {
  if (!settings.TUTOR_MODEL === !settings.TUTOR_MODEL_URL) return;
  const missing = settings.TUTOR_MODEL ? 'TUTOR_MODEL_URL' : 'TUTOR_MODEL';
  context.addIssue({ code: 'custom', path: [missing] });
}
