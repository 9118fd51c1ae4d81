import type { ModeratedPost, ModerationFilter } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Badge, ButtonLink, Cluster, EmptyState, Stack, type TableColumn } from '@foothold/ui';
import { MessagesSquare } from 'lucide-react';
import { AdminPage } from '../shared/admin-page';
import { Person } from '../shared/person';
import { SearchableList } from '../shared/searchable-list';
import { useListView } from '../shared/use-list-view';
import { PostActions } from './post-actions';
import { PostCell } from './post-cell';

const views = [
  { show: 'reported', label: 'Reported', empty: 'No reports are waiting' },
  { show: 'unanswered', label: 'Unanswered topics', empty: 'No topic is waiting for an answer' },
  { show: 'all', label: 'All posts', empty: 'Nobody has posted yet' },
  { show: 'removed', label: 'Removed', empty: 'No post has been removed' },
  { show: 'blocked', label: 'By blocked learners', empty: 'No posts are by blocked learners' },
] as const satisfies { show: ModerationFilter; label: string; empty: string }[];

const columns: TableColumn<ModeratedPost>[] = [
  { header: 'Post', cell: (post) => <PostCell {...post} /> },
  {
    header: 'Author',
    cell: ({ author, isRemoved }) => (
      <Stack gap={1}>
        <Person {...author} />
        <Cluster gap={1}>
          {author.isBlocked && <Badge tone="warning">Blocked</Badge>}
          {isRemoved && <Badge tone="danger">Post removed</Badge>}
        </Cluster>
      </Stack>
    ),
  },
  {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (post) => <PostActions post={post} />,
  },
];

export default function CommunityPage() {
  const { show, empty, viewChoice } = useListView(views);

  return (
    <AdminPage
      title="Community"
      description="Open a topic to answer, pin or close it. Your posts carry an instructor's badge."
      actions={
        <ButtonLink to="/community" variant="secondary">
          Open the boards
        </ButtonLink>
      }
    >
      <SearchableList
        caption="Posts"
        searchLabel="Words, name or email"
        filters={viewChoice}
        queryKey={['posts', show]}
        load={(query) => api('GET /api/course/admin/posts', { query: { ...query, show } })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={<MessagesSquare />} title={empty} />}
      />
    </AdminPage>
  );
}
