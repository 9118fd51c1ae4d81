import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import { z } from 'zod';
import { ownerSettings } from './site/owner-settings';

export const courseSettings = serviceSettings.extend({
  ...ownerSettings,
  CONTENT_DIR: z.string().default('content'),
});

export type CourseSettings = z.output<typeof courseSettings>;
export type CourseService = Service<CourseSettings>;
export type CourseToolkit = Toolkit<CourseSettings>;
