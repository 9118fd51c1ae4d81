import { messageOf } from '@foothold/api-client';
import { Button, ConfirmDialog, type ButtonProps } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';

interface DeleteAndLeaveProps extends Pick<ButtonProps, 'size'> {
  question: string;
  effect: string;
  remove: () => Promise<unknown>;
  thenTo: string;
}

/** A button that asks, deletes what the page shows, and goes elsewhere. */
export function DeleteAndLeave({ question, effect, remove, thenTo, size }: DeleteAndLeaveProps) {
  const [isAsking, setAsking] = useState(false);
  const navigate = useNavigate();
  const removal = useMutation({
    mutationFn: remove,
    onSuccess: () => navigate(thenTo, { replace: true }),
  });

  return (
    <>
      <Button variant="ghost" size={size} onClick={() => setAsking(true)}>
        Delete
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={question}
        description={effect}
        confirmLabel="Delete for good"
        tone="danger"
        pending={removal.isPending}
        error={removal.error && messageOf(removal.error)}
        onConfirm={() => removal.mutate()}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
