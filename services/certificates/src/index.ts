import { defineService } from '@foothold/service-kit';
import { certificatesSettings } from './settings';

export const certificatesService = defineService({
  name: 'certificates',
  settings: certificatesSettings,
  entities: [],
  migrations: [],
  setUp: () => undefined,
});
