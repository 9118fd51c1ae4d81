import { ButtonLink } from '@foothold/ui';
import { ArrowRight } from 'lucide-react';
import { useSite } from '../shared/site-context';
import { TopicDrawing } from './pictures/topic-drawing';
import { Section } from './section';
import styles from './topics-section.module.css';

export function TopicsSection() {
  const { landing, course } = useSite();
  return (
    <Section id="courses" eyebrow="Topics">
      <ol className={styles.topics}>
        {landing.topics.map(({ drawing, title, text }, index) => (
          <li key={index}>
            <TopicDrawing name={drawing} />
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <ButtonLink to="/course-overview" variant="secondary" className={styles.more}>
        See all {course.counts.chapters} chapters
        <ArrowRight />
      </ButtonLink>
    </Section>
  );
}
