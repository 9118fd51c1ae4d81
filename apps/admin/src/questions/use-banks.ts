import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';

export function useBanks() {
  return useQuery({
    queryKey: ['question-banks'],
    queryFn: () => api('GET /api/course/admin/question-banks'),
  });
}
