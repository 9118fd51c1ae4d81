import { sqlMigration } from '@foothold/service-kit';

export const tutorMigration = sqlMigration('tutor', '2026-12-01T21:00Z', 'SELECT 1');
