import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The launcher as a child process that can be restarted on a new build. */
export class DevServer {
  #child;

  constructor(launcherFile) {
    this.launcherFile = launcherFile;
  }

  /** Resolves once the launcher has printed its welcome, or has given up. */
  async restart() {
    await this.stop();
    const child = spawn(process.execPath, ['--enable-source-maps', this.launcherFile, 'start'], {
      stdio: ['inherit', 'pipe', 'inherit'],
    });
    this.#child = child;
    child.stdout.pipe(process.stdout);

    await new Promise((resolve) => {
      child.stdout.on('data', (output) => output.includes('is running') && resolve());
      child.on('exit', resolve);
    });
  }

  async stop() {
    if (this.#child?.kill('SIGTERM')) await once(this.#child, 'exit');
  }
}
