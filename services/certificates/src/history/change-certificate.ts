import type { ChangeKind } from '@foothold/contracts';
import { AppError } from '@foothold/service-kit';
import { requirePrintableName } from '../printing/check-name';
import { Certificate } from '../records/certificate';
import { CertificateChange } from '../records/certificate-change';
import { tidyName } from '../records/tidy-name';
import type { CertificatesToolkit } from '../settings';

interface ChangeInput {
  certId: string;
  reason: string;
  changedBy: string;
}

type Edit = (certificate: Certificate) => Partial<Certificate>;

function refuse(message: string): never {
  throw new AppError('CERTIFICATE_UNCHANGED', { message });
}

export async function correctName(
  toolkit: CertificatesToolkit,
  input: ChangeInput & { name: string },
) {
  const name = tidyName(input.name);
  await requirePrintableName(toolkit, name);

  await change(toolkit, 'corrected', input, (certificate) => {
    if (certificate.revokedAt) refuse('Reinstate the certificate before you correct it.');
    if (certificate.name === name) refuse('The certificate already has this name.');
    return { name, revision: certificate.revision + 1 };
  });
}

export function revokeCertificate(toolkit: CertificatesToolkit, input: ChangeInput) {
  return change(toolkit, 'revoked', input, (certificate) => {
    if (certificate.revokedAt) refuse('The certificate is already revoked.');
    return { revokedAt: toolkit.clock.now() };
  });
}

export function reinstateCertificate(toolkit: CertificatesToolkit, input: ChangeInput) {
  return change(toolkit, 'reinstated', input, (certificate) => {
    if (!certificate.revokedAt) refuse('The certificate is not revoked.');
    return { revokedAt: null };
  });
}

/** Edits a certificate, adds the edit to its history and tells its holder: all or none. */
function change(
  { db, clock, publish }: CertificatesToolkit,
  kind: ChangeKind,
  { certId, reason, changedBy }: ChangeInput,
  edit: Edit,
) {
  return db.transaction(async (tx) => {
    const certificate = await tx.findOne(Certificate, {
      where: { id: certId },
      lock: { mode: 'pessimistic_write' },
    });
    if (!certificate) throw new AppError('CERTIFICATE_NOT_FOUND');

    await tx.update(Certificate, certId, edit(certificate));
    await tx.insert(CertificateChange, {
      certId,
      kind,
      formerName: kind === 'corrected' ? certificate.name : null,
      reason,
      changedBy,
      changedAt: clock.now(),
    });
    await publish(tx, 'certificate.changed', { certId, kind });
  });
}
