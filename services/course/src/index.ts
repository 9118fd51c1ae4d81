import { defineService } from '@foothold/service-kit';
import { courseSettings } from './settings';

export const courseService = defineService({
  name: 'course',
  settings: courseSettings,
  entities: [],
  migrations: [],
  setUp: () => undefined,
});
