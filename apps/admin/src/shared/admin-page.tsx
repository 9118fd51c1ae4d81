import { PageHeader, Stack, usePageTitle, type PageHeaderProps } from '@foothold/ui';
import type { ReactNode } from 'react';

type AdminPageProps = PageHeaderProps & { title: string; children: ReactNode };

export function AdminPage({ children, ...header }: AdminPageProps) {
  usePageTitle(`${header.title} · Admin`);
  return (
    <Stack gap={6}>
      <PageHeader {...header} />
      {children}
    </Stack>
  );
}
