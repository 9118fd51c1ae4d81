import type { CheckResult } from '@foothold/contracts';
import { Cluster, Stack, Text } from '@foothold/ui';
import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { Link } from 'react-router';
import styles from './readiness.module.css';
import { RecordBackup } from './record-backup';
import { TestMail } from './test-mail';

const icons = { problem: CircleX, warning: TriangleAlert, ok: CircleCheck };

const withCode = (text: string) =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

export function CheckRow({ check }: { check: CheckResult }) {
  const { title, status, finding, fix, links, offer } = check;
  const Icon = icons[status];

  return (
    <li className={styles.check}>
      <Icon size={20} className={styles[status]} />
      <Stack gap={2}>
        <Stack gap={1}>
          <h3>{title}</h3>
          <Text size="sm" tone={fix ? undefined : 'muted'}>
            {finding}
          </Text>
        </Stack>
        {fix && (
          <Text size="sm" tone="muted">
            {withCode(fix)}
          </Text>
        )}
        {links && (
          <Cluster gap={2}>
            {links.map(({ label, to }) => (
              <Link key={label} to={to} className={styles.link}>
                {label}
              </Link>
            ))}
          </Cluster>
        )}
        {offer === 'test-mail' && <TestMail />}
        {offer === 'record-backup' && <RecordBackup />}
      </Stack>
    </li>
  );
}
