import { Alert, Button } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { Bot } from 'lucide-react';
import { use } from 'react';
import { OpenTutor } from './tutor-host';

export function AskDexterButton() {
  const open = useMutation({ mutationFn: use(OpenTutor) });

  return (
    <>
      <Button variant="secondary" size="sm" pending={open.isPending} onClick={() => open.mutate()}>
        <Bot />
        Ask Dexter
      </Button>
      {open.isError && (
        <Alert tone="danger">Dexter did not open. Check your connection and try again.</Alert>
      )}
    </>
  );
}
