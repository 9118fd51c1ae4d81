import { hasErrorCode, messageOf } from '@foothold/api-client';
import {
  examBankId,
  type AdminQuestion,
  type QuestionBanks,
  type QuestionFields,
} from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, ButtonLink, Cluster, Stack } from '@foothold/ui';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useChange } from '../../shared/use-change';
import { RegradeNotice } from '../bank-notices';
import { bankPath } from '../paths';
import { ChoiceShares } from './choice-shares';
import { draftOf } from './question-draft';
import { QuestionForm } from './question-form';
import { QuestionPreview } from './question-preview';

interface EditQuestionProps {
  latest: AdminQuestion;
  banks: QuestionBanks;
  reload: () => unknown;
}

export function EditQuestion({ latest, banks, reload }: EditQuestionProps) {
  const form = useForm({ defaultValues: draftOf(latest) });
  // What the form was filled from. A refresh must not move it, or it would hide another's change.
  const [revision, setRevision] = useState(latest.revision);

  function startFrom(question: AdminQuestion) {
    form.reset(draftOf(question));
    setRevision(question.revision);
  }

  const save = useChange(async (body: QuestionFields & { revision: string }) => {
    try {
      return await api('PUT /api/course/admin/questions/:id', { params: { id: latest.id }, body });
    } catch (error) {
      if (hasErrorCode(error, 'QUESTION_CHANGED')) await reload();
      throw error;
    }
  }, startFrom);

  const isOutdated = latest.revision !== revision && !save.isPending;
  const isSaved = save.isSuccess && !form.formState.isDirty && !isOutdated;

  function takeTheirs() {
    save.reset();
    startFrom(latest);
  }

  return (
    <QuestionForm
      form={form}
      chapters={banks.chapters}
      aside={<ChoiceShares {...latest} />}
      onSubmit={(fields) => {
        // Their version is on show, and the button says that it will be replaced.
        save.mutate({ ...fields, revision: isOutdated ? latest.revision : revision });
      }}
    >
      {isOutdated && <OtherVersion question={latest} onTake={takeTheirs} />}
      {save.error && !(isOutdated && hasErrorCode(save.error, 'QUESTION_CHANGED')) && (
        <Alert tone="danger">{messageOf(save.error)}</Alert>
      )}
      {isSaved && <Alert tone="success">The question is saved.</Alert>}
      {isSaved && latest.bank === examBankId && <RegradeNotice {...banks} />}
      <Cluster justify="end">
        <ButtonLink to={bankPath(latest.bank)} variant="secondary">
          Back to the list
        </ButtonLink>
        <Button type="submit" variant={isOutdated ? 'danger' : 'primary'} pending={save.isPending}>
          {isOutdated ? 'Replace theirs with mine' : 'Save question'}
        </Button>
      </Cluster>
    </QuestionForm>
  );
}

function OtherVersion({ question, onTake }: { question: AdminQuestion; onTake: () => void }) {
  const action = (
    <Button variant="secondary" size="sm" onClick={onTake}>
      Drop mine and edit theirs
    </Button>
  );
  return (
    <Alert tone="warning" title="Someone else has changed this question" action={action}>
      <Stack gap={3}>
        <p>What you typed is still above, and is not saved. This is their version:</p>
        <QuestionPreview {...question} />
      </Stack>
    </Alert>
  );
}
