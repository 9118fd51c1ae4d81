import { errors, type ErrorCode } from '@foothold/contracts';

interface AppErrorOptions {
  /** Replaces the catalogue's words when the caller can be told more. */
  message?: string;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** An expected failure, answered as `{code, message}` with the catalogue's status. */
export class AppError extends Error {
  readonly status: number;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly code: ErrorCode,
    { message, retryAfterSeconds, cause }: AppErrorOptions = {},
  ) {
    super(message ?? errors[code].message, { cause });
    this.status = errors[code].status;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
