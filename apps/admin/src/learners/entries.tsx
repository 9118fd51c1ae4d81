import { Text } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './entries.module.css';

export function Entries({ empty, children }: { empty?: string; children: ReactNode }) {
  if (Array.isArray(children) && children.length === 0) {
    return (
      <Text size="sm" tone="muted">
        {empty}
      </Text>
    );
  }
  return <ul className={styles.entries}>{children}</ul>;
}

interface EntryProps {
  title: ReactNode;
  detail?: ReactNode;
  /** A badge or a button, at the end of the row. */
  children?: ReactNode;
}

export function Entry({ title, detail, children }: EntryProps) {
  return (
    <li>
      <div>
        {title}
        <Text size="xs" tone="muted">
          {detail}
        </Text>
      </div>
      {children && <div className={styles.entryEnd}>{children}</div>}
    </li>
  );
}
