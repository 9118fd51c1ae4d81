import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './bar-list.module.css';

export interface Bar {
  key: string | number;
  label: ReactNode;
  figure: string;
  note?: ReactNode;
  value: number;
  /** A part of `value`, drawn brighter. All of it by default. */
  highlight?: number;
}

const mostInOneColumn = 8;

/** Horizontal bars on one scale. Their text says everything, so screen readers skip the drawing. */
export function BarList({ bars }: { bars: Bar[] }) {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  const widthOf = (value: number) => `${(value / longest) * 100}%`;

  return (
    <ol className={clsx(styles.list, bars.length > mostInOneColumn && styles.long)}>
      {bars.map(({ key, label, figure, note, value, highlight = value }) => (
        <li key={key} className={styles.bar}>
          <span>{label}</span> <span className={styles.figure}>{figure}</span>{' '}
          <svg aria-hidden="true">
            <rect width="100%" height="100%" rx={4} className={styles.track} />
            <rect width={widthOf(value)} height="100%" rx={4} className={styles.value} />
            <rect width={widthOf(highlight)} height="100%" rx={4} />
          </svg>
          {note && <span className={styles.note}>{note}</span>}
        </li>
      ))}
    </ol>
  );
}
