import { useSession } from '@foothold/session';
import { Loading } from '@foothold/ui';
import { Suspense } from 'react';
import { Route, Routes } from 'react-router';
import { LearnFrame } from './shared/learn-frame';
import { QueryProvider } from './shared/query-provider';

const waiting = (
  <LearnFrame>
    <Loading />
  </LearnFrame>
);

export default function App() {
  const userId = useSession()?.userId;

  // The key gives each person a cache of their own.
  return (
    <QueryProvider key={userId}>
      <Suspense fallback={waiting}>
        <Routes>
          <Route path="*" element={waiting} />
        </Routes>
      </Suspense>
    </QueryProvider>
  );
}
