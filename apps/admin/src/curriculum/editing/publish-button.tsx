import { messageOf } from '@foothold/api-client';
import { api } from '@foothold/session';
import { Button, Text, type ButtonProps } from '@foothold/ui';
import { ConfirmButton } from './confirm-button';
import { useSharedChange } from './use-shared-change';

interface PublishButtonProps extends Pick<ButtonProps, 'size' | 'disabled'> {
  kind: 'modules' | 'chapters';
  item: { id: number; title: string; isPublished: boolean };
}

export function PublishButton({ kind, item, size, disabled }: PublishButtonProps) {
  const params = { id: item.id };
  const subject = `“${item.title}”`;
  const publish = useSharedChange(() =>
    api(`POST /api/course/admin/${kind}/:id/publish`, { params }),
  );

  if (item.isPublished) {
    return (
      <ConfirmButton
        size={size}
        verb="Unpublish"
        subject={subject}
        consequence="Learners and visitors stop seeing it. Their progress is kept for when you publish it again, and certificates are not affected."
        action={() => api(`POST /api/course/admin/${kind}/:id/unpublish`, { params })}
      />
    );
  }
  return (
    <>
      <Button
        size={size}
        disabled={disabled}
        aria-label={`Publish ${subject}`}
        pending={publish.isPending}
        onClick={() => publish.mutate()}
      >
        Publish
      </Button>
      {publish.error && (
        <Text role="alert" size="sm" tone="danger">
          {messageOf(publish.error)}
        </Text>
      )}
    </>
  );
}
