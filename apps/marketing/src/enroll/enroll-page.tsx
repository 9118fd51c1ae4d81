import { Container } from '@foothold/ui';
import { CheckList } from '../shared/check-list';
import { PageIntro } from '../shared/page-intro';
import { pageTitles } from '../shared/page-titles';
import { PriceTag } from '../shared/price-tag';
import { useSite } from '../shared/site-context';
import styles from './enroll-page.module.css';
import { EnrollSteps } from './enroll-steps';

export function EnrollPage() {
  const { identity, landing } = useSite();
  return (
    <Container className={styles.page}>
      <div>
        <PageIntro eyebrow="Enroll" title="Two steps, and you are in" tabTitle={pageTitles.enroll}>
          Create your account and pay once. The course opens as soon as the payment is confirmed.
        </PageIntro>
        <EnrollSteps />
      </div>
      <section aria-labelledby="inclusions" className={styles.summary}>
        <div className={styles.offer}>
          <p>{identity.courseTitle}</p>
          <PriceTag />
        </div>
        <div className={styles.inclusions}>
          <h2 id="inclusions">What You&apos;ll Get</h2>
          <CheckList items={landing.inclusions} />
        </div>
      </section>
    </Container>
  );
}
