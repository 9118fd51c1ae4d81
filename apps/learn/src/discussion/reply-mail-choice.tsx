import { messageOf } from '@foothold/api-client';
import { useChange } from '@foothold/query';
import { api } from '@foothold/session';
import { Checkbox } from '@foothold/ui';
import { discussionKey } from './discussion-key';

export function ReplyMailChoice({ isOn }: { isOn: boolean }) {
  const { mutate, isPending, variables, error } = useChange(
    (wantsReplyMail: boolean) =>
      api('PUT /api/course/discussion/reply-mail', { body: { wantsReplyMail } }),
    { reloads: discussionKey },
  );
  return (
    <Checkbox
      label="Email me about replies"
      hint="In topics where you have posted."
      checked={isPending ? variables : isOn}
      error={error && messageOf(error)}
      onChange={({ target }) => mutate(target.checked)}
    />
  );
}
