import { clsx } from 'clsx';
import { DEFAULT_BRAND_NAME } from './default-brand-name';
import styles from './logo.module.css';

export interface LogoProps {
  name?: string;
  className?: string;
}

/** The mark is an F built from ledges, with a cursor waiting on the lowest. */
export function Logo({ name = DEFAULT_BRAND_NAME, className }: LogoProps) {
  return (
    <span className={clsx(styles.logo, className)}>
      <svg className={styles.mark} viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
        <path d="M3 22V7l5-5h14l-5 5H8v3h9l-5 5H8v7z" fill="currentColor" />
        <path className={styles.cursor} d="M12 19h9v3h-9z" />
      </svg>
      <span className={styles.name}>{name}</span>
    </span>
  );
}
