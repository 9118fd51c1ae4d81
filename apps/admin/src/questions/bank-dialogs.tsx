import { messageOf } from '@foothold/api-client';
import type { QuestionBank } from '@foothold/contracts';
import { api } from '@foothold/session';
import { ConfirmDialog, TextField } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import { countOf } from '../shared/count-of';
import { FormDialog } from '../shared/form-dialog';
import { useChange } from '../shared/use-change';

export interface BankDialogProps {
  bank: QuestionBank;
  onClose: () => void;
}

export function RenameDialog({ bank, onClose }: BankDialogProps) {
  const { register, handleSubmit, formState } = useForm({ defaultValues: { title: bank.title } });
  const change = useChange(
    (body: { title: string }) =>
      api('PATCH /api/course/admin/question-banks/:bank', { params: { bank: bank.id }, body }),
    onClose,
  );

  return (
    <FormDialog
      title="Rename this quiz"
      submitLabel="Rename"
      change={change}
      onSubmit={handleSubmit((body) => change.mutate(body))}
      onClose={onClose}
    >
      <TextField
        label="Title"
        required
        maxLength={200}
        error={formState.errors.title?.message}
        {...register('title', { required: 'Enter a title.' })}
      />
    </FormDialog>
  );
}

export function EmptyBankDialog({ bank, onClose }: BankDialogProps) {
  const { mutate, isPending, error } = useChange(
    () =>
      api('DELETE /api/course/admin/question-banks/:bank/questions', { params: { bank: bank.id } }),
    onClose,
  );
  const effect = bank.module ? 'The quiz is hidden' : 'The exam is closed';

  return (
    <ConfirmDialog
      open
      title={`Delete ${countOf(bank.questionCount, 'question')}?`}
      description={`${effect} until you add others. Scores and certificates stay. This cannot be undone, so export the questions first if you may want them back.`}
      confirmLabel="Delete all"
      tone="danger"
      pending={isPending}
      error={error && messageOf(error)}
      onConfirm={() => mutate()}
      onClose={onClose}
    />
  );
}
