import { useEffect } from 'react';
import { DEFAULT_BRAND_NAME } from '../brand/default-brand-name';

/** Names the tab "Title · Brand", or after the brand alone while the title is unknown. */
export function usePageTitle(title: string | undefined, brandName = DEFAULT_BRAND_NAME) {
  useEffect(() => {
    document.title = title ? `${title} · ${brandName}` : brandName;
  }, [title, brandName]);
}
