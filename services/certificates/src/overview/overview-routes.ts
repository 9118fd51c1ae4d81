import { countByPeriod, type Service } from '@foothold/service-kit';

const heldCertificates = `
  SELECT issued_at AS at FROM certificates WHERE revoked_at IS NULL AND user_id IS NOT NULL`;

export function overviewRoutes(service: Service) {
  service.nameAuditTargets({
    certificates: `
      SELECT concat(id, ' · ', name) AS target, user_id AS "learnerId"
      FROM certificates WHERE id = $1`,
  });

  service.route('GET /api/certificates/admin/figures', async ({ query }) => {
    const { total, trend } = await countByPeriod(service, query.period, heldCertificates);
    return { holders: total, issued: trend };
  });
}
