import { CertificateChange } from '../records/certificate-change';
import { findCertificate } from '../records/find-certificate';
import { formatDay } from '../records/format-day';
import type { CertificatesToolkit } from '../settings';

export async function readHistory({ db }: CertificatesToolkit, certId: string) {
  const { site } = await findCertificate(db, { id: certId });
  const changes = await db.manager.find(CertificateChange, {
    where: { certId },
    order: { id: 'ASC' },
  });

  return changes.map(({ kind, formerName, reason, changedBy, changedAt }) => ({
    kind,
    formerName,
    reason,
    changedBy,
    changedAt: changedAt.toISOString(),
    dateText: formatDay(changedAt, site.timeZone),
  }));
}
