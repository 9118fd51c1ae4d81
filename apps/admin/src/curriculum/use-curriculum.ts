import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';

export const useCurriculum = () =>
  useQuery({ queryKey: ['curriculum'], queryFn: () => api('GET /api/course/admin/curriculum') });
