import { useEffect, useRef } from 'react';
import { useIsInteractive } from '../shared/use-is-interactive';
import styles from './hero-backdrop.module.css';
import { Particles } from './particles';

const parallaxFactor = 0.5;

export function HeroBackdrop() {
  const layer = useRef<HTMLDivElement>(null);
  // Animations would slow the first paint and the takeover, so they start after both.
  const hasParticles = useIsInteractive();

  useEffect(() => {
    function follow() {
      layer.current?.style.setProperty('translate', `0 ${window.scrollY * parallaxFactor}px`);
    }
    follow();
    window.addEventListener('scroll', follow);
    return () => window.removeEventListener('scroll', follow);
  }, []);

  return (
    <div aria-hidden className={styles.backdrop}>
      <div ref={layer} data-parallax className={styles.layer}>
        {hasParticles && <Particles />}
      </div>
    </div>
  );
}
