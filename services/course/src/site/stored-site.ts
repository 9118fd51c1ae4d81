import { join } from 'node:path';
import { siteCopy, type SiteCopy, type SiteIdentity } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';
import type { CourseSettings, CourseToolkit } from '../settings';
import { loadOnce } from '../starter/load-once';
import { readYaml } from '../starter/read-content';

export function loadStarterCopy({ db, settings }: CourseToolkit) {
  return loadOnce(db, 'site', async (tx) => {
    const copy = await readYaml(join(settings.CONTENT_DIR, 'site.yaml'), siteCopy);
    await tx.query(`INSERT INTO site (copy) VALUES ($1)`, [copy]);
  });
}

export async function readCopy(db: Queryable): Promise<SiteCopy> {
  const [row] = await queryRows<{ copy: SiteCopy }>(db, `SELECT copy FROM site`);
  if (!row) throw new Error('The site copy was never loaded');
  return row.copy;
}

export function identityOf(copy: SiteCopy, settings: CourseSettings): SiteIdentity {
  return {
    brand: copy.brand,
    courseTitle: copy.courseTitle,
    timeZone: settings.TIME_ZONE,
    contactEmail: settings.CONTACT_EMAIL,
    ownerName: settings.OWNER_NAME,
    ownerAddress: settings.OWNER_ADDRESS,
    signerName: settings.SIGNER_NAME,
    signerTitle: settings.SIGNER_TITLE,
  };
}

/** Tells every service the site's identity, unless they were already told the same. */
export function announceIdentity({ db, settings, publish }: CourseToolkit) {
  return db.transaction(async (tx) => {
    const identity = identityOf(await readCopy(tx), settings);
    const [changed] = await queryRows<{ version: number }>(
      tx,
      `UPDATE site SET identity = $1, identity_version = identity_version + 1
       WHERE identity IS DISTINCT FROM $1 RETURNING identity_version AS version`,
      [identity],
    );
    if (changed) await publish(tx, 'site.changed', { identity, version: changed.version });
  });
}
