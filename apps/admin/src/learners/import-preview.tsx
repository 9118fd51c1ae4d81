import type { ImportedLearnerRow, LearnerImportReport } from '@foothold/contracts';
import { Alert, Badge, Pagination, Stack, Table, Text, type TableColumn } from '@foothold/ui';
import { useState } from 'react';
import { countOf } from '../shared/count-of';
import { Person } from '../shared/person';
import styles from './learners.module.css';

const pageSize = 5;

const badges = {
  create: <Badge tone="success">New</Badge>,
  update: <Badge tone="warning">Updated</Badge>,
  skip: <Badge>Skipped</Badge>,
};

const columns: TableColumn<ImportedLearnerRow>[] = [
  { header: 'Line', mono: true, cell: ({ line }) => line },
  { header: 'Learner', cell: (row) => <Person {...row} /> },
  {
    header: 'Result',
    cell: ({ action, note }) => (
      <>
        {badges[action]}
        <Text size="xs" tone="muted" className={styles.anyLength}>
          {note}
        </Text>
      </>
    ),
  },
];

export function ImportPreview({ rows, problems, invitations }: LearnerImportReport) {
  const [page, setPage] = useState(1);
  const count = (action: string) => rows.filter((row) => row.action === action).length;
  const tally = Object.entries({
    new: count('create'),
    updated: count('update'),
    skipped: count('skip'),
    'left out': problems.length,
    invited: invitations,
  }).filter(([, amount]) => amount > 0);

  if (tally.length === 0) return <Alert>This file has headings, but no learners.</Alert>;
  return (
    <Stack gap={3}>
      <Alert title={tally.map(([word, amount]) => countOf(amount, word, word)).join(', ')}>
        Nothing is saved yet.
      </Alert>
      {rows.length > 0 && (
        <Table
          caption="What the import will do"
          columns={columns}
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
