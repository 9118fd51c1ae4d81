import { useEffect, useState } from 'react';

type Outcome = 'asking' | 'answered' | 'failed';

/** Runs a check that corrects the session's hints. `check` must keep its identity. */
export function useServerCheck(check: () => Promise<unknown>) {
  const [outcome, setOutcome] = useState<Outcome>('asking');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    check().then(
      () => setOutcome('answered'),
      () => setOutcome('failed'),
    );
  }, [check, attempt]);

  function retry() {
    setOutcome('asking');
    setAttempt(attempt + 1);
  }
  return { outcome, retry };
}
