import { QueryProvider } from '@foothold/query';
import { refusal, renderPage, serveApi } from '@foothold/testing/web';
import { screen, within } from '@testing-library/react';
import { fromEveryService } from '../test-support/from-every-service';
import JobsPage from './jobs-page';

const mail = {
  id: '3f0c8f52-6f0b-4b53-9a55-0a4d1c7e2b11',
  at: '2027-04-01T10:00:00.000Z',
  title: 'Send a mail',
  about: 'asha@example.test · Your invoice',
  effect: 'The mail has not gone out.',
  cause: 'The disk is full.',
  error: 'ENOSPC',
  failures: 4,
  canGiveUp: true,
};
const listing = (...items) => ({ items, hasMore: false, total: items.length });

function open(replies) {
  const server = serveApi({ ...fromEveryService('GET /jobs', listing()), ...replies });
  const page = (
    <QueryProvider>
      <JobsPage />
    </QueryProvider>
  );
  return { ...server, ...renderPage(page, { as: { role: 'admin' } }) };
}

it('gives up on a mail at the service that holds it, after asking', async () => {
  const giveUp = 'DELETE /api/billing/admin/jobs/:id';
  const { user, replies, callsTo } = open({
    'GET /api/billing/admin/jobs': listing(mail),
    [giveUp]: { success: true },
  });
  await user.click(await screen.findByRole('button', { name: 'Give up' }));
  expect(callsTo(giveUp)).toEqual([]);

  replies['GET /api/billing/admin/jobs'] = listing();
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Give up' }));

  expect(await screen.findByText('Nothing is failing')).toBeVisible();
  expect(callsTo(giveUp)).toMatchObject([{ params: { id: mail.id } }]);
});

it('retries what it can while a service is down, and names that one', async () => {
  const { user } = open({
    ...fromEveryService('POST /jobs/retry', { count: 0 }),
    'GET /api/auth/admin/jobs': listing({ ...mail, canGiveUp: false }),
    'POST /api/auth/admin/jobs/retry': { count: 1 },
    'GET /api/course/admin/jobs': refusal('UNAVAILABLE'),
    'POST /api/course/admin/jobs/retry': refusal('UNAVAILABLE'),
  });

  await user.click(await screen.findByRole('button', { name: 'Retry all (1)' }));

  expect(await screen.findByText(/Tried 1 job again/)).toBeVisible();
  expect(screen.getByText('Not answering: Course')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Give up' })).toBeNull();
});

it('does not say that nothing is failing while a service is down', async () => {
  open({ 'GET /api/billing/admin/jobs': refusal('UNAVAILABLE') });

  expect(await screen.findByText('Not answering: Payments')).toBeVisible();
  expect(screen.queryByText('Nothing is failing')).toBeNull();
});
