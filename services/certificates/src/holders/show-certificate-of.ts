import { Certificate } from '../records/certificate';
import { viewOf } from '../records/view-of';
import type { CertificatesToolkit } from '../settings';

export async function showCertificateOf(toolkit: CertificatesToolkit, userId: string) {
  const certificate = await toolkit.db.manager.findOneBy(Certificate, { userId });
  if (!certificate) return null;
  return { ...viewOf(toolkit, certificate), isRevoked: certificate.revokedAt !== null };
}
