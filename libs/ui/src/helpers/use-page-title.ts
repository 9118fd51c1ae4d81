import { useEffect } from 'react';
import { usePageBrand } from '../brand/page-brand';

/** Names the tab "Title · Brand", or after the brand alone while the title is unknown. */
export function usePageTitle(title: string | undefined, brandName?: string) {
  const pageBrand = usePageBrand();
  const name = brandName ?? pageBrand.name;
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}
