import { useMutation, useQueryClient } from '@tanstack/react-query';

export const discussionKey = 'discussion';

/** A change that stays pending until the boards on screen show it. */
export function useDiscussionChange<Input = void, Result = unknown>(
  mutationFn: (input: Input) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn,
    async onSuccess(result) {
      await queries.invalidateQueries({ queryKey: [discussionKey] });
      onDone?.(result);
    },
  });
}
