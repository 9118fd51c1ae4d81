import { api } from '@foothold/session';
import { ChangeButton } from '../../shared/actions/change-button';
import { stopTransfer } from './transfers';

export async function discardUpload(chapterId: number) {
  await api('DELETE /api/course/admin/chapters/:id/video/upload', { params: { id: chapterId } });
  stopTransfer(chapterId);
}

export function DiscardUpload({ chapterId }: { chapterId: number }) {
  return (
    <div>
      <ChangeButton
        label="Discard"
        subject="this upload"
        confirm={{ effect: 'What has been sent is deleted. The chapter stays as it is.' }}
        action={() => discardUpload(chapterId)}
      />
    </div>
  );
}
