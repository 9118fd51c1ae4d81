const { stderr } = process;
const pauseMs = stderr.isTTY ? 100 : 5000;

export type Progress = (done: number, total: number) => void;

/** One line for a step: redrawn in a terminal, and repeated now and then in a log. */
export function showProgress(step: string): Progress {
  let shownAt = 0;

  return (done, total) => {
    const isFinished = done >= total;
    if (!isFinished && Date.now() - shownAt < pauseMs) return;
    shownAt = Date.now();

    const line = `${step}: ${isFinished ? 100 : Math.floor((100 * done) / total)}%`;
    stderr.write(isFinished || !stderr.isTTY ? `${line}\n` : `${line}\r`);
  };
}
