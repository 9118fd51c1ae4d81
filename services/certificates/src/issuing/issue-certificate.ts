import type { MessagePayload } from '@foothold/contracts';
import { readSiteIdentity } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { storeHolder } from '../holders/store-holder';
import { Certificate } from '../records/certificate';
import { tidyName } from '../records/tidy-name';
import type { CertificatesToolkit } from '../settings';
import { newCertId } from './new-cert-id';

/** Only a learner's first pass counts. Messages about one learner are handled one at a time. */
export async function issueCertificate(
  { publish }: CertificatesToolkit,
  { userId, name, email, passedAt }: MessagePayload<'exam.passed'>,
  tx: EntityManager,
) {
  if (await tx.existsBy(Certificate, { userId })) return;

  const id = newCertId();
  const { brand, courseTitle, timeZone, signerName, signerTitle, logoId, signatureId } =
    await readSiteIdentity(tx);
  // Version 0 gives way to any address that auth has sent.
  await storeHolder({ userId, email, version: 0 }, tx);
  await tx.insert(Certificate, {
    id,
    userId,
    name: tidyName(name),
    issuedAt: new Date(passedAt),
    site: { brand, courseTitle, timeZone, signerName, signerTitle, logoId, signatureId },
  });
  await publish(tx, 'certificate.changed', { certId: id, kind: 'issued' });
}
