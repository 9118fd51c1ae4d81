import { api } from '@foothold/session';
import type { ButtonProps } from '@foothold/ui';
import { ChangeButton } from '../../shared/actions/change-button';

interface PublishButtonProps extends Pick<ButtonProps, 'size' | 'idle'> {
  kind: 'modules' | 'chapters';
  item: { id: number; title: string; isPublished: boolean };
}

export function PublishButton({ kind, item, size, idle }: PublishButtonProps) {
  const params = { id: item.id };
  const subject = `“${item.title}”`;

  if (item.isPublished) {
    return (
      <ChangeButton
        size={size}
        label="Unpublish"
        subject={subject}
        confirm={{
          effect:
            'Learners and visitors stop seeing it. Their progress is kept for when you publish it again, and certificates are not affected.',
        }}
        action={() => api(`POST /api/course/admin/${kind}/:id/unpublish`, { params })}
      />
    );
  }
  return (
    <ChangeButton
      {...{ size, idle, subject }}
      variant="primary"
      label="Publish"
      action={() => api(`POST /api/course/admin/${kind}/:id/publish`, { params })}
    />
  );
}
