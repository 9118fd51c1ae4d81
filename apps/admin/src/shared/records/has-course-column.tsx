import { Badge, type TableColumn } from '@foothold/ui';

/** `hasAccess` is null while billing does not answer. */
export const hasCourseColumn: TableColumn<{ hasAccess: boolean | null }> = {
  header: 'Has the course',
  cell: ({ hasAccess }) => {
    if (hasAccess === null) return <Badge tone="warning">Unknown</Badge>;
    return hasAccess ? <Badge tone="success">Yes</Badge> : <Badge>No</Badge>;
  },
};
