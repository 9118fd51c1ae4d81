import type { Service, Toolkit } from '@foothold/service-kit';
import type { LookUpCountry } from './prices/country-lookup';
import type { Providers } from './providers/connect-providers';
import type { BillingSettings } from './settings';

interface OutsideServices {
  providers: Providers;
  lookUpCountry: LookUpCountry;
}

export type BillingToolkit = Toolkit<BillingSettings> & OutsideServices;
export type BillingService = Service<BillingSettings> & OutsideServices;
