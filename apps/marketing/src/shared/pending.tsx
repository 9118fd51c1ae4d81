import { ErrorPanel, Loading } from '@foothold/ui';
import styles from './pending.module.css';
import type { Request } from './use-request';

/** Stands in for a page whose data has not come. */
export function Pending({ problem, retry }: Request<unknown>) {
  return (
    <div className={styles.pending}>
      {problem ? (
        <ErrorPanel titleAs="h1" title="This page did not load" message={problem} onRetry={retry} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
