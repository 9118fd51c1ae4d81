import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import { askEveryService } from './ask-every-service';

export const jobsRefreshMs = 5000;

/** Across the services that answer; 0 until they have. */
export function useFailedJobCount(): number {
  const { data } = useQuery({
    queryKey: ['failed-job-count'],
    queryFn: () =>
      askEveryService((service) => api(`GET /api/${service}/admin/jobs`, { query: {} })),
    refetchInterval: jobsRefreshMs,
  });
  return data?.answers.reduce((sum, { total }) => sum + total, 0) ?? 0;
}
