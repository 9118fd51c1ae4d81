import styles from './terminal.module.css';
import { Window } from './window';

interface Props {
  title: string;
  prompt?: string;
  /** A `note` is a remark on the output, in the accent colour. */
  session: { command: string; output: string[]; note?: string }[];
  className?: string;
}

export function Terminal({ title, prompt = '$', session, className }: Props) {
  const promptMark = <span className={styles.prompt}>{prompt} </span>;
  return (
    <Window title={title} className={className}>
      <div className={styles.screen}>
        {session.map(({ command, output, note }) => (
          <div key={command} className={styles.exchange}>
            <div>
              {promptMark}
              {command}
            </div>
            <div className={styles.output}>
              {output.join('\n')}
              {note && <span className={styles.note}>{note}</span>}
            </div>
          </div>
        ))}
        <div>
          {promptMark}
          <span className={styles.cursor} />
        </div>
      </div>
    </Window>
  );
}
