import { clsx } from 'clsx';
import { useState, type PointerEvent } from 'react';
import { axisTicks } from './axis-ticks';
import styles from './column-chart.module.css';

interface ColumnChartProps {
  label: string;
  /** The text and note of the column last pointed at are shown above the chart. */
  columns: { label: string; value: number; text: string; note: string }[];
  formatTick: (value: number) => string;
}

const percent = (share: number) => `${share * 100}%`;

/** Drawn in percentages with its text in HTML, so it fits any width and no label shrinks. */
export function ColumnChart({ label, columns, formatTick }: ColumnChartProps) {
  const [pointed, setPointed] = useState<number>();
  const shown = columns[pointed ?? -1] ?? columns.at(-1);

  const ticks = axisTicks(columns.map(({ value }) => value));
  const [top, bottom] = [Math.max(...ticks), Math.min(...ticks)];
  const depthOf = (value: number) => (top - value) / (top - bottom);
  const slot = 1 / columns.length;

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.floor((clientX - left) / width / slot));
  }

  return (
    <div role="img" aria-label={label} className={styles.chart}>
      <p className={styles.readout}>
        <span>
          {shown?.label}: <strong>{shown?.text}</strong>
        </span>
        <small>{shown?.note}</small>
      </p>
      <div className={styles.ticks}>
        {ticks.map((tick) => (
          <span key={tick}>{formatTick(tick)}</span>
        ))}
      </div>
      <svg className={styles.plot} onPointerDown={point} onPointerMove={point}>
        {ticks.map((tick) => (
          <line
            key={tick}
            x2="100%"
            y1={percent(depthOf(tick))}
            y2={percent(depthOf(tick))}
            className={clsx(tick === 0 && styles.zero)}
          />
        ))}
        {columns.map((column, index) => (
          <rect
            key={column.label}
            x={percent((index + 0.15) * slot)}
            y={percent(depthOf(Math.max(column.value, 0)))}
            width={percent(0.7 * slot)}
            height={percent(Math.abs(column.value) / (top - bottom))}
            rx={2}
            className={clsx(column.value < 0 && styles.loss, column === shown && styles.shown)}
          />
        ))}
      </svg>
      <div className={styles.range}>
        <span>{columns[0]?.label}</span>
        <span>{columns.at(-1)?.label}</span>
      </div>
    </div>
  );
}
