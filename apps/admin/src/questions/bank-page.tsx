import { examRules, type QuestionBank } from '@foothold/contracts';
import { Button, ButtonLink, Cluster } from '@foothold/ui';
import { Download, Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { countOf } from '../shared/count-of';
import { EmptyBankDialog, RenameDialog } from './bank-dialogs';
import { RegradeNotice, SmallExamNotice } from './bank-notices';
import { ExportDialog } from './files/export-dialog';
import { QuestionImportDialog } from './files/question-import-dialog';
import { banksPath, newQuestionPath } from './paths';
import { QuestionList } from './question-list';
import { WithBank } from './with-bank';

const dialogs = {
  import: QuestionImportDialog,
  export: ExportDialog,
  rename: RenameDialog,
  empty: EmptyBankDialog,
};

export function BankPage() {
  return (
    <WithBank>
      {(bank, { correctionCount }) => <Bank key={bank.id} {...{ bank, correctionCount }} />}
    </WithBank>
  );
}

function describe({ module, questionCount }: QuestionBank) {
  const count = countOf(questionCount, 'question');
  return module
    ? `${count}, asked in order. The mini quiz of ${module.title}; its answers are public.`
    : `${count}. Each attempt draws up to ${examRules.questionCount} of them at random.`;
}

function Bank({ bank, correctionCount }: { bank: QuestionBank; correctionCount: number }) {
  const [opened, open] = useState<keyof typeof dialogs>();
  const OpenDialog = opened && dialogs[opened];
  const isEmpty = bank.questionCount === 0;

  const actions = (
    <>
      <Button variant="secondary" onClick={() => open('import')}>
        <Upload />
        Import
      </Button>
      <Button variant="secondary" disabled={isEmpty} onClick={() => open('export')}>
        <Download />
        Export
      </Button>
      <ButtonLink to={newQuestionPath(bank.id)}>
        <Plus />
        Add a question
      </ButtonLink>
    </>
  );

  return (
    <AdminPage
      eyebrow={<Link to={banksPath}>Questions</Link>}
      title={bank.title}
      description={describe(bank)}
      actions={actions}
    >
      {!bank.module && <RegradeNotice correctionCount={correctionCount} />}
      <SmallExamNotice {...bank} />
      <QuestionList bank={bank} />
      <Cluster>
        {bank.module && (
          <Button variant="secondary" size="sm" onClick={() => open('rename')}>
            Rename this quiz
          </Button>
        )}
        <Button variant="secondary" size="sm" disabled={isEmpty} onClick={() => open('empty')}>
          Delete all questions
        </Button>
      </Cluster>
      {OpenDialog && <OpenDialog bank={bank} onClose={() => open(undefined)} />}
    </AdminPage>
  );
}
