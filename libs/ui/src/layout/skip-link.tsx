import { clsx } from 'clsx';
import styles from './skip-link.module.css';

export interface SkipLinkProps {
  targetId?: string;
  className?: string;
}

export function SkipLink({ targetId = 'main', className }: SkipLinkProps) {
  return (
    <a href={`#${targetId}`} className={clsx(styles.link, className)}>
      Skip to content
    </a>
  );
}
