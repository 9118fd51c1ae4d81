import { messageOf } from '@foothold/api-client';
import { inboxMaxLengths, type Conversation } from '@foothold/contracts';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { Alert, Button, Cluster, Stack, TextArea } from '@foothold/ui';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../shared/forms/text-rules';
import { useUnsavedWarning } from '../shared/forms/use-unsaved-warning';

export function ReplyForm({ id, email, replyTo }: Conversation) {
  const { register, handleSubmit, reset, formState } = useForm({ defaultValues: { text: '' } });
  // The same words keep the same id, so trying again after a lost answer mails them only once.
  const [replyId, setReplyId] = useState(() => crypto.randomUUID());
  const onChange = () => setReplyId(crypto.randomUUID());
  useUnsavedWarning(formState.isDirty);

  const sending = useChange(
    (text: string) =>
      api('POST /api/auth/admin/messages/:id/replies', { params: { id }, body: { replyId, text } }),
    { onDone: () => reset() },
  );

  return (
    <form noValidate onSubmit={handleSubmit(({ text }) => sending.mutate(text))}>
      <Stack>
        <TextArea
          label="Your reply"
          hint={`Mailed to ${email}, an address that nobody has verified. An answer comes to ${replyTo}.`}
          rows={7}
          dir="auto"
          readOnly={sending.isPending}
          error={formState.errors.text?.message}
          {...register('text', { ...textRules(inboxMaxLengths.reply), onChange })}
        />
        {sending.error && <Alert tone="danger">{messageOf(sending.error)}</Alert>}
        {sending.isSuccess && !formState.isDirty && (
          <Alert tone="success">Your reply is on its way.</Alert>
        )}
        <Cluster justify="end">
          <Button type="submit" pending={sending.isPending}>
            Send reply
          </Button>
        </Cluster>
      </Stack>
    </form>
  );
}
