const freshForMs = 30_000;

/**
 * Caches what `load` gives for 30 s. When a reload fails, the last good copy serves for another
 * 30 s; with no copy yet, the caller gets the failure and the next caller tries again.
 */
export function keepFresh<Value>(load: () => Promise<Value>, onFailure: (error: unknown) => void) {
  let kept: { value: Value; staleAt: number } | undefined;
  let loading: Promise<Value> | undefined;

  async function reload() {
    const value = await load().catch((error: unknown) => {
      onFailure(error);
      if (kept) return kept.value;
      throw error;
    });
    kept = { value, staleAt: Date.now() + freshForMs };
    return value;
  }

  return async (): Promise<Value> => {
    if (kept && Date.now() < kept.staleAt) return kept.value;
    loading ??= reload().finally(() => (loading = undefined));
    return loading;
  };
}
