import type { PlaceProps } from './place';
import { Thread } from './thread';
import { ThreadList } from './thread-list';

export function Board(props: PlaceProps) {
  const { threadId, chapterId } = props.place;
  if (threadId) return <Thread key={threadId} id={threadId} {...props} />;
  return <ThreadList key={chapterId} {...props} />;
}
