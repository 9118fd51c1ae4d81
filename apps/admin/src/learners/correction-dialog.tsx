import {
  accountProblems,
  emailMaxLength,
  errors,
  nameMaxLength,
  type Learner,
} from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { TextField } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import { FormDialog } from '../shared/forms/form-dialog';

const effectOfNewAddress =
  'A new address logs them out everywhere, and whoever reads it can take the account. Be sure that it is theirs.';

export function CorrectionDialog({ learner, onClose }: { learner: Learner; onClose: () => void }) {
  const { userId, name, email, role } = learner;
  const { register, handleSubmit, formState } = useForm({ defaultValues: { name, email } });
  const change = useChange(
    (body: Pick<Learner, 'name' | 'email'>) =>
      api('PUT /api/auth/admin/learners/:userId', { params: { userId }, body }),
    { onDone: onClose },
  );

  return (
    <FormDialog
      title="Correct name or address"
      submitLabel="Save"
      change={change}
      onSubmit={handleSubmit((body) => change.mutate(body))}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="A certificate that is already issued keeps its name. Correct that under Certificates."
        required
        maxLength={nameMaxLength}
        error={formState.errors.name?.message}
        {...register('name', { required: 'Enter a name.' })}
      />
      <TextField
        label="Email address"
        type="email"
        autoComplete="off"
        hint={role === 'admin' ? errors.ADMIN_ADDRESS.message : effectOfNewAddress}
        readOnly={role === 'admin'}
        required
        maxLength={emailMaxLength}
        error={formState.errors.email?.message}
        {...register('email', { required: accountProblems.emailMissing })}
      />
    </FormDialog>
  );
}
