import { VisuallyHidden } from '@foothold/ui';
import type { ComponentProps } from 'react';
import { InlineError } from './inline-error';
import { MoveButtons, type Direction } from './move-buttons';
import { useSharedChange } from './use-shared-change';

interface SavedMoveButtonsProps extends ComponentProps<typeof MoveButtons> {
  move: (direction: Direction) => Promise<unknown>;
}

/** For a list that the server keeps in order: each move is saved at once. */
export function SavedMoveButtons({ move, ...item }: SavedMoveButtonsProps) {
  const { mutate, isPending, isSuccess, variables, error } = useSharedChange(move);
  return (
    <>
      <MoveButtons {...item} move={(direction) => isPending || mutate(direction)} />
      <VisuallyHidden aria-live="polite">
        {isSuccess && `Moved ${item.subject} ${variables}`}
      </VisuallyHidden>
      <InlineError error={error} />
    </>
  );
}
