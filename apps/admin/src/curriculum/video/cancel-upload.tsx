import { messageOf } from '@foothold/api-client';
import { api } from '@foothold/session';
import { Button, ConfirmDialog, Text } from '@foothold/ui';
import { useState } from 'react';
import { useChange } from '../../shared/use-change';
import { stopTransfer } from './transfers';

export function useCancelUpload(chapterId: number) {
  return useChange(async () => {
    await api('DELETE /api/course/admin/chapters/:id/video/upload', { params: { id: chapterId } });
    stopTransfer(chapterId);
  });
}

export function CancelUpload({ chapterId }: { chapterId: number }) {
  const [isAsking, setAsking] = useState(false);
  const cancel = useCancelUpload(chapterId);

  return (
    <div>
      <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
        Cancel upload
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Cancel this upload?"
        confirmLabel="Discard it"
        cancelLabel="Keep it"
        tone="danger"
        pending={cancel.isPending}
        error={cancel.error && messageOf(cancel.error)}
        onConfirm={() => cancel.mutate()}
        onClose={() => setAsking(false)}
      >
        <Text>What has been sent is deleted. The chapter stays as it is.</Text>
      </ConfirmDialog>
    </div>
  );
}
