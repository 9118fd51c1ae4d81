import { api } from '@foothold/session';
import {
  Button,
  Card,
  Cluster,
  EmptyState,
  Pagination,
  Stack,
  TextField,
  useFocusFallback,
} from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { MessagesSquare, Plus } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { BoardStatus } from './board-status';
import { Composer } from './composer';
import { discussionKey } from './discussion-key';
import styles from './discussion.module.css';
import type { PlaceProps } from './place';
import { ThreadRow } from './thread-row';

export function ThreadList({ place, goTo }: PlaceProps) {
  const { chapterId, search = '', page = 1 } = place;
  const [isWriting, setIsWriting] = useState(false);
  const newTopicButton = useFocusFallback<HTMLButtonElement>(isWriting);
  const threads = useQuery({
    queryKey: [...discussionKey, 'threads', chapterId, search, page],
    queryFn: () =>
      api('GET /api/course/discussion/threads', { query: { chapterId, search, page } }),
  });
  const { items = [], pageCount = 0 } = threads.data ?? {};

  const newTopic = (
    <Button ref={newTopicButton} variant="secondary" onClick={() => setIsWriting(true)}>
      <Plus />
      New topic
    </Button>
  );

  if (isWriting) {
    return (
      <Card padding="sm">
        <Composer
          hasTitle
          label="Your question or note"
          submitLabel="Post topic"
          send={(draft) =>
            api('POST /api/course/discussion/threads', { body: { ...draft, chapterId } })
          }
          onSent={({ id }) => goTo({ chapterId, threadId: id })}
          onCancel={() => setIsWriting(false)}
        />
      </Card>
    );
  }
  if (threads.data && items.length === 0 && !search && page === 1) {
    return (
      <EmptyState
        titleAs="h3"
        icon={<MessagesSquare />}
        title="No topics yet"
        description="Ask a question, or share what you found out."
        action={newTopic}
      />
    );
  }

  return (
    <Stack>
      {(threads.data ?? search) && (
        <Cluster gap={2} className={styles.boardTools}>
          <SearchForm
            key={search}
            search={search}
            onSearch={(search) => goTo({ chapterId, search })}
          />
          {newTopic}
        </Cluster>
      )}
      <BoardStatus query={threads} />
      {threads.data && items.length === 0 && <EmptyState titleAs="h3" title="Nothing matches" />}
      {items.length > 0 && (
        <Card padding="none">
          <ul className={styles.threads}>
            {items.map((thread) => (
              <li key={thread.id}>
                <ThreadRow
                  thread={thread}
                  onOpen={() => goTo({ chapterId, threadId: thread.id })}
                />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Pagination
        page={page}
        pageCount={pageCount}
        onPageChange={(page) => goTo({ ...place, page })}
      />
    </Stack>
  );
}

function SearchForm({ search, onSearch }: { search: string; onSearch: (search: string) => void }) {
  const [typed, setTyped] = useState(search);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSearch(typed.trim());
  }

  return (
    <form role="search" className={styles.search} onSubmit={submit}>
      <TextField
        type="search"
        label="Search this board"
        hideLabel
        placeholder="Search this board"
        maxLength={254}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" variant="secondary">
        Search
      </Button>
    </form>
  );
}
