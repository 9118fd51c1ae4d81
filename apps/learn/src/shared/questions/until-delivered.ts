import { ApiError } from '@foothold/api-client';

/** Options for a request that is safe to repeat: it is sent until Foothold itself answers. */
export const untilDelivered = {
  retry: (_failures: number, error: Error) =>
    error instanceof ApiError && (error.isTemporary || error.code === 'UNREADABLE'),
  retryDelay: (failures: number) => Math.min(500 * 2 ** failures, 5000),
};
