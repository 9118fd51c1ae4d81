import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';

export const labsKey = ['labs'];

export const labPath = ({ id }: { id: string }) => `/labs/${id}`;

/** The labs in the order of the course, and which of them the learner has solved. */
export function useLabs() {
  return useQuery({
    queryKey: labsKey,
    queryFn: async () => (await api('GET /api/course/labs')).items,
  });
}
