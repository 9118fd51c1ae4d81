const parentCheckMs = 250;

// SIGHUP is a closed terminal, which PostgreSQL and ffmpeg would not notice by themselves.
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Resolves when the launcher should stop. */
export function whenAskedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, () => resolve());

    // npm passes signals on, but when it is killed outright it has no chance to.
    if (process.env.npm_lifecycle_event) {
      const parent = process.ppid;
      setInterval(() => {
        if (process.ppid !== parent) resolve();
      }, parentCheckMs).unref();
    }
  });
}
