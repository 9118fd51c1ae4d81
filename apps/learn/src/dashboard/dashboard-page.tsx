import { messageOf } from '@foothold/api-client';
import { QueryStatus } from '@foothold/query';
import { session, useSession } from '@foothold/session';
import { Alert, Button, Cluster, Stack, usePageTitle } from '@foothold/ui';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { LearnFrame } from '../shared/learn-frame';
import { useOutline } from '../shared/outline/use-outline';
import { ContinueCard } from './continue-card';
import styles from './dashboard-page.module.css';
import { LabsTile } from './labs-tile';
import { SavedChapters } from './saved-chapters';
import { CertificateTile, CommunityTile, ExamTile, ProfileTile, TutorTile } from './tiles';

export default function DashboardPage() {
  usePageTitle('Dashboard');
  const firstName = useSession()?.firstName;
  const outline = useOutline();
  // The shell's guard takes whoever is logged out to /auth.
  const logOut = useMutation({ mutationFn: () => session.logOut() });

  return (
    <LearnFrame>
      <Stack gap={6}>
        <Cluster justify="between">
          <h1 className={styles.welcome}>Welcome, {firstName}</h1>
          <Button
            variant="ghost"
            size="sm"
            pending={logOut.isPending}
            onClick={() => logOut.mutate()}
          >
            <LogOut />
            Logout
          </Button>
        </Cluster>
        {logOut.error && (
          <Alert tone="danger" title="You are still logged in">
            {messageOf(logOut.error)}
          </Alert>
        )}

        {outline.data ? (
          <>
            <ContinueCard outline={outline.data} />
            <SavedChapters outline={outline.data} />
          </>
        ) : (
          <QueryStatus query={outline} title="The course did not load" />
        )}

        <div className={styles.tiles}>
          <LabsTile />
          <ExamTile />
          <CertificateTile />
          <TutorTile />
          <CommunityTile />
          <ProfileTile />
        </div>
      </Stack>
    </LearnFrame>
  );
}
