import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, resolve } from 'node:path';

/** Runs a command of the workspace to its end. If it fails, so does this process. */
export async function run(command, args, { isQuiet = false } = {}) {
  const child = spawn(command, args, {
    stdio: isQuiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    env: { ...process.env, PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH },
  });

  const output = [];
  child.stdout?.on('data', (chunk) => output.push(chunk));
  child.stderr?.on('data', (chunk) => output.push(chunk));

  const signals = ['SIGINT', 'SIGTERM'];
  const passOn = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, passOn);
  const [exitCode] = await once(child, 'close');
  for (const signal of signals) process.off(signal, passOn);

  if (exitCode === 0) return;
  process.stderr.write(Buffer.concat(output));
  console.error(
    `"${command} ${args.join(' ')}" did not finish. Mend what it reports and try again.`,
  );
  process.exit(exitCode ?? 1);
}
