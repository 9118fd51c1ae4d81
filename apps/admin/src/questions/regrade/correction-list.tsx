import { examBankId, type KeyCorrection } from '@foothold/contracts';
import { api } from '@foothold/session';
import { QuestionText, Stack, Table, type TableColumn } from '@foothold/ui';
import { Link } from 'react-router';
import { ChangeButton } from '../../shared/actions/change-button';
import { actionsColumn } from '../../shared/lists/actions-column';
import { excerptOf } from '../excerpt-of';
import { questionPath } from '../paths';

const excerpt = (text: string) => <QuestionText>{excerptOf(text)}</QuestionText>;

const columns: TableColumn<KeyCorrection>[] = [
  {
    header: 'As it was asked',
    cell: ({ questionId, question }) => (
      <Link to={questionPath(examBankId, questionId)}>{excerpt(question)}</Link>
    ),
  },
  { header: 'Was right', cell: ({ formerAnswer }) => excerpt(formerAnswer) },
  { header: 'Now right', cell: ({ correctAnswer }) => excerpt(correctAnswer) },
  actionsColumn(({ revision }) => (
    <ChangeButton
      label="Leave out"
      confirm={{
        question: 'Leave this out of the regrade?',
        effect:
          'Earlier attempts keep their marks for it, and it is not offered again. Choose this if you rewrote the question, and the old answer was right for the old wording.',
        label: 'Keep the old marks',
        tone: 'primary',
      }}
      action={() =>
        api('DELETE /api/course/admin/exam/corrections/:revision', { params: { revision } })
      }
    />
  )),
];

export function CorrectionList({ corrections }: { corrections: KeyCorrection[] }) {
  return (
    <Stack as="section" gap={3}>
      <h2>Corrected answers</h2>
      <Table
        caption="Corrected answers"
        columns={columns}
        rows={corrections}
        rowKey={({ revision }) => revision}
      />
    </Stack>
  );
}
