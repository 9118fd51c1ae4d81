import { useSyncExternalStore } from 'react';

// The gateway writes the brand into each page's head, where every app's copy of this can read it.
const nameTag = 'application-name';
const logoTag = 'application-logo';
const changeEvent = 'brandchange';

const findTag = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`);

function subscribe(listener: () => void) {
  document.addEventListener(changeEvent, listener);
  return () => document.removeEventListener(changeEvent, listener);
}

function useTag(name: string) {
  return useSyncExternalStore(
    subscribe,
    () => findTag(name)?.content || undefined,
    () => undefined,
  );
}

export function usePageBrand() {
  return { name: useTag(nameTag) ?? 'Foothold', logoUrl: useTag(logoTag) };
}

/** Changes the brand of the page that is open, without a reload. */
export function showBrand(name: string, logoUrl = '') {
  findTag(nameTag)?.setAttribute('content', name);
  findTag(logoTag)?.setAttribute('content', logoUrl);
  document.dispatchEvent(new Event(changeEvent));
}
