import { done } from '@foothold/service-kit';
import type { CertificatesService } from '../settings';
import { correctName, reinstateCertificate, revokeCertificate } from './change-certificate';
import { listCertificates } from './list-certificates';
import { readHistory } from './read-history';

export function historyRoutes(service: CertificatesService) {
  // The public route's contract leaves out who made each change, and why.
  service.route('GET /api/certificates/:certId/history', async ({ params }) => ({
    items: await readHistory(service, params.certId),
  }));

  service.route('GET /api/certificates/admin/certificates/:certId/history', async ({ params }) => ({
    items: await readHistory(service, params.certId),
  }));

  service.route('GET /api/certificates/admin/certificates', ({ query }) =>
    listCertificates(service, query),
  );

  service.route('POST /api/certificates/admin/certificates/:certId/correct', (call) =>
    done(correctName(service, { ...call.params, ...call.body, changedBy: call.user.email })),
  );

  service.route('POST /api/certificates/admin/certificates/:certId/revoke', (call) =>
    done(revokeCertificate(service, { ...call.params, ...call.body, changedBy: call.user.email })),
  );

  service.route('POST /api/certificates/admin/certificates/:certId/reinstate', (call) =>
    done(
      reinstateCertificate(service, {
        ...call.params,
        ...call.body,
        changedBy: call.user.email,
      }),
    ),
  );
}
