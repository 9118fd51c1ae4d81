import type { MigrationInterface, QueryRunner } from 'typeorm';

export type Migration = new () => MigrationInterface;

/**
 * A forward-only migration. `writtenAt` (`2026-12-01T09:00Z`) sets its place in the order.
 * Going back is done by restoring a backup.
 */
export function sqlMigration(name: string, writtenAt: string, sql: string): Migration {
  return class {
    // TypeORM orders migrations by the epoch milliseconds that end their names.
    name = `${name}-${Date.parse(writtenAt)}`;

    async up(runner: QueryRunner) {
      await runner.query(sql);
    }

    down() {
      return Promise.reject(new Error(`The migration ${name} cannot be undone`));
    }
  };
}
