import { hasErrorCode, publicApi } from '@foothold/api-client';
import { session } from '@foothold/session';
import { Alert, Button, ButtonLink, Text } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { CardPage } from '../shared/card-page';
import { Failure } from '../shared/failure';
import { Form } from '../shared/form';
import { NewPasswordFields, type NewPasswordValues } from '../shared/new-password-fields';

const redirectDelayMs = 3000;

export function ResetPasswordPage() {
  const [query] = useSearchParams();
  const token = query.get('token');
  return (
    <CardPage title="Choose a new password" footer={<Link to="/auth">Back to Login</Link>}>
      {token ? <ResetForm token={token} /> : <DeadLink reason="This link is incomplete." />}
    </CardPage>
  );
}

function ResetForm({ token }: { token: string }) {
  const form = useForm<NewPasswordValues>();
  const resetting = useMutation({
    mutationFn: ({ newPassword }: NewPasswordValues) =>
      publicApi('POST /api/auth/reset-password', { body: { token, newPassword } }),
    // The server has ended every session, and a browser that seemed logged in would skip the login.
    onSuccess: session.forget,
  });

  if (resetting.data) return <Done message={resetting.data.message} />;
  if (hasErrorCode(resetting.error, 'LINK_SPENT')) {
    return <DeadLink reason={resetting.error.message} />;
  }
  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit((values) => resetting.mutate(values))}>
        <NewPasswordFields />
        <Failure error={resetting.error} />
        <Button type="submit" pending={resetting.isPending}>
          Reset Password
        </Button>
      </Form>
    </FormProvider>
  );
}

function DeadLink({ reason }: { reason: string }) {
  return (
    <>
      <Alert tone="danger">{reason}</Alert>
      <ButtonLink to="/forgot-password">Ask for a new link</ButtonLink>
    </>
  );
}

function Done({ message }: { message: string }) {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate('/login', { replace: true }), redirectDelayMs);
    return () => clearTimeout(timer);
  }, [navigate]);

  return (
    <>
      <Alert tone="success">{message}</Alert>
      <Text size="sm" tone="muted">
        Taking you to the login page…
      </Text>
    </>
  );
}
