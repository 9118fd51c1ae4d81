import { Check } from 'lucide-react';
import styles from './check-list.module.css';

export function CheckList({ items }: { items: { text: string }[] }) {
  return (
    <ul className={styles.list}>
      {items.map(({ text }) => (
        <li key={text}>
          <Check size={18} />
          {text}
        </li>
      ))}
    </ul>
  );
}
