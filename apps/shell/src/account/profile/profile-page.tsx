import type { Profile } from '@foothold/contracts';
import { session, useSession } from '@foothold/session';
import { AccountNav, Button, PageFrame, PageHeader, Stack, usePageTitle } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { useNavigate } from 'react-router';
import { Failure } from '../shared/failure';
import { AnnouncementsSection } from './announcements-section';
import { AuthenticatorSection } from './authenticator-section';
import { DataSection } from './data-section';
import { DetailsSection } from './details-section';
import { Loaded } from './loaded';
import { PasswordSection } from './password-section';
import { useProfile } from './profile-queries';
import { SessionsSection } from './sessions-section';

export default function ProfilePage() {
  usePageTitle('Profile');
  const navigate = useNavigate();
  const hints = useSession();
  const profile = useProfile();
  const loggingOut = useMutation({
    mutationFn: () => session.logOut(),
    onSuccess: () => navigate('/auth', { replace: true }),
  });

  const logout = (
    <Button
      variant="secondary"
      size="sm"
      pending={loggingOut.isPending}
      onClick={() => loggingOut.mutate()}
    >
      <LogOut />
      Logout
    </Button>
  );
  return (
    <PageFrame width="prose" nav={<AccountNav {...hints} />} actions={logout}>
      <Stack gap={6}>
        <Failure error={loggingOut.error} title="You are still logged in." />
        <PageHeader eyebrow="Account" title="Profile" />
        <Loaded query={profile} failure="Failed to fetch user data.">
          {({ user }) => <Sections profile={user} />}
        </Loaded>
      </Stack>
    </PageFrame>
  );
}

function Sections({ profile }: { profile: Profile }) {
  return (
    <>
      {profile.role === 'admin' && <AuthenticatorSection />}
      <DetailsSection profile={profile} />
      <PasswordSection profile={profile} />
      <SessionsSection />
      {profile.role === 'learner' && <AnnouncementsSection />}
      <DataSection profile={profile} />
    </>
  );
}
