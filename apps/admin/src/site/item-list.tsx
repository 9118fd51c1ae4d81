import { Button, Cluster, IconButton, Stack, Text } from '@foothold/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useFieldArray, type FieldArray, type FieldArrayPath } from 'react-hook-form';
import { MoveButtons } from '../shared/actions/move-buttons';
import type { PartValues } from './part-form';
import styles from './site.module.css';

interface ItemListProps {
  name: FieldArrayPath<PartValues>;
  /** One item, in lower case: "question". */
  noun: string;
  max: number;
  blank: FieldArray<PartValues>;
  children: (index: number) => ReactNode;
}

/** Items to add, reorder and remove. Nothing is final until the form is saved. */
export function ItemList({ name, noun, max, blank, children }: ItemListProps) {
  const { fields, append, remove, move } = useFieldArray<PartValues>({ name });
  const addButton = useRef<HTMLButtonElement>(null);

  function removeItem(index: number) {
    remove(index);
    // The button that had the focus goes with its item.
    addButton.current?.focus({ preventScroll: true });
  }

  return (
    <Stack gap={3}>
      {fields.map((item, index) => {
        const label = `${noun} ${index + 1}`;
        return (
          <Stack key={item.id} gap={3} role="group" aria-label={label} className={styles.item}>
            <Cluster justify="between" gap={1}>
              <Text size="sm" tone="muted" className={styles.itemName}>
                {label}
              </Text>
              <Cluster gap={1}>
                <MoveButtons
                  subject={label}
                  isFirst={index === 0}
                  isLast={index === fields.length - 1}
                  move={(direction) => move(index, direction === 'up' ? index - 1 : index + 1)}
                />
                <IconButton label={`Remove ${label}`} onClick={() => removeItem(index)}>
                  <Trash2 />
                </IconButton>
              </Cluster>
            </Cluster>
            {children(index)}
          </Stack>
        );
      })}
      <Cluster>
        <Button
          ref={addButton}
          variant="secondary"
          size="sm"
          idle={fields.length >= max}
          onClick={() => append(blank)}
        >
          <Plus />
          Add {noun}
        </Button>
        {fields.length >= max && (
          <Text size="sm" tone="muted">
            There is room for {max}.
          </Text>
        )}
      </Cluster>
    </Stack>
  );
}
