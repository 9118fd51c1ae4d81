import { queryRows, type Check, type Toolkit } from '@foothold/service-kit';
import { days } from '../shared/time';
import { timeSince } from './time-since';

interface Backup {
  madeBy: string;
  /** Where the copy is kept, in the words of whoever made it. */
  location: string;
}

/** Whatever makes a backup calls this afterwards, so that the checklist knows of it. */
export async function recordBackup({ db, clock }: Toolkit, { madeBy, location }: Backup) {
  await db.query(`INSERT INTO backups (made_at, made_by, location) VALUES ($1, $2, $3)`, [
    clock.now(),
    madeBy,
    location,
  ]);
}

export function backupCheck({ db, clock, settings }: Toolkit): Check {
  return {
    title: 'Last backup',
    offer: 'record-backup',
    fix: `Stop the site. Copy its data folder, \`${settings.DATA_DIR}\`, and its \`.env\` file to another machine or disk, then start it again. If your database or files are with a hosting company, back them up there too. Record the backup here, and repeat it every week.`,
    async run() {
      const [last] = await queryRows<Backup & { madeAt: Date }>(
        db,
        `SELECT made_at AS "madeAt", made_by AS "madeBy", location
         FROM backups ORDER BY made_at DESC LIMIT 1`,
      );
      if (!last) return { status: 'problem', finding: 'No backup has been recorded.' };

      const now = clock.now();
      const age = now.getTime() - last.madeAt.getTime();
      const finding = `Recorded ${timeSince(last.madeAt, now)} by ${last.madeBy}. Kept at: ${last.location}`;
      if (age > days(31)) return { status: 'problem', finding };
      return { status: age > days(8) ? 'warning' : 'ok', finding };
    },
  };
}
