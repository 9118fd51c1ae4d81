import { pino, type DestinationStream, type Logger } from 'pino';

/** Errors from database and provider clients carry queries, parameters and credentials. */
function describeError(error: unknown): object {
  if (!(error instanceof Object)) return { message: String(error) };
  const { name, message, stack, code, cause } = error as NodeJS.ErrnoException;
  return { name, message, code, stack, cause: cause ? describeError(cause) : undefined };
}

export function createLogger(part: string, level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: { part },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
