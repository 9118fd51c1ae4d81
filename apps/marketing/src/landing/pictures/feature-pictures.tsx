import { Check, X } from 'lucide-react';
import { Terminal } from '../../shared/terminal';
import styles from './feature-pictures.module.css';

export function ScopePicture() {
  return (
    <div className={styles.sheet}>
      <div className={styles.label}>
        Scope of the test <span className={styles.stamp}>Authorized</span>
      </div>
      <div className={styles.row} data-right>
        <Check size={16} /> Your own virtual machines
      </div>
      <div className={styles.row} data-right>
        <Check size={16} /> Your own Wi-Fi router
      </div>
      <div className={styles.row}>
        <X size={16} /> <s>The café&apos;s network</s>
      </div>
      <div className={styles.row}>
        <X size={16} /> <s>Anyone else&apos;s account</s>
      </div>
    </div>
  );
}

const practice = [
  { command: 'ss -tln > today.txt', output: [] },
  {
    command: 'diff baseline.txt today.txt',
    output: ['3a4', '> LISTEN 0 1 0.0.0.0:4444'],
    note: 'a new listener',
  },
];

export function PracticePicture() {
  return <Terminal title="bash" session={practice} className={styles.terminal} />;
}

export function QuizPicture() {
  return (
    <div className={styles.sheet}>
      <div className={styles.label}>Question 2 of 5</div>
      <p className={styles.question}>
        A query&apos;s filter becomes{' '}
        <code>owner = &apos;red&apos; OR &apos;1&apos;=&apos;1&apos;</code>. Which rows match?
      </p>
      <div className={styles.option}>The first row in the table</div>
      <div className={styles.option} data-right>
        Every row in the table <span>Correct!</span>
      </div>
      <div className={styles.option}>The rows owned by red</div>
    </div>
  );
}

export function PhonePicture() {
  return (
    <div className={styles.phone}>
      <div className={styles.video}>
        <strong>Three relays, three layers</strong>
        <ul>
          <li>The guard knows who you are</li>
          <li>The middle knows two relays</li>
          <li>The exit knows where you go</li>
        </ul>
        <span className={styles.seek} />
      </div>
      <div className={styles.languages}>
        <span data-right>English</span>
        <span lang="hi">हिन्दी</span>
      </div>
      <div className={styles.notes} />
    </div>
  );
}
