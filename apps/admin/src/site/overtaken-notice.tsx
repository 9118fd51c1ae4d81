import { Alert, Button, Cluster } from '@foothold/ui';

interface OvertakenNoticeProps {
  onKeepTheirs: () => unknown;
  onKeepMine: () => unknown;
}

export function OvertakenNotice({ onKeepTheirs, onKeepMine }: OvertakenNoticeProps) {
  const choices = (
    <Cluster gap={2}>
      <Button variant="secondary" size="sm" onClick={() => onKeepTheirs()}>
        Drop mine and show theirs
      </Button>
      <Button variant="secondary" size="sm" onClick={() => onKeepMine()}>
        Replace theirs with mine
      </Button>
    </Cluster>
  );
  return (
    <Alert tone="warning" title="Someone else saved this while you were editing" action={choices}>
      Your changes are not saved. To compare, open this page in another tab.
    </Alert>
  );
}
