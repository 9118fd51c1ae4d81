import { IconButton } from '@foothold/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';

export type Direction = 'up' | 'down';

interface MoveButtonsProps {
  /** Names the item to screen readers. */
  subject: string;
  isFirst: boolean;
  isLast: boolean;
  move: (direction: Direction) => unknown;
}

/** Buttons rather than dragging, because they work alike by mouse, keyboard and touch. */
export function MoveButtons({ subject, isFirst, isLast, move }: MoveButtonsProps) {
  const buttonFor = (direction: Direction) => ({
    label: `Move ${subject} ${direction}`,
    onClick: () => move(direction),
  });

  return (
    <>
      <IconButton {...buttonFor('up')} idle={isFirst}>
        <ArrowUp />
      </IconButton>
      <IconButton {...buttonFor('down')} idle={isLast}>
        <ArrowDown />
      </IconButton>
    </>
  );
}
