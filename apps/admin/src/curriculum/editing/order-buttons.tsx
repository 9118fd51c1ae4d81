import { SavedMoveButtons } from '../../shared/actions/saved-move-buttons';

interface OrderButtonsProps<Item> {
  item: Item;
  list: Item[];
  move: (beforeId: number | null) => Promise<unknown>;
}

/** A move names the item's new neighbour, which stays right if another editor has moved others. */
export function OrderButtons<Item extends { id: number; title: string }>({
  item,
  list,
  move,
}: OrderButtonsProps<Item>) {
  const index = list.indexOf(item);
  return (
    <SavedMoveButtons
      subject={`“${item.title}”`}
      isFirst={index === 0}
      isLast={index === list.length - 1}
      move={(direction) => move(list[direction === 'up' ? index - 1 : index + 2]?.id ?? null)}
    />
  );
}
