import { messageOf } from '@foothold/api-client';
import { api } from '@foothold/session';
import { Checkbox } from '@foothold/ui';
import { useDiscussionChange } from './use-discussion-change';

export function ReplyMailChoice({ isOn }: { isOn: boolean }) {
  const { mutate, isPending, variables, error } = useDiscussionChange((wantsReplyMail: boolean) =>
    api('PUT /api/course/discussion/reply-mail', { body: { wantsReplyMail } }),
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
