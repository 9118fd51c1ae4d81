import { Alert, Badge, Pagination, Stack, Table, Text, type TableColumn } from '@foothold/ui';
import { useState } from 'react';
import { formatCount } from '../count-of';

interface ImportRowsProps<Row> {
  /** How many rows meet each fate: `{ new: 2, skipped: 1 }`. */
  tally: Record<string, number>;
  /** The first column, which shows what the row holds. */
  content: TableColumn<Row>;
  rows: Row[];
}

interface ImportRow {
  line: number;
  action: keyof typeof badges;
  note?: string;
}

const pageSize = 5;

const badges = {
  create: <Badge tone="success">New</Badge>,
  update: <Badge tone="warning">Updated</Badge>,
  skip: <Badge>Skipped</Badge>,
};

const columns: TableColumn<ImportRow>[] = [
  { header: 'Line', mono: true, cell: ({ line }) => line },
  {
    header: 'Result',
    cell: ({ action, note }) => (
      <>
        {badges[action]}
        <Text size="xs" tone="muted">
          {note}
        </Text>
      </>
    ),
  },
];

/** What a dry run made of a file. */
export function ImportRows<Row extends ImportRow>({ tally, content, rows }: ImportRowsProps<Row>) {
  const [page, setPage] = useState(1);
  const fates = Object.entries(tally)
    .filter(([, count]) => count > 0)
    .map(([fate, count]) => `${formatCount(count)} ${fate}`);

  if (fates.length === 0) return <Alert>This file holds nothing to import.</Alert>;
  return (
    <Stack gap={3}>
      <Alert title={fates.join(', ')}>Nothing is saved yet.</Alert>
      {rows.length > 0 && (
        <Table<Row>
          caption="What the import will do"
          columns={[content, ...columns]}
          rows={rows.slice((page - 1) * pageSize, page * pageSize)}
          rowKey={({ line }) => line}
        />
      )}
      <Pagination
        label="Pages of the file"
        page={page}
        pageCount={Math.ceil(rows.length / pageSize)}
        onPageChange={setPage}
      />
    </Stack>
  );
}
