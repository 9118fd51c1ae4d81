import styles from './questions.module.css';

/** A question, option or explanation: plain text in which backticks mark code. */
export function QuestionText({ children }: { children: string }) {
  return children.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className={styles.code}>
        {part}
      </code>
    ),
  );
}
