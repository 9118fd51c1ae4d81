import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import type { z } from 'zod';

export const courseSettings = serviceSettings.extend({});

export type CourseSettings = z.output<typeof courseSettings>;
export type CourseService = Service<CourseSettings>;
export type CourseToolkit = Toolkit<CourseSettings>;
