import { messageOf } from '@foothold/api-client';
import { examBankId, type KeyCorrection } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Button, ConfirmDialog, QuestionText, Stack, Table, type TableColumn } from '@foothold/ui';
import { useState } from 'react';
import { Link } from 'react-router';
import { useChange } from '../../shared/use-change';
import { excerptOf } from '../excerpt-of';
import { questionPath } from '../paths';
import styles from '../questions.module.css';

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
];

export function CorrectionList({ corrections }: { corrections: KeyCorrection[] }) {
  const [chosen, choose] = useState<KeyCorrection>();
  const actions: TableColumn<KeyCorrection> = {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (correction) => (
      <Button
        variant="secondary"
        size="sm"
        className={styles.figure}
        onClick={() => choose(correction)}
      >
        Leave out
      </Button>
    ),
  };

  return (
    <Stack as="section" gap={3}>
      <h2>Corrected answers</h2>
      <Table
        caption="Corrected answers"
        columns={[...columns, actions]}
        rows={corrections}
        rowKey={({ revision }) => revision}
      />
      {chosen && <LeaveOutDialog correction={chosen} onClose={() => choose(undefined)} />}
    </Stack>
  );
}

function LeaveOutDialog({
  correction,
  onClose,
}: {
  correction: KeyCorrection;
  onClose: () => void;
}) {
  const params = { revision: correction.revision };
  const { mutate, isPending, error } = useChange(
    () => api('DELETE /api/course/admin/exam/corrections/:revision', { params }),
    onClose,
  );

  return (
    <ConfirmDialog
      open
      title="Leave this out of the regrade?"
      description="Earlier attempts keep their marks for it, and it is not offered again. Choose this if you rewrote the question, and the old answer was right for the old wording."
      confirmLabel="Keep the old marks"
      pending={isPending}
      error={error && messageOf(error)}
      onConfirm={() => mutate()}
      onClose={onClose}
    />
  );
}
