import { messageOf } from '@foothold/api-client';
import type { ListedQuestion } from '@foothold/contracts';
import { api } from '@foothold/session';
import { ConfirmDialog, QuestionText } from '@foothold/ui';
import { useChange } from '../shared/use-change';
import { excerptOf } from './excerpt-of';

interface DeleteQuestionDialogProps {
  question: ListedQuestion;
  onClose: () => void;
}

export function DeleteQuestionDialog({ question, onClose }: DeleteQuestionDialogProps) {
  const { mutate, isPending, error } = useChange(
    () => api('DELETE /api/course/admin/questions/:id', { params: { id: question.id } }),
    onClose,
  );

  return (
    <ConfirmDialog
      open
      title="Delete this question?"
      description="It will not be asked again. Scores stay as they are, and cannot be regraded for it afterwards."
      confirmLabel="Delete question"
      tone="danger"
      pending={isPending}
      error={error && messageOf(error)}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <p>
        <QuestionText>{excerptOf(question.question)}</QuestionText>
      </p>
    </ConfirmDialog>
  );
}
