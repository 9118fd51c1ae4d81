import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import { z } from 'zod';
import { ownerSettings } from './site/owner-settings';
import { requireWholeModel, tutorSettings } from './tutor/tutor-settings';

export const courseSettings = serviceSettings
  .extend({
    ...ownerSettings,
    ...tutorSettings,
    CONTENT_DIR: z.string().default('content'),
  })
  .superRefine(requireWholeModel);

export type CourseSettings = z.output<typeof courseSettings>;
export type CourseService = Service<CourseSettings>;
export type CourseToolkit = Toolkit<CourseSettings>;
