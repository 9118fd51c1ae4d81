import { messageOf } from '@foothold/api-client';
import { session } from '@foothold/session';
import { Button, ButtonLink, Cluster, Dialog } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';

export function AccountActions({ className }: { className?: string }) {
  // The shell's guard takes whoever is logged out to /auth.
  const logOut = useMutation({ mutationFn: () => session.logOut() });

  return (
    <Cluster gap={1} justify="between" className={className}>
      <ButtonLink to="/" variant="ghost" size="sm">
        View site
      </ButtonLink>
      <ButtonLink to="/profile" variant="ghost" size="sm">
        Profile
      </ButtonLink>
      <Button variant="ghost" size="sm" pending={logOut.isPending} onClick={() => logOut.mutate()}>
        Log out
      </Button>
      <Dialog
        open={logOut.isError}
        title="You are still logged in"
        description={messageOf(logOut.error)}
        lightDismiss
        onClose={logOut.reset}
      />
    </Cluster>
  );
}
