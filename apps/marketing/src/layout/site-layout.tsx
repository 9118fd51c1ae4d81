import { publicApi } from '@foothold/api-client';
import { Main, PageFrame, SkipLink } from '@foothold/ui';
import { useEffect } from 'react';
import { Outlet } from 'react-router';
import { Pending } from '../shared/pending';
import type { RenderedData } from '../shared/rendered-data';
import { PriceContext, SiteContext } from '../shared/site-context';
import { useRequest } from '../shared/use-request';
import { Footer } from './footer';
import styles from './site-layout.module.css';
import { TopBar } from './top-bar';

// Made once, so that React does not draw it again when the price arrives.
const frame = (
  <div className={styles.site}>
    <SkipLink />
    <TopBar />
    <Main className={styles.main}>
      <Outlet />
    </Main>
    <Footer />
  </div>
);

/** The bar, the footer and the data of every public page. */
export function SiteLayout({ rendered }: { rendered?: RenderedData }) {
  const site = useRequest(() => publicApi('GET /api/course/site'), { rendered: rendered?.site });
  // Rendered pages are the same for everyone, so the visitor's own currency has to be asked for.
  const price = useRequest(() => publicApi('GET /api/billing/price'), {
    rendered: rendered?.price,
    refresh: true,
  });

  // The shell looked for the address's anchor before there was a page to find it in.
  const cameLate = !rendered && site.data !== undefined;
  useEffect(() => {
    if (cameLate) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [cameLate]);

  if (!site.data) {
    return (
      <PageFrame>
        <Pending {...site} />
      </PageFrame>
    );
  }

  return (
    <SiteContext value={site.data}>
      <PriceContext value={price}>{frame}</PriceContext>
    </SiteContext>
  );
}
