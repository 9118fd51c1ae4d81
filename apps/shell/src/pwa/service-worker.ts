import { findPageGroup } from '@foothold/contracts';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

// Caches the learner's pages, their code and the logo as they are used. Every other request, the
// API, /admin and /sandbox included, matches no route and goes straight to the network.

/** The little that is used of a service worker's scope, whose types clash with the DOM's. */
declare const self: EventTarget & {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** A copy of a page or manifest is used only when the network fails, or is silent for this long. */
const networkTimeoutSeconds = 3;

const isLogo = (path: string) => /^\/api\/course\/site\/images\/.+\/bar\.webp$/.test(path);

function cacheWhere(isCached: (path: string) => boolean, strategy: CacheFirst | NetworkFirst) {
  registerRoute(({ url, sameOrigin }) => sameOrigin && isCached(url.pathname), strategy);
}

cacheWhere(
  (path) => findPageGroup(path)?.app === 'learn',
  new NetworkFirst({
    cacheName: 'pages',
    networkTimeoutSeconds,
    // These pages all have the same HTML, so one copy serves each of them.
    plugins: [{ cacheKeyWillBeUsed: () => Promise.resolve('/dashboard') }],
  }),
);

cacheWhere(
  (path) => path === '/apps/learn/mf-manifest.json',
  new NetworkFirst({ cacheName: 'pages', networkTimeoutSeconds }),
);

cacheWhere(
  (path) => /^\/apps\/(shell|learn)\/assets\//.test(path) || isLogo(path),
  new CacheFirst({ cacheName: 'assets', plugins: [new ExpirationPlugin({ maxEntries: 120 })] }),
);

// Nothing here belongs to one release, so a new worker can take over open tabs at once.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());
