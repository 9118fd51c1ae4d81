import { messageOf } from '@foothold/api-client';
import { examRules, type ExamSettings } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, Card, Checkbox, Cluster, Stack, TextField } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { AdminPage } from '../shared/admin-page';
import { changesOf } from '../shared/changes-of';
import { Loaded } from '../shared/loaded';
import { useChange } from '../shared/use-change';
import { useUnsavedWarning } from '../shared/use-unsaved-warning';
import { banksPath } from './paths';
import styles from './questions.module.css';

const { questionCount, seconds, passPercent } = examRules;

const waitRules = {
  valueAsNumber: true,
  validate: (hours: number) =>
    (Number.isInteger(hours) && hours >= 1 && hours <= 720) ||
    'Enter a whole number of hours, from 1 to 720.',
} as const;

export function ExamSettingsPage() {
  const settings = useQuery({
    queryKey: ['exam-settings'],
    queryFn: () => api('GET /api/course/admin/exam/settings'),
  });

  return (
    <AdminPage
      eyebrow={<Link to={banksPath}>Questions</Link>}
      title="Exam settings"
      description={`An attempt has ${questionCount} questions and ${seconds / 60} minutes, and ${passPercent}% is a pass. A change here does not affect attempts that have started.`}
    >
      <Loaded query={settings}>{(values) => <SettingsForm values={values} />}</Loaded>
    </AdminPage>
  );
}

function SettingsForm({ values }: { values: ExamSettings }) {
  const { register, handleSubmit, formState } = useForm({ values });
  const { errors, isDirty } = formState;
  const { mutate, isPending, isSuccess, error } = useChange((body: Partial<ExamSettings>) =>
    api('PATCH /api/course/admin/exam/settings', { body }),
  );
  useUnsavedWarning(isDirty);

  return (
    <Card className={styles.narrow}>
      <form noValidate onSubmit={handleSubmit((typed) => mutate(changesOf(values, typed)))}>
        <Stack gap={5}>
          <Checkbox
            label="Strict exam"
            hint="Learners see their score and which chapters to study, but never the right answers, and must wait before trying again. Otherwise they see each answer and can try again at once."
            {...register('isStrict')}
          />
          <TextField
            label="Hours to wait before a retake"
            hint="Applies only while the exam is strict."
            type="number"
            min={1}
            max={720}
            error={errors.retakeWaitHours?.message}
            {...register('retakeWaitHours', waitRules)}
          />
          <Checkbox
            label="Require all chapters first"
            hint="The exam opens once a learner has completed every published chapter that is not locked."
            {...register('requiresAllChapters')}
          />
          {error && <Alert tone="danger">{messageOf(error)}</Alert>}
          {isSuccess && !isDirty && <Alert tone="success">The settings are saved.</Alert>}
          <Cluster justify="end">
            <Button type="submit" pending={isPending}>
              Save settings
            </Button>
          </Cluster>
        </Stack>
      </form>
    </Card>
  );
}
