import type { InfoPage } from '@foothold/contracts';
import { NextStepButton } from '../shared/next-step-button';
import { PageIntro } from '../shared/page-intro';
import { useSite } from '../shared/site-context';
import styles from './overview-page.module.css';
import { TextRows } from './text-rows';

export function OverviewPage({ page }: { page: InfoPage }) {
  const { identity, course } = useSite();
  return (
    <>
      <PageIntro eyebrow={identity.courseTitle} title={page.title}>
        {page.summary}
      </PageIntro>
      <ol aria-label="Tracks" className={styles.tracks}>
        {course.tracks.map(({ title, summary, moduleIds }, index) => (
          <li key={title} className={styles.track}>
            <div className={styles.about}>
              <p className={styles.label}>Track {index + 1}</p>
              <h2>{title}</h2>
              <p>{summary}</p>
            </div>
            <TrackModules moduleIds={moduleIds} />
          </li>
        ))}
      </ol>
      <TextRows sections={page.sections} />
      <div className={styles.next}>
        <NextStepButton />
      </div>
    </>
  );
}

function TrackModules({ moduleIds }: { moduleIds: number[] }) {
  const { modules } = useSite().course;
  return (
    <div className={styles.modules}>
      {modules.map(
        ({ id, title, chapters }, index) =>
          moduleIds.includes(id) && (
            <div key={id} className={styles.module}>
              <h3>
                {title} <span className={styles.label}>Module {index + 1}</span>
              </h3>
              <ul>
                {chapters.map((chapter) => (
                  <li key={chapter.id}>
                    {chapter.title} <span className={styles.label}>{lengthOf(chapter)}</span>
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
    </div>
  );
}

function lengthOf({ kind, durationSeconds }: { kind: string; durationSeconds: number }) {
  if (kind === 'pdf') return `PDF, ${Math.round(durationSeconds / 60)} mins`;
  return `${Math.floor(durationSeconds / 60)}:${String(durationSeconds % 60).padStart(2, '0')}`;
}
