/** Asks a worker to call one of the functions that its file exports. */
export interface Task {
  name: string;
  input: unknown;
}

export type Outcome = { result: unknown } | { error: unknown };
