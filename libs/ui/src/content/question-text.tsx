import { clsx } from 'clsx';
import styles from './question-text.module.css';

// Three backticks on lines of their own, the first with an optional language.
const codeBlock = /\n{0,2}^```[\w+#-]*\n(.*?)\n```$\n{0,2}/ms;
const inlineCode = /`([^`\n]+)`/;

/** A question, option or explanation: plain text with its line breaks, in which backticks mark code. */
export function QuestionText({ children }: { children: string }) {
  // Splitting on a pattern with one group gives text and code in turn.
  const parts = children.split(codeBlock);
  const isAlone = parts.filter(Boolean).length === 1;

  return (
    <span className={styles.text}>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          <Sentences key={index} text={part} />
        ) : (
          <code key={index} className={clsx(styles.code, styles.block, isAlone && styles.alone)}>
            {part}
          </code>
        ),
      )}
    </span>
  );
}

function Sentences({ text }: { text: string }) {
  return text.split(inlineCode).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className={styles.code}>
        {part}
      </code>
    ),
  );
}
