import { useMutation, useQueryClient, type QueryKey } from '@tanstack/react-query';

interface ChangeOptions<Result> {
  /** Only queries whose key starts with this are loaded again. Without it, all are. */
  reloads?: QueryKey;
  onDone?: (result: Result) => void;
}

/** A mutation that stays pending until the screen shows its effect. */
export function useChange<Input = void, Result = unknown>(
  mutationFn: (input: Input) => Promise<Result>,
  { reloads, onDone }: ChangeOptions<Result> = {},
) {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    async onSuccess(result) {
      await client.invalidateQueries({ queryKey: reloads });
      onDone?.(result);
    },
  });
}
