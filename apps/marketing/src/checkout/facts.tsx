import type { ReactNode } from 'react';
import styles from './facts.module.css';

type Fact = [name: string, value: ReactNode];

interface FactsProps {
  /** Empty entries are left out. */
  facts: (Fact | false | null | '')[];
  total: Fact;
}

/** The lines of a bill. */
export function Facts({ facts, total }: FactsProps) {
  const lines = [...facts, total].filter((fact) => Array.isArray(fact));
  return (
    <dl className={styles.facts}>
      {lines.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
