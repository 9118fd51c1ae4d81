import { useEffect } from 'react';
import { useSavedChapterIds } from './saved-lessons';

/**
 * The service worker keeps only code that has been fetched. So while chapters are saved, this
 * fetches the pages that they need, which would otherwise be missing after each release.
 */
export function OfflineUpkeep({ pages }: { pages: (() => Promise<unknown>)[] }) {
  const hasSavedChapters = useSavedChapterIds().length > 0;

  useEffect(() => {
    if (hasSavedChapters) void Promise.allSettled(pages.map((load) => load()));
  }, [hasSavedChapters, pages]);

  return null;
}
