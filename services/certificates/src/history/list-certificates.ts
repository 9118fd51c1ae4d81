import type { ListQuery } from '@foothold/contracts';
import { containing, pageCountOf, queryRows, rowsOfPage } from '@foothold/service-kit';
import { formatDay } from '../records/format-day';
import type { CertificatesToolkit } from '../settings';

interface Row {
  certId: string;
  name: string;
  email: string | null;
  isRevoked: boolean;
  issuedAt: Date;
  timeZone: string;
}

const matching = `
  FROM certificates LEFT JOIN holders USING (user_id)
  WHERE $1 = '%%' OR id ILIKE $1 OR name ILIKE $1 OR email ILIKE $1`;

export async function listCertificates({ db }: CertificatesToolkit, { search, page }: ListQuery) {
  const pattern = containing(search);
  const { take, skip } = rowsOfPage(page);
  const rows = await queryRows<Row>(
    db,
    `SELECT id AS "certId", name, email, revoked_at IS NOT NULL AS "isRevoked",
            issued_at AS "issuedAt", site ->> 'timeZone' AS "timeZone"
     ${matching} ORDER BY issued_at DESC, id LIMIT $2 OFFSET $3`,
    [pattern, take, skip],
  );
  const [total] = await queryRows<{ count: number }>(db, `SELECT count(*)::int ${matching}`, [
    pattern,
  ]);

  return {
    items: rows.map((row) => ({ ...row, issuedDateText: formatDay(row.issuedAt, row.timeZone) })),
    pageCount: pageCountOf(total?.count ?? 0),
  };
}
