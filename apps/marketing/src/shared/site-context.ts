import type { CoursePrice, PublicSite } from '@foothold/contracts';
import { createContext, use } from 'react';
import type { Request } from './use-request';

export interface Site extends PublicSite {
  price: Request<CoursePrice>;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('A public page must be inside SiteLayout');
  return site;
}
