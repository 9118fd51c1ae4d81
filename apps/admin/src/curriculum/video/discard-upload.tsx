import { api } from '@foothold/session';
import { ConfirmButton } from '../editing/confirm-button';
import { stopTransfer } from './transfers';

export async function discardUpload(chapterId: number) {
  await api('DELETE /api/course/admin/chapters/:id/video/upload', { params: { id: chapterId } });
  stopTransfer(chapterId);
}

export function DiscardUpload({ chapterId }: { chapterId: number }) {
  return (
    <div>
      <ConfirmButton
        size="sm"
        verb="Discard"
        subject="this upload"
        consequence="What has been sent is deleted. The chapter stays as it is."
        action={() => discardUpload(chapterId)}
      />
    </div>
  );
}
