import { Link } from 'react-router';
import { useSite } from '../shared/site-context';
import { TopicDrawing } from './pictures/topic-drawing';
import { Section } from './section';
import styles from './topics-section.module.css';

export function TopicsSection() {
  const { topics } = useSite().landing;
  const lead = (
    <>
      Each topic shows how a technique works, how to notice it and how to prevent it. The{' '}
      <Link to="/course-overview">course overview</Link> lists every chapter.
    </>
  );

  return (
    <Section id="courses" eyebrow="Topics" title="One foothold at a time" lead={lead}>
      <ol className={styles.topics}>
        {topics.map(({ drawing, title, text }) => (
          <li key={title}>
            <TopicDrawing name={drawing} />
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
