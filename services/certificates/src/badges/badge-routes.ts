import type { CertificatesService } from '../settings';
import { publishedKey } from './badge-keys';
import { listRevocations } from './list-revocations';
import { signBadge } from './sign-badge';

export function badgeRoutes(service: CertificatesService) {
  service.route('GET /api/certificates/:certId/badge', async ({ params, reply }) => {
    const badge = await signBadge(service, params.certId);
    return reply
      .type('text/plain')
      .header('content-disposition', `attachment; filename="${params.certId}_Badge.jwt"`)
      .send(badge);
  });

  service.route('GET /api/certificates/:certId/revocations', ({ params }) =>
    listRevocations(service, params.certId),
  );

  service.route('GET /api/certificates/keys/:keyId', ({ params }) =>
    publishedKey(service, params.keyId),
  );
}
