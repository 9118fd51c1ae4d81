import { messageOf } from '@foothold/api-client';
import type { ChapterLink, QuestionFields } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, ButtonLink, Cluster } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { useChange } from '../../shared/use-change';
import { bankPath, questionPath } from '../paths';
import { blankDraft } from './question-draft';
import { QuestionForm } from './question-form';

/** Stays open after each question, since they are usually written several at a time. */
export function NewQuestion({ bank, chapters }: { bank: string; chapters: ChapterLink[] }) {
  const form = useForm({ defaultValues: blankDraft });
  const {
    mutate,
    isPending,
    error,
    data: added,
  } = useChange(
    (body: QuestionFields) => api('POST /api/course/admin/questions', { query: { bank }, body }),
    () => form.reset({ ...blankDraft, chapterId: form.getValues('chapterId') }),
  );

  return (
    <QuestionForm form={form} chapters={chapters} onSubmit={mutate}>
      {error && <Alert tone="danger">{messageOf(error)}</Alert>}
      {added && !form.formState.isDirty && (
        <Alert tone="success">
          <Link to={questionPath(bank, added.id)}>The question</Link> is added. You can write the
          next one.
        </Alert>
      )}
      <Cluster justify="end">
        <ButtonLink to={bankPath(bank)} variant="secondary">
          Back to the list
        </ButtonLink>
        <Button type="submit" pending={isPending}>
          Add question
        </Button>
      </Cluster>
    </QuestionForm>
  );
}
