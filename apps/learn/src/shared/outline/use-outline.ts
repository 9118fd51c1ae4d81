import type { Outline } from '@foothold/contracts';
import { api } from '@foothold/session';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { personalStorage } from '../personal-storage';
import {
  readUnsentProgress,
  reportProgress,
  sendProgress,
  type Progress,
} from '../offline/unsent-progress';
import { withProgress } from './outline-rules';

const queryKey = ['outline'];
const lastCopy = personalStorage<Outline>('outline');

async function fetchOutline() {
  await sendProgress();
  const fetched = await api('GET /api/course/outline');
  const outline = readUnsentProgress().reduce(withProgress, fetched);
  lastCopy.write(outline);
  return outline;
}

/** Starts from this device's last copy, so pages open at once on a dead or hanging network. */
export function useOutline() {
  return useQuery({
    queryKey,
    queryFn: fetchOutline,
    initialData: () => lastCopy.read(),
    initialDataUpdatedAt: 0,
    staleTime: 10_000,
    refetchOnReconnect: 'always',
    // A network that only hung raises no event when it recovers.
    refetchInterval: ({ state }) => (state.error || readUnsentProgress().length ? 30_000 : false),
  });
}

/** Shows progress in the outline at once, and sends it now or when the network is back. */
export function useSaveProgress() {
  const client = useQueryClient();

  return (progress: Progress) => {
    const outline = client.setQueryData<Outline>(
      queryKey,
      (shown) => shown && withProgress(shown, progress),
    );
    if (outline) lastCopy.write(outline);
    void reportProgress(progress);
  };
}
