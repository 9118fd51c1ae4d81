import { Cluster, type TableColumn } from '@foothold/ui';
import type { ReactNode } from 'react';
import styles from './searchable-list.module.css';

export function actionsColumn<Row>(buttons: (row: Row) => ReactNode): TableColumn<Row> {
  return {
    header: 'Actions',
    hideHeader: true,
    align: 'end',
    cell: (row) => (
      <Cluster gap={2} justify="end" className={styles.actions}>
        {buttons(row)}
      </Cluster>
    ),
  };
}
