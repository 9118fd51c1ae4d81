import { messageOf } from '@foothold/api-client';
import { IconButton, Text, VisuallyHidden } from '@foothold/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import styles from './order-buttons.module.css';
import { useSharedChange } from './use-shared-change';

interface OrderButtonsProps<Item> {
  item: Item;
  list: Item[];
  move: (beforeId: number | null) => Promise<unknown>;
}

/** Buttons rather than dragging, because they work alike by mouse, keyboard and touch. */
export function OrderButtons<Item extends { id: number; title: string }>({
  item,
  list,
  move,
}: OrderButtonsProps<Item>) {
  const index = list.indexOf(item);
  const others = list.filter((other) => other !== item);
  const change = useSharedChange((to: number) => move(others[to]?.id ?? null));

  // Never `disabled`, which would drop the keyboard's focus on reaching an end.
  function buttonTo(to: number, direction: string) {
    const isIdle = to < 0 || to >= list.length || change.isPending;
    return {
      label: `Move “${item.title}” ${direction}`,
      className: styles.button,
      'aria-disabled': isIdle,
      onClick: isIdle ? undefined : () => change.mutate(to),
    };
  }

  return (
    <>
      <IconButton {...buttonTo(index - 1, 'up')}>
        <ArrowUp />
      </IconButton>
      <IconButton {...buttonTo(index + 1, 'down')}>
        <ArrowDown />
      </IconButton>
      <VisuallyHidden aria-live="polite">
        {change.isSuccess && `“${item.title}” is now ${index + 1} of ${list.length}`}
      </VisuallyHidden>
      {change.error && (
        <Text role="alert" size="sm" tone="danger">
          {messageOf(change.error)}
        </Text>
      )}
    </>
  );
}
