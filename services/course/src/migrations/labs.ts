import { sqlMigration } from '@foothold/service-kit';

export const labsMigration = sqlMigration('labs', '2026-12-01T20:00Z', 'SELECT 1');
