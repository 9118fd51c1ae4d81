import type { Learner } from '@foothold/contracts';
import { Badge, Cluster } from '@foothold/ui';
import styles from './learners.module.css';

export function LearnerBadges({ role, suspendedAt, isSetUp }: Learner) {
  return (
    <Cluster gap={1} className={styles.badges}>
      {role === 'admin' && <Badge tone="accent">Administrator</Badge>}
      {suspendedAt && <Badge tone="danger">Suspended</Badge>}
      {!isSetUp && <Badge tone="warning">Not set up</Badge>}
      {isSetUp && !suspendedAt && <Badge>Active</Badge>}
    </Cluster>
  );
}
