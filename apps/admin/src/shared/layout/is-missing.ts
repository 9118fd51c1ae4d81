import { ApiError } from '@foothold/api-client';

/** Whether a failed read means that the address names nothing, so that a retry cannot help. */
export const isMissing = (error: unknown) =>
  error instanceof ApiError && error.code !== 'UNREADABLE' && [400, 404].includes(error.status);
