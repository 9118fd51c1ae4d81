import { questionLimits, type QuestionFormat, type QuestionImport } from '@foothold/contracts';
import { api } from '@foothold/session';
import { DownloadButton, Select } from '@foothold/ui';
import { useState } from 'react';
import { countOf } from '../../shared/count-of';
import { ImportDialog } from '../../shared/import-dialog';
import type { BankDialogProps } from '../bank-dialogs';
import { countActions, ImportPreview } from './import-preview';

const { examQuestions, quizQuestions, fileMegabytes } = questionLimits;

const exampleCsv = [
  'Question,Option A,Option B,Option C,Option D,Correct answer,Explanation',
  'Which port does SSH use by default?,21,22,80,443,B,An SSH server listens on port 22.',
  'HTTPS hides which site you connect to.,True,False,,,B,The network still sees its address.',
].join('\r\n');

function confirmLabel(report: QuestionImport) {
  const { create, update } = countActions(report);
  return create + update > 0 ? `Import ${countOf(create + update, 'question')}` : undefined;
}

function outcome(report: QuestionImport) {
  const { create, update } = countActions(report);
  return `Added ${countOf(create, 'question')}${update > 0 ? ` and changed ${update}` : ''}.`;
}

export function QuestionImportDialog({ bank, onClose }: BankDialogProps) {
  const [format, setFormat] = useState<QuestionFormat | ''>('');
  const limit = countOf(bank.module ? quizQuestions : examQuestions, 'question');

  const send = (file: File, dryRun: boolean) =>
    api('POST /api/course/admin/questions/import', {
      query: { bank: bank.id, format: format || undefined, dryRun },
      body: file,
      timeoutMs: 120_000,
    });

  return (
    <ImportDialog
      title={`Import into ${bank.title}`}
      description="You will see what the file holds before anything is saved."
      accept=".csv,.tsv,.txt,.gift,.aiken"
      hint={`A spreadsheet saved as CSV, or Moodle’s GIFT or Aiken. Up to ${limit} and ${fileMegabytes} MB.`}
      maxBytes={fileMegabytes * 1e6}
      optionsKey={format}
      preview={(report) => <ImportPreview {...report} />}
      {...{ send, confirmLabel, outcome, onClose }}
    >
      <Select
        label="Format"
        value={format}
        onChange={({ target }) => setFormat(target.value as QuestionFormat | '')}
      >
        <option value="">Work it out from the file</option>
        <option value="csv">CSV</option>
        <option value="gift">GIFT</option>
        <option value="aiken">Aiken</option>
      </Select>
      <DownloadButton
        size="sm"
        filename="example-questions.csv"
        load={() => Promise.resolve(new Blob([exampleCsv]))}
      >
        Example spreadsheet
      </DownloadButton>
    </ImportDialog>
  );
}
