import { TextArea } from '@foothold/ui';
import { ConflictNotice } from '../../shared/forms/conflict-notice';
import type { Conflict } from './use-shared-form';

interface FieldConflictProps<Values> {
  conflict: Conflict<Values>;
  labels: Record<keyof Values, string>;
  /** Words for a value that is not text, such as a choice. */
  describe?: (name: keyof Values, value: unknown) => string | undefined;
}

export function FieldConflict<Values>({ conflict, labels, describe }: FieldConflictProps<Values>) {
  const { theirChanges, saveMine, takeTheirs } = conflict;
  const names = Object.keys(theirChanges) as (keyof Values)[];

  return (
    <ConflictNotice onSaveMine={saveMine} onTakeTheirs={takeTheirs}>
      <p>Saving replaces their work only in the fields that you changed.</p>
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
    </ConflictNotice>
  );
}
