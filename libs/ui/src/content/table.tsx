import { clsx } from 'clsx';
import type { Key, ReactNode } from 'react';
import { VisuallyHidden } from '../layout/visually-hidden';
import hidden from '../layout/visually-hidden.module.css';
import styles from './table.module.css';

export interface TableColumn<Row> {
  /** Unique within the table. */
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'start' | 'end';
  /** For numbers, codes and ids. */
  mono?: boolean;
  /** For a column of buttons: only screen readers get its header. */
  hideHeader?: boolean;
}

export interface TableProps<Row> {
  /** The table's name for screen readers. */
  caption: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** Shown in place of a table without rows. */
  empty?: ReactNode;
  className?: string;
}

/** On a phone, each row becomes a block: its first value as a heading, then the rest with labels. */
export function Table<Row>({ caption, columns, rows, rowKey, empty, className }: TableProps<Row>) {
  if (rows.length === 0 && empty) return empty;

  return (
    <div className={clsx(styles.frame, className)}>
      <table className={styles.table}>
        <caption className={hidden.text}>{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }) => (
              <th key={header} scope="col" className={clsx(align === 'end' && styles.end)}>
                {hideHeader ? <VisuallyHidden>{header}</VisuallyHidden> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, cell, align, mono, hideHeader }, index) => (
                <td
                  key={header}
                  data-label={hideHeader || index === 0 ? undefined : header}
                  className={clsx(align === 'end' && styles.end, mono && styles.mono)}
                >
                  <div className={styles.value}>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
