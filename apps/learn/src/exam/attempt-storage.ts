import { personalStorage } from '../shared/personal-storage';

export interface UnsentAnswer {
  questionId: string;
  optionId: string;
}

/** What a reload must not lose. */
interface KeptAttempt {
  token?: string;
  unsent?: UnsentAnswer[];
}

const storageOf = (attemptId: string) => personalStorage<KeptAttempt>(`exam-attempt ${attemptId}`);

export const readKeptAttempt = (attemptId: string) => storageOf(attemptId).read() ?? {};

/** `null` forgets the attempt. */
export function keepAttempt(attemptId: string, changes: KeptAttempt | null) {
  storageOf(attemptId).write(changes ? { ...readKeptAttempt(attemptId), ...changes } : undefined);
}
