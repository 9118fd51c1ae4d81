import { Cluster } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './badges.module.css';

/** Several badges, which follow the alignment of the text around them. */
export function Badges({ children }: { children: ReactNode }) {
  return (
    <Cluster gap={1} className={styles.badges}>
      {children}
    </Cluster>
  );
}
