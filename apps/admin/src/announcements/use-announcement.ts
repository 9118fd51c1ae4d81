import { api } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';

export const announcementKey = (id: string) => ['announcement', id];

/** The announcement that the address names, kept up to date while it is being sent. */
export function useAnnouncement() {
  const { id = '' } = useParams();
  return useQuery({
    queryKey: announcementKey(id),
    queryFn: () => api('GET /api/auth/admin/announcements/:id', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.status === 'sending' ? 2000 : false),
  });
}
