// The program of every worker's process. Its argument names the file that exports the tasks.
import { createRequire } from 'node:module';
import type { Outcome, Task } from './task';

type Tasks = Partial<Record<string, (input: unknown) => unknown>>;

const tasks = createRequire(__filename)(process.argv[2] ?? '') as Tasks;

async function perform({ name, input }: Task): Promise<Outcome> {
  try {
    const task = tasks[name];
    if (!task) throw new Error(`This worker has no task called ${name}`);
    return { result: await task(input) };
  } catch (error) {
    return { error };
  }
}

process.on('message', (task: Task) => {
  void perform(task).then((outcome) => process.send?.(outcome));
});
