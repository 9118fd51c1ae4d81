import { Badge, IconButton } from '@foothold/ui';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { useSite } from '../shared/site-context';
import { Section } from './section';
import styles from './testimonials-section.module.css';

export function TestimonialsSection() {
  const { testimonials } = useSite().landing;
  const [current, setCurrent] = useState(0);
  const count = testimonials.length;
  if (count === 0) return null;

  const move = (step: number) => setCurrent((current + step + count) % count);

  const controls = (
    <div className={styles.controls} hidden={count === 1}>
      <IconButton label="Previous testimonial" variant="secondary" onClick={() => move(-1)}>
        <ArrowLeft />
      </IconButton>
      <IconButton label="Next testimonial" variant="secondary" onClick={() => move(1)}>
        <ArrowRight />
      </IconButton>
      <span>{`${current + 1} / ${count}`}</span>
    </div>
  );

  return (
    <Section id="testimonials" eyebrow="Testimonials" aside={controls}>
      <div aria-live="polite" className={styles.slides}>
        {testimonials.map(({ quote, name, role, isSample }, index) => (
          <figure key={index} aria-hidden={index !== current}>
            <blockquote>{quote}</blockquote>
            <figcaption>
              {isSample && <Badge tone="warning">Sample testimonial</Badge>}
              {name && <strong>{name}</strong>} {role}
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
