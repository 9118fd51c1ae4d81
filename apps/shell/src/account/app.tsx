import { QueryProvider } from '@foothold/query';
import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router';
import { WaitingPage } from '../status-pages';
import { AuthPage } from './login/auth-page';
import { ConfirmPage, UnsubscribePage } from './newsletter/newsletter-pages';
import { ForgotPasswordPage } from './passwords/forgot-password-page';
import { ResetPasswordPage } from './passwords/reset-password-page';

const ProfilePage = lazy(() => import('./profile/profile-page'));

export default function App() {
  return (
    <QueryProvider>
      <Suspense fallback={<WaitingPage />}>
        <Routes>
          <Route path="/auth" element={<AuthPage />} />
          <Route path="/login" element={<AuthPage />} />
          <Route path="/forgot-password" element={<ForgotPasswordPage />} />
          <Route path="/reset-password" element={<ResetPasswordPage />} />
          <Route path="/newsletter/confirm" element={<ConfirmPage />} />
          <Route path="/newsletter/unsubscribe" element={<UnsubscribePage />} />
          <Route path="/profile" element={<ProfilePage />} />
        </Routes>
      </Suspense>
    </QueryProvider>
  );
}
