import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';

/** Leaves a process only the processor time that learners' requests do not want. */
export function giveWay(pid: number) {
  setPriority(pid, constants.priority.PRIORITY_LOW);
  // Linux counts a core as busy even at the lowest priority, and crowds the requests onto the
  // others. Its idle class is pushed aside at once. Without `chrt`, the priority has to do.
  execFile('chrt', ['--idle', '--all-tasks', '--pid', '0', String(pid)], () => undefined);
}
