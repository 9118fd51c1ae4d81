import { Alert, Button } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { Bot } from 'lucide-react';
import { createContext, use } from 'react';

/** Opens the tutor's panel. It rejects if the panel's code cannot be fetched. */
export const OpenTutor = createContext<() => Promise<void>>(() => Promise.resolve());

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
