import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import type { z } from 'zod';

export const billingSettings = serviceSettings.extend({});

export type BillingSettings = z.output<typeof billingSettings>;
export type BillingService = Service<BillingSettings>;
export type BillingToolkit = Toolkit<BillingSettings>;
