import { cpus, totalmem } from 'node:os';
import { meetsTarget, type Figure } from './benchmark';

export function formatNumber(value: number): string {
  const precision = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', precision);
}

export function describeMachine(): string {
  const cores = cpus();
  const gibibytes = Math.round(totalmem() / 2 ** 30);
  return `${cores.length} cores (${cores[0]?.model}), ${gibibytes} GiB, Node ${process.version}`;
}

function describeTarget(figure: Figure): string {
  const { target } = figure;
  if (!target) return '';
  const bound = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  return `${bound}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
}

export function describeFigures(figures: Figure[]): string {
  const nameWidth = Math.max(...figures.map(({ name }) => name.length));

  function describe(figure: Figure) {
    const { name, value, unit = '', note = '' } = figure;
    const columns = [
      name.padEnd(nameWidth),
      `${formatNumber(value).padStart(7)} ${unit.padEnd(4)}`,
      describeTarget(figure).padEnd(14),
      note,
    ];
    return `  ${columns.join('  ')}`.trimEnd();
  }

  return figures.map(describe).join('\n');
}
