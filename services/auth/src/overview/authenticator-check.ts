import { queryRows, type Check } from '@foothold/service-kit';
import type { AuthToolkit } from '../settings';

export function authenticatorCheck({ db }: AuthToolkit): Check {
  return {
    title: 'Two-step login for administrators',
    fix: 'Whoever gets into their mailbox could take over the site. Each administrator adds an authenticator app on their own profile page.',
    links: [{ label: 'Your profile', to: '/profile' }],
    async run() {
      const without = await queryRows<{ email: string }>(
        db,
        `SELECT email FROM accounts WHERE role = 'admin' AND NOT EXISTS (
           SELECT FROM authenticators WHERE account_id = accounts.id AND is_enrolled
         ) ORDER BY email`,
      );
      if (without.length === 0) {
        return { status: 'ok', finding: 'Every administrator logs in with an authenticator app.' };
      }
      const emails = without.map(({ email }) => email).join(', ');
      return { status: 'warning', finding: `No authenticator app is set up for ${emails}.` };
    },
  };
}
