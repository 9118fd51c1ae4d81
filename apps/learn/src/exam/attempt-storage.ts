export interface UnsentAnswer {
  questionId: string;
  optionId: string;
}

/** What a reload must not lose. Logging out clears it. */
interface KeptAttempt {
  token?: string;
  unsent?: UnsentAnswer[];
}

const keyOf = (attemptId: string) => `examAttempt ${attemptId}`;

// Storage can be blocked or full. The exam then works from memory, for as long as the page lasts.

export function readKeptAttempt(attemptId: string): KeptAttempt {
  try {
    return JSON.parse(localStorage.getItem(keyOf(attemptId)) ?? '{}') as KeptAttempt;
  } catch {
    return {};
  }
}

/** `null` forgets the attempt. */
export function keepAttempt(attemptId: string, changes: KeptAttempt | null) {
  try {
    const kept = { ...readKeptAttempt(attemptId), ...changes };
    if (changes) localStorage.setItem(keyOf(attemptId), JSON.stringify(kept));
    else localStorage.removeItem(keyOf(attemptId));
  } catch {
    // See above.
  }
}
