import { ButtonLink, Cluster } from '@foothold/ui';
import { ArrowLeft } from 'lucide-react';

export function BackLink() {
  return (
    <Cluster>
      <ButtonLink to="/admin/curriculum" variant="secondary" size="sm">
        <ArrowLeft />
        All modules
      </ButtonLink>
    </Cluster>
  );
}
