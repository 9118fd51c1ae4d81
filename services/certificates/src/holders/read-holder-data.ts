import { readHistory } from '../history/read-history';
import { Certificate } from '../records/certificate';
import { Holder } from '../records/holder';
import { viewOf } from '../records/view-of';
import type { CertificatesToolkit } from '../settings';

export async function readHolderData(toolkit: CertificatesToolkit, userId: string) {
  const holder = await toolkit.db.manager.findOneBy(Holder, { userId });
  const certificate = await toolkit.db.manager.findOneBy(Certificate, { userId });
  const history = certificate ? await readHistory(toolkit, certificate.id) : [];

  return {
    email: holder?.email ?? null,
    certificate: certificate && {
      ...viewOf(toolkit, certificate),
      revokedAt: certificate.revokedAt,
    },
    history: history.map(({ changedBy, ...change }) => change),
  };
}
