import { Button, TextField } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { Failure } from './failure';
import { requiredText } from './field-rules';
import { Form } from './form';

interface TotpFormProps {
  submitLabel: string;
  takesRecoveryCode?: boolean;
  send: (totp: string) => Promise<unknown>;
}

/** Asks for the code of an authenticator app. */
export function TotpForm({ submitLabel, takesRecoveryCode = false, send }: TotpFormProps) {
  const { register, handleSubmit, setFocus, formState } = useForm<{ totp: string }>();
  const sending = useMutation({ mutationFn: send });
  useEffect(() => setFocus('totp'), [setFocus]);

  return (
    <Form onSubmit={handleSubmit(({ totp }) => sending.mutate(totp.replace(/\s/g, '')))}>
      <TextField
        label="Authenticator code"
        hint={takesRecoveryCode && 'Without your app, enter one of your recovery codes.'}
        mono
        inputMode={takesRecoveryCode ? 'text' : 'numeric'}
        autoComplete="one-time-code"
        autoCapitalize="none"
        error={formState.errors.totp?.message}
        {...register('totp', requiredText('Please enter the code.'))}
      />
      <Failure error={sending.error} />
      <Button type="submit" pending={sending.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
