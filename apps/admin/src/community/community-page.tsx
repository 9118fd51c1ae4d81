import type { ModeratedPost, ModerationFilter } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Badge,
  ButtonLink,
  Cluster,
  EmptyState,
  Select,
  Stack,
  type TableColumn,
} from '@foothold/ui';
import { MessagesSquare } from 'lucide-react';
import { AdminPage } from '../shared/admin-page';
import { Person } from '../shared/person';
import { SearchableList } from '../shared/searchable-list';
import { useListQuery } from '../shared/use-list-query';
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
  const { params, change } = useListQuery();
  const { show, empty } = views.find((view) => view.show === params.get('show')) ?? views[0];

  const filter = (
    <Select
      label="Show"
      hideLabel
      value={show}
      onChange={({ target }) => change({ show: target.value })}
    >
      {views.map((view) => (
        <option key={view.show} value={view.show}>
          {view.label}
        </option>
      ))}
    </Select>
  );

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
        filters={filter}
        queryKey={['posts', show]}
        load={(query) => api('GET /api/course/admin/posts', { query: { ...query, show } })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState icon={<MessagesSquare />} title={empty} />}
      />
    </AdminPage>
  );
}
