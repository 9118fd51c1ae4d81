import type { AdminCertificate } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { TextField } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import { FormDialog } from '../shared/forms/form-dialog';

const actions = {
  correct: {
    label: 'Correct name',
    effect: 'keeps its ID and date. Its public page will show the former name in its history.',
  },
  revoke: {
    label: 'Revoke certificate',
    effect: 'stops verifying at once, and can no longer be downloaded. You can reinstate it later.',
  },
  reinstate: { label: 'Reinstate certificate', effect: 'verifies again at once.' },
};

export type Action = keyof typeof actions;

interface ChangeDialogProps {
  action: Action;
  certificate: AdminCertificate;
  onClose: () => void;
}

export function ChangeDialog({ action, certificate, onClose }: ChangeDialogProps) {
  const { certId, name } = certificate;
  const { label, effect } = actions[action];
  const { register, handleSubmit, formState } = useForm({ defaultValues: { name, reason: '' } });
  const change = useChange(
    (body: { name: string; reason: string }) =>
      api(`POST /api/certificates/admin/certificates/:certId/${action}`, {
        params: { certId },
        body,
      }),
    { onDone: onClose },
  );

  return (
    <FormDialog
      title={label}
      description={`The certificate of ${name} ${effect}`}
      submitLabel={label}
      tone={action === 'revoke' ? 'danger' : 'primary'}
      change={change}
      onSubmit={handleSubmit((body) => change.mutate(body))}
      onClose={onClose}
    >
      {action === 'correct' && (
        <TextField
          label="Name"
          dir="auto"
          required
          maxLength={200}
          error={formState.errors.name?.message}
          {...register('name', { required: 'Enter the name.' })}
        />
      )}
      <TextField
        label="Reason"
        hint="Never public, but included if the learner exports their data."
        required
        maxLength={500}
        error={formState.errors.reason?.message}
        {...register('reason', { required: 'Give a reason.' })}
      />
    </FormDialog>
  );
}
