import { defineService } from '@foothold/service-kit';
import { billingSettings } from './settings';

export const billingService = defineService({
  name: 'billing',
  settings: billingSettings,
  entities: [],
  migrations: [],
  setUp: () => undefined,
});
