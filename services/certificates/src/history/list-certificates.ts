import { queryRows } from '@foothold/service-kit';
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

const pageSize = 25;

const matching = `
  FROM certificates LEFT JOIN holders USING (user_id)
  WHERE $1 = '' OR strpos(lower(concat_ws(' ', id, name, email)), lower($1)) > 0`;

export async function listCertificates(
  { db }: CertificatesToolkit,
  { search, page }: { search: string; page: number },
) {
  const rows = await queryRows<Row>(
    db,
    `SELECT id AS "certId", name, email, revoked_at IS NOT NULL AS "isRevoked",
            issued_at AS "issuedAt", site ->> 'timeZone' AS "timeZone"
     ${matching} ORDER BY issued_at DESC, id LIMIT $2 OFFSET $3`,
    [search, pageSize, (page - 1) * pageSize],
  );
  const [total] = await queryRows<{ count: number }>(db, `SELECT count(*)::int ${matching}`, [
    search,
  ]);

  return {
    items: rows.map((row) => ({ ...row, issuedDateText: formatDay(row.issuedAt, row.timeZone) })),
    pageCount: Math.ceil((total?.count ?? 0) / pageSize),
  };
}
