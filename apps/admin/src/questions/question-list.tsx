import { messageOf } from '@foothold/api-client';
import type { ListedQuestion, QuestionBank } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Alert,
  EmptyState,
  IconButton,
  QuestionText,
  Select,
  Text,
  type TableColumn,
} from '@foothold/ui';
import { ArrowDown, ArrowUp, CircleHelp, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { SearchableList } from '../shared/searchable-list';
import { useChange } from '../shared/use-change';
import { useListQuery } from '../shared/use-list-query';
import { DeleteQuestionDialog } from './delete-question-dialog';
import { excerptOf } from './excerpt-of';
import { MissRate } from './miss-rate';
import { questionPath } from './paths';
import styles from './questions.module.css';

const columns: TableColumn<ListedQuestion>[] = [
  {
    header: 'Question',
    cell: ({ id, bank, question, correctAnswer }) => (
      <>
        <Link to={questionPath(bank, id)}>
          <QuestionText>{excerptOf(question)}</QuestionText>
        </Link>
        <Text size="xs" tone="muted">
          Answer: <QuestionText>{excerptOf(correctAnswer)}</QuestionText>
        </Text>
      </>
    ),
  },
  { header: 'Missed', cell: (question) => <MissRate {...question} /> },
];

const noQuestions = (
  <EmptyState
    icon={<CircleHelp />}
    title="No questions yet"
    description="Add one, or import them from a spreadsheet or from Moodle."
  />
);

export function QuestionList({ bank }: { bank: QuestionBank }) {
  const { query, params, change } = useListQuery();
  const sort = params.get('sort') === 'missed' ? 'missed' : 'position';
  const [doomed, setDoomed] = useState<ListedQuestion>();
  const move = useChange(({ id, direction }: { id: string; direction: 'up' | 'down' }) =>
    api('POST /api/course/admin/questions/:id/move', { params: { id }, body: { direction } }),
  );
  // The exam draws at random, and a move is hard to follow in a list that hides the order.
  const canMove = bank.module && sort === 'position' && !query.search;

  const actions: TableColumn<ListedQuestion> = {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (question) => (
      <div className={styles.rowActions}>
        {canMove &&
          (['up', 'down'] as const).map((direction) => (
            <IconButton
              key={direction}
              label={`Move ${direction}`}
              onClick={() => move.mutate({ id: question.id, direction })}
            >
              {direction === 'up' ? <ArrowUp /> : <ArrowDown />}
            </IconButton>
          ))}
        <IconButton label="Delete" onClick={() => setDoomed(question)}>
          <Trash2 />
        </IconButton>
      </div>
    ),
  };

  const order = (
    <Select
      label="Order"
      hideLabel
      value={sort}
      onChange={({ target }) => change({ sort: target.value })}
    >
      <option value="position">{bank.module ? 'In the quiz’s order' : 'Oldest first'}</option>
      <option value="missed">Most missed first</option>
    </Select>
  );

  return (
    <>
      {move.error && <Alert tone="danger">{messageOf(move.error)}</Alert>}
      <SearchableList
        caption="Questions"
        searchLabel="Search questions"
        queryKey={['questions', bank.id, sort]}
        load={(listQuery) =>
          api('GET /api/course/admin/questions', { query: { ...listQuery, bank: bank.id, sort } })
        }
        filters={order}
        columns={[...columns, actions]}
        rowKey={({ id }) => id}
        empty={bank.questionCount === 0 ? noQuestions : undefined}
      />
      {doomed && <DeleteQuestionDialog question={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
