import { useSyncExternalStore } from 'react';
import { getHints, subscribeToHints, type SessionHints } from './session-hints';

/** Who seems to be logged in, or null. Rendered HTML is the same for all, so it sees nobody. */
export function useSession(): SessionHints | null {
  return useSyncExternalStore(subscribeToHints, getHints, () => null);
}
