const parentCheckMs = 250;

/** Resolves when the launcher should stop. */
export function whenAskedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());

    // npm passes signals on, but when it is killed outright it has no chance to.
    if (process.env.npm_lifecycle_event) {
      const parent = process.ppid;
      setInterval(() => {
        if (process.ppid !== parent) resolve();
      }, parentCheckMs).unref();
    }
  });
}
