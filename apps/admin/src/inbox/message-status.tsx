import type { ContactStatus } from '@foothold/contracts';
import { Badge } from '@foothold/ui';

export const statusLabels = { open: 'Open', answered: 'Answered', closed: 'Closed' };
const tones = { open: 'warning', answered: 'success', closed: 'neutral' } as const;

export function MessageStatus({ status }: { status: ContactStatus }) {
  return <Badge tone={tones[status]}>{statusLabels[status]}</Badge>;
}
