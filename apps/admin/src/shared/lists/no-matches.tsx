import { EmptyState } from '@foothold/ui';
import { SearchX } from 'lucide-react';

export function NoMatches({ search }: { search: string }) {
  return <EmptyState icon={<SearchX />} title={`Nothing matches “${search}”`} />;
}
