import { useFocusFallback } from '@foothold/ui';
import styles from './discussion.module.css';
import type { PlaceProps } from './place';
import { Thread } from './thread';
import { ThreadList } from './thread-list';

export function Board(props: PlaceProps) {
  const { threadId, chapterId } = props.place;
  const board = useFocusFallback<HTMLDivElement>(JSON.stringify(props.place));

  return (
    <div ref={board} tabIndex={-1} className={styles.focusTarget}>
      {threadId ? (
        <Thread key={threadId} id={threadId} {...props} />
      ) : (
        <ThreadList key={chapterId} {...props} />
      )}
    </div>
  );
}
