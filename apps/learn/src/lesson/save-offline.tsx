import type { Lesson } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { Alert, Button, formatSize, Spinner } from '@foothold/ui';
import { CircleCheck, Download } from 'lucide-react';
import { useState } from 'react';
import {
  canSaveLessons,
  removeSavedLesson,
  savedLessonsKey,
  saveLesson,
  useSavedChapterIds,
} from '../shared/offline/saved-lessons';
import { fetchLesson } from './use-lesson';

export function SaveOffline({ lesson }: { lesson: Lesson }) {
  const isSaved = useSavedChapterIds().includes(lesson.id);
  const [receivedBytes, setReceivedBytes] = useState(0);

  const remove = useChange(() => removeSavedLesson(lesson.id), { reloads: savedLessonsKey });
  const save = useChange(
    async ({ signal }: AbortController) => {
      setReceivedBytes(0);
      const onBytes = (count: number) => setReceivedBytes((received) => received + count);
      await saveLesson(await fetchLesson(lesson.id), { signal, onBytes });
    },
    { reloads: savedLessonsKey },
  );

  if (!canSaveLessons()) return null;
  const look = { variant: 'secondary', size: 'sm' } as const;

  if (save.isPending) {
    return (
      <Button {...look} onClick={() => save.variables.abort()}>
        <Spinner />
        Saving {Math.min(Math.floor((100 * receivedBytes) / lesson.downloadBytes), 100)}% · Cancel
      </Button>
    );
  }
  if (isSaved) {
    return (
      <Button {...look} pending={remove.isPending} onClick={() => remove.mutate()}>
        <CircleCheck />
        Saved · Remove
      </Button>
    );
  }
  return (
    <>
      <Button {...look} onClick={() => save.mutate(new AbortController())}>
        <Download />
        Save offline · {formatSize(lesson.downloadBytes)}
      </Button>
      {save.isError && !save.variables.signal.aborted && (
        <Alert tone="danger">
          {save.error.name === 'QuotaExceededError'
            ? 'This device has no room for the chapter. Remove a saved one and try again.'
            : 'The download stopped, so the chapter is not saved. Please try again.'}
        </Alert>
      )}
    </>
  );
}
