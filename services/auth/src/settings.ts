import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import type { z } from 'zod';

export const authSettings = serviceSettings.extend({});

export type AuthSettings = z.output<typeof authSettings>;
export type AuthService = Service<AuthSettings>;
export type AuthToolkit = Toolkit<AuthSettings>;
