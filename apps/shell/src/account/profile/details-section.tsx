import { accountProblems, type Profile } from '@foothold/contracts';
import { api, session } from '@foothold/session';
import { Alert, Button, Cluster, TextField } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { Failure } from '../shared/failure';
import { requiredText } from '../shared/field-rules';
import { Form } from '../shared/form';
import { useRefresh } from './profile-queries';
import { Section } from './section';

export function DetailsSection({ profile: { name, email } }: { profile: Profile }) {
  const [isEditing, setIsEditing] = useState(false);
  const refresh = useRefresh();
  const { register, handleSubmit, reset, setFocus, formState } = useForm({ values: { name } });

  const saving = useMutation({
    mutationFn: (body: { name: string }) => api('PATCH /api/auth/profile', { body }),
    async onSuccess() {
      // The token carries the name to other pages. If this fails, the next renewal brings it.
      await Promise.allSettled([session.renewToken(), refresh()]);
      setIsEditing(false);
    },
  });

  function toggleEditing() {
    saving.reset();
    if (isEditing) reset();
    else setFocus('name');
    setIsEditing(!isEditing);
  }

  const save = handleSubmit((body) => {
    if (isEditing) saving.mutate(body);
  });
  return (
    <Section title="Your details" description="Write your name as you want it on your certificate.">
      <Form onSubmit={save}>
        <TextField label="Email" value={email} readOnly />
        <TextField
          label="Name"
          autoComplete="name"
          readOnly={!isEditing}
          error={formState.errors.name?.message}
          {...register('name', requiredText(accountProblems.nameMissing))}
        />
        <Failure error={saving.error} />
        {saving.isSuccess && <Alert tone="success">Profile updated successfully!</Alert>}
        <Cluster>
          {isEditing && (
            <Button type="submit" pending={saving.isPending}>
              Save
            </Button>
          )}
          <Button variant="secondary" onClick={toggleEditing}>
            {isEditing ? 'Cancel' : 'Edit Name'}
          </Button>
        </Cluster>
      </Form>
    </Section>
  );
}
