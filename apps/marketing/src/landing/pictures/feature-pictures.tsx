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
  { command: 'ls -l notes.txt', output: ['-rw-rw-rw- you notes.txt'] },
  {
    command: 'chmod 600 notes.txt && ls -l',
    output: ['-rw------- you notes.txt'],
    note: 'private',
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
        <strong>How Tor Works</strong>
        <svg viewBox="0 0 200 44">
          <path d="M14 22l43-12 43 24 43-24 43 12" />
          {[57, 100, 143].map((x) => (
            <circle key={x} cx={x} cy={x === 100 ? 34 : 10} r="7" />
          ))}
          <path d="M8 17h11v10H8zM181 17h11v10h-11z" className={styles.ends} />
        </svg>
        <span className={styles.caption}>No relay knows the whole path.</span>
      </div>
      <div className={styles.languages}>
        <span data-right>English</span>
        <span lang="hi">हिन्दी</span>
      </div>
      <div className={styles.notes} />
    </div>
  );
}
