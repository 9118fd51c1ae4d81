import { PasswordField } from '@foothold/ui';
import { useFormContext } from 'react-hook-form';
import { newPasswordHint, newPasswordRules } from './field-rules';

export interface NewPasswordValues {
  newPassword: string;
  confirmation: string;
}

/** A new password, typed twice, for the surrounding `FormProvider`. */
export function NewPasswordFields() {
  const { register, formState } = useFormContext<NewPasswordValues>();
  return (
    <>
      <PasswordField
        label="New password"
        autoComplete="new-password"
        hint={newPasswordHint}
        error={formState.errors.newPassword?.message}
        {...register('newPassword', newPasswordRules)}
      />
      <PasswordField
        label="Confirm new password"
        autoComplete="new-password"
        error={formState.errors.confirmation?.message}
        {...register('confirmation', {
          validate: (again, { newPassword }) => again === newPassword || 'Passwords do not match',
        })}
      />
    </>
  );
}
