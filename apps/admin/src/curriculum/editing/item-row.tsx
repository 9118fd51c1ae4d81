import { Cluster } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './item-row.module.css';

/** A track, module or chapter: its words, with its buttons beside them or, on a phone, below. */
export function ItemRow({ actions, children }: { actions: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.row}>
      <div className={styles.words}>{children}</div>
      <Cluster gap={2}>{actions}</Cluster>
    </div>
  );
}
