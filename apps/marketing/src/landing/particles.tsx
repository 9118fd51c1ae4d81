import styles from './particles.module.css';

// A cheap phone restyles every animation at each step of a scroll, so particles fall in flurries.
const flurryCount = 10;
const particlesInFlurry = 5;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** Evenly scattered from 0 to 1. */
const scatter = (index: number, step: number) => ((index * step) % 100) / 100;

const flurries = upTo(flurryCount).map((flurry) => ({
  style: {
    animationDuration: `${Math.round(12 + scatter(flurry, 37) * 16)}s`,
    animationDelay: `${Math.round(scatter(flurry, 61) * -28)}s`,
  },
  particles: upTo(particlesInFlurry).map((particle) => ({
    top: `${Math.round(scatter(flurry * particlesInFlurry + particle, 43) * 100)}%`,
  })),
}));

export function Particles() {
  return flurries.map(({ style, particles }, index) => (
    <div key={index} className={styles.flurry} style={style}>
      {particles.map((place) => (
        <i key={place.top} style={place} />
      ))}
    </div>
  ));
}
