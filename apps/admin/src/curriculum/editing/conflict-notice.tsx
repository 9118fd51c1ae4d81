import { Alert, Button, Cluster, Stack, TextArea } from '@foothold/ui';
import type { Conflict } from './use-shared-form';

interface ConflictNoticeProps<Values> {
  conflict: Conflict<Values>;
  labels: Record<keyof Values, string>;
  /** Words for a value that is not text, such as a choice. */
  describe?: (name: keyof Values, value: unknown) => string | undefined;
}

export function ConflictNotice<Values>({
  conflict,
  labels,
  describe,
}: ConflictNoticeProps<Values>) {
  const { theirChanges, saveMine, takeTheirs } = conflict;
  const names = Object.keys(theirChanges) as (keyof Values)[];

  return (
    <Alert tone="warning" role="alert" title="Someone else saved this while you were editing">
      <Stack gap={3}>
        <p>
          What you typed is still here, and is not saved yet. If you save it, it replaces their work
          only in the fields that you changed.
        </p>
        {names.map((name) => {
          const text = describe?.(name, theirChanges[name]) ?? String(theirChanges[name]);
          return (
            <TextArea
              key={String(name)}
              label={`Their version of “${labels[name]}”`}
              readOnly
              rows={text.length > 200 ? 8 : 2}
              value={text}
            />
          );
        })}
        <Cluster gap={2}>
          <Button size="sm" onClick={saveMine}>
            Save my changes
          </Button>
          <Button size="sm" variant="secondary" onClick={takeTheirs}>
            Discard my changes
          </Button>
        </Cluster>
      </Stack>
    </Alert>
  );
}
