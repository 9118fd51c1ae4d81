import { EmptyState } from '@foothold/ui';
import { Signpost } from 'lucide-react';
import { AdminPage } from './admin-page';

export function NotFound() {
  return (
    <EmptyState
      icon={<Signpost />}
      title="There is nothing here"
      description="It may have been deleted, or the address may be mistyped."
    />
  );
}

export function NotFoundPage() {
  return (
    <AdminPage parent={{ to: '/admin', label: 'Overview' }} title="Not found">
      <NotFound />
    </AdminPage>
  );
}
