import { useEffect, useRef, type ReactNode } from 'react';
import styles from './questions.module.css';

/** Starts a step as a new page would start: at the top, with the keyboard and screen reader there. */
export function StepHeading({ children }: { children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    window.scrollTo({ top: 0 });
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <h2 ref={heading} tabIndex={-1} className={styles.heading}>
      {children}
    </h2>
  );
}
