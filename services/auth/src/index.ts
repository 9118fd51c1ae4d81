import { defineService } from '@foothold/service-kit';
import { authSettings } from './settings';

export const authService = defineService({
  name: 'auth',
  settings: authSettings,
  entities: [],
  migrations: [],
  setUp: () => undefined,
});
