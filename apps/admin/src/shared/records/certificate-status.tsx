import { Badge } from '@foothold/ui';

export function CertificateStatus({ isRevoked }: { isRevoked: boolean }) {
  return isRevoked ? <Badge tone="danger">Revoked</Badge> : <Badge tone="success">Valid</Badge>;
}
