import { sqlMigration } from '@foothold/service-kit';

export const discussionMigration = sqlMigration('discussion', '2026-12-01T22:00Z', 'SELECT 1');
