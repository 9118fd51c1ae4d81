import { useEffect, useRef } from 'react';
import { useIsInteractive } from '../shared/use-is-interactive';
import styles from './hero-backdrop.module.css';

const particleCount = 50;
const parallaxFactor = 0.5;

/** Evenly scattered from 0 to 1. */
const scatter = (index: number, step: number) => ((index * step) % 100) / 100;

const particles = Array.from({ length: particleCount }, (_, index) => ({
  left: `${(index * 100) / particleCount + 1}%`,
  animationDuration: `${Math.round(9 + scatter(index, 37) * 12)}s`,
  animationDelay: `${Math.round(scatter(index, 61) * -21)}s`,
}));

export function HeroBackdrop() {
  const layer = useRef<HTMLDivElement>(null);
  // Fifty animations would slow the first paint and the takeover, so they start after both.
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
        {hasParticles && particles.map((style) => <i key={style.left} style={style} />)}
      </div>
    </div>
  );
}
