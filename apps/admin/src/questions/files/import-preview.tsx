import type { QuestionImport } from '@foothold/contracts';
import {
  Badge,
  Pagination,
  QuestionText,
  Stack,
  Table,
  Text,
  type TableColumn,
} from '@foothold/ui';
import { useState } from 'react';
import { countOf } from '../../shared/count-of';
import { excerptOf } from '../excerpt-of';
import { ImportWarnings } from './import-warnings';

type Row = QuestionImport['questions'][number];

const pageSize = 5;

export function countActions({ questions }: Pick<QuestionImport, 'questions'>) {
  const counts = { create: 0, update: 0, skip: 0 };
  for (const { action } of questions) counts[action] += 1;
  return counts;
}

const columns: TableColumn<Row>[] = [
  { header: 'Line', mono: true, cell: ({ line }) => line },
  {
    header: 'Question',
    cell: ({ question, correctAnswer, options }) => (
      <>
        <QuestionText>{excerptOf(question)}</QuestionText>
        <Text size="xs" tone="muted">
          Right: <QuestionText>{excerptOf(correctAnswer)}</QuestionText>
        </Text>
        <Text size="xs" tone="muted">
          Wrong:{' '}
          <QuestionText>
            {excerptOf(options.filter((option) => option !== correctAnswer).join(' · '))}
          </QuestionText>
        </Text>
      </>
    ),
  },
  {
    header: 'Effect',
    cell: ({ action }) =>
      action === 'create' ? (
        <Badge tone="success">New</Badge>
      ) : (
        <Badge tone="warning">Changed</Badge>
      ),
  },
];

export function ImportPreview({ questions, warnings }: QuestionImport) {
  const [page, setPage] = useState(1);
  const { create, update, skip } = countActions({ questions });
  // Changes come first, since they replace something.
  const rows = (['update', 'create'] as const).flatMap((effect) =>
    questions.filter(({ action }) => action === effect),
  );

  return (
    <Stack gap={3}>
      <Text role="status">
        {countOf(create, 'new question')}.
        {update > 0 &&
          ` ${countOf(update, 'question')} will get the file’s answer, explanation or chapter.`}
        {skip > 0 && ` ${countOf(skip, 'is', 'are')} here already.`}
      </Text>
      {rows.length > 0 && (
        <Table
          caption="Questions to import"
          columns={columns}
          rows={rows.slice((page - 1) * pageSize, page * pageSize)}
          rowKey={({ line }) => line}
        />
      )}
      <Pagination
        page={page}
        pageCount={Math.ceil(rows.length / pageSize)}
        onPageChange={setPage}
      />
      <ImportWarnings warnings={warnings} />
    </Stack>
  );
}
