import { Alert, Button } from '@foothold/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { differsFromSaved, removeSavedLesson } from '../shared/offline/saved-lessons';
import { fetchLesson, lessonKey } from './use-lesson';

/** A saved chapter opens from the device, so the owner's later changes would never reach it. */
export function OutdatedCopyNotice({ chapterId }: { chapterId: number }) {
  const client = useQueryClient();
  const { data: isOutdated } = useQuery({
    queryKey: ['outdated-copy', chapterId],
    queryFn: async () => differsFromSaved(await fetchLesson(chapterId)),
    staleTime: Infinity,
    gcTime: 0,
  });
  const drop = useMutation({
    mutationFn: () => removeSavedLesson(chapterId),
    onSuccess: () => void client.resetQueries({ queryKey: lessonKey(chapterId) }),
  });

  if (!isOutdated) return null;
  const action = (
    <Button size="sm" pending={drop.isPending} onClick={() => drop.mutate()}>
      Open the new version
    </Button>
  );
  return (
    <Alert title="This chapter has changed since you saved it" action={action}>
      Opening the new version removes the saved one. You can then save it again.
    </Alert>
  );
}
