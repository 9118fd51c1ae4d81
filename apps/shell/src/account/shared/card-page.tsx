import { Card, PageFrame, PageHeader, Stack, usePageTitle } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './card-page.module.css';

interface CardPageProps {
  title: string;
  description?: ReactNode;
  /** A way to another page, under the card. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A page with one short task. */
export function CardPage({ title, description, footer, children }: CardPageProps) {
  usePageTitle(title);
  return (
    <PageFrame width="narrow" className={styles.page}>
      <Stack gap={6}>
        <PageHeader title={title} description={description} />
        <Card>
          <Stack gap={5}>{children}</Stack>
        </Card>
        {footer && <div className={styles.footer}>{footer}</div>}
      </Stack>
    </PageFrame>
  );
}
