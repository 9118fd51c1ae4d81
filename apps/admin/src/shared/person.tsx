import { Text } from '@foothold/ui';
import styles from './person.module.css';

export function Person({ name, email }: { name: string; email: string }) {
  return (
    <div className={styles.person}>
      {name}
      <Text size="xs" tone="muted">
        {email}
      </Text>
    </div>
  );
}
