import type { ChapterLink, QuestionFields } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { SaveBar } from '../../shared/forms/save-bar';
import { questionPath } from '../paths';
import { blankDraft } from './question-draft';
import { QuestionForm } from './question-form';

/** Stays open after each question, since they are usually written several at a time. */
export function NewQuestion({ bank, chapters }: { bank: string; chapters: ChapterLink[] }) {
  const form = useForm({ defaultValues: blankDraft });
  const add = useChange(
    (body: QuestionFields) => api('POST /api/course/admin/questions', { query: { bank }, body }),
    { onDone: () => form.reset({ ...blankDraft, chapterId: form.getValues('chapterId') }) },
  );
  const saved = add.data && (
    <>
      <Link to={questionPath(bank, add.data.id)}>The question</Link> is added. You can write the
      next one.
    </>
  );

  return (
    <QuestionForm form={form} chapters={chapters} onSubmit={add.mutate}>
      <SaveBar label="Add question" isDirty={form.formState.isDirty} change={add} saved={saved} />
    </QuestionForm>
  );
}
