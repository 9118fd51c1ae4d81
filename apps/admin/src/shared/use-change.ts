import { useMutation, useQueryClient } from '@tanstack/react-query';

/** A mutation that stays pending until whatever is on screen has been loaded again. */
export function useChange<Input = void, Result = unknown>(
  mutationFn: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result) => void,
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn,
    async onSuccess(result) {
      await queries.invalidateQueries();
      onSuccess?.(result);
    },
  });
}
