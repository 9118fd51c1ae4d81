import { ApiError } from '@foothold/api-client';
import { api } from '@foothold/session';
import { personalStorage } from '../personal-storage';

export interface Progress {
  chapterId: number;
  positionSeconds: number;
  furthestSeconds: number;
}

interface UnsentProgress extends Progress {
  madeAt: number;
}

const storage = personalStorage<UnsentProgress[]>('unsent-progress');

// Sending again would get the same answer: the chapter is gone or locked, or access has ended.
const finalStatuses = [400, 403, 404];

/** One entry for each chapter, the newest last. */
export const readUnsentProgress = () => storage.read() ?? [];

/** Keeps the progress on the device until the server has it. */
export function reportProgress(progress: Progress) {
  const unsent = readUnsentProgress();
  const earlier = unsent.find(({ chapterId }) => chapterId === progress.chapterId);
  const furthestSeconds = Math.max(progress.furthestSeconds, earlier?.furthestSeconds ?? 0);

  const entries = [
    ...unsent.filter((entry) => entry !== earlier),
    { ...progress, furthestSeconds, madeAt: Date.now() },
  ];
  storage.write(entries);
  return sendProgress(entries);
}

export function sendProgress(entries = readUnsentProgress()) {
  return Promise.all(entries.map(send));
}

async function send({ chapterId, madeAt, ...seconds }: UnsentProgress) {
  try {
    await api('PUT /api/course/chapters/:id/progress', {
      params: { id: chapterId },
      body: { ...seconds, ageSeconds: Math.max(Date.now() - madeAt, 0) / 1000 },
      keepalive: true,
    });
  } catch (error) {
    if (!(error instanceof ApiError && finalStatuses.includes(error.status))) return;
  }
  storage.write(
    readUnsentProgress().filter((entry) => entry.chapterId !== chapterId || entry.madeAt > madeAt),
  );
}
