import { api, useSession } from '@foothold/session';
import { useQuery, useQueryClient } from '@tanstack/react-query';

// Each key names the user: the cache outlives a logout, and the next login may be someone else's.

export function useProfile() {
  const userId = useSession()?.userId;
  return useQuery({
    queryKey: ['own', userId, 'profile'],
    queryFn: () => api('GET /api/protected'),
  });
}

export function useSessions() {
  const userId = useSession()?.userId;
  return useQuery({
    queryKey: ['own', userId, 'sessions'],
    queryFn: () => api('GET /api/auth/sessions'),
  });
}

export function useAuthenticator() {
  const userId = useSession()?.userId;
  return useQuery({
    queryKey: ['own', userId, 'authenticator'],
    queryFn: () => api('GET /api/auth/authenticator'),
  });
}

export function useAnnouncementChoice() {
  const userId = useSession()?.userId;
  return useQuery({
    queryKey: ['own', userId, 'announcements'],
    queryFn: () => api('GET /api/auth/announcement-choice'),
  });
}

/** Fetches all of the above again, after a change. */
export function useRefresh() {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ['own'] });
}
