import { renderPage, serveApi } from '@foothold/testing/web';
import { screen, within } from '@testing-library/react';
import App from '../app';
import { rupeePrice, sampleInfoPage, sampleSite } from './sample-site';

type Options = Parameters<typeof renderPage>[1] & {
  site?: Parameters<typeof sampleSite>[0];
  replies?: Parameters<typeof serveApi>[0];
  /** What the server rendered the page from; `null` for a page that did not come rendered. */
  rendered?: object | null;
};

const never = () => new Promise(() => undefined);

/** The marketing app at an address. The visitor's own price does not come unless a test sends it. */
export function openSite({ site: changes, replies, rendered = {}, ...page }: Options = {}) {
  const site = sampleSite(changes);
  const api = serveApi({
    'GET /api/course/site': site,
    'GET /api/course/site/pages/:slug': ({ params }) => sampleInfoPage(params.slug),
    'GET /api/billing/price': never,
    ...replies,
  });
  const renderedData = rendered ? { site, price: rupeePrice, ...rendered } : undefined;
  return { api, ...renderPage(<App renderedData={renderedData} />, page) };
}

export const inside = (role: string, name?: string) => within(screen.getByRole(role, { name }));

export function offline(): never {
  throw new TypeError('Failed to fetch');
}
