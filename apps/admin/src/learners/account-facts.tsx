import type { LearnerDetail } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Button, Cluster, formatDateTime } from '@foothold/ui';
import { useState } from 'react';
import { ConfirmedAction } from './confirmed-action';
import { CorrectionDialog } from './correction-dialog';
import { LearnerBadges } from './learner-badges';
import styles from './learners.module.css';

function describeWaysIn({ hasPassword, hasGoogle }: LearnerDetail): string {
  if (hasPassword) return hasGoogle ? 'A password, or Google' : 'A password';
  return hasGoogle ? 'Google' : 'Nothing yet. They can use “Forgot Password?” or an invitation.';
}

export function AccountFacts({ learner }: { learner: LearnerDetail }) {
  const [isCorrecting, setCorrecting] = useState(false);
  const isOwnAccount = learner.sessions.some(({ isCurrent }) => isCurrent);
  const dates = {
    Joined: learner.createdAt,
    Imported: learner.importedAt,
    Suspended: learner.suspendedAt,
  };

  return (
    <>
      <dl className={styles.facts}>
        <div>
          <dt>Status</dt>
          <dd>
            <LearnerBadges {...learner} />
          </dd>
        </div>
        <div>
          <dt>Logs in with</dt>
          <dd>{describeWaysIn(learner)}</dd>
        </div>
        {Object.entries(dates).map(
          ([event, moment]) =>
            moment && (
              <div key={event}>
                <dt>{event}</dt>
                <dd>{formatDateTime(moment)}</dd>
              </div>
            ),
        )}
      </dl>
      <Cluster gap={2}>
        <Button variant="secondary" size="sm" onClick={() => setCorrecting(true)}>
          Correct name or address
        </Button>
        {!isOwnAccount && <ConfirmedAction {...suspensionOf(learner)} />}
      </Cluster>
      {isCorrecting && <CorrectionDialog learner={learner} onClose={() => setCorrecting(false)} />}
    </>
  );
}

function suspensionOf({ userId, name, suspendedAt }: LearnerDetail) {
  const params = { userId };
  if (suspendedAt) {
    return {
      label: 'Restore',
      question: `Restore ${name}?`,
      effect: 'They can log in again, and find everything as they left it.',
      act: () => api('POST /api/auth/admin/learners/:userId/restore', { params }),
    };
  }
  return {
    label: 'Suspend',
    question: `Suspend ${name}?`,
    effect:
      'They are logged out within five minutes, and cannot log in until you restore them. Their progress, orders and certificate stay. They are not sent a mail.',
    tone: 'danger' as const,
    act: () => api('POST /api/auth/admin/learners/:userId/suspend', { params }),
  };
}
