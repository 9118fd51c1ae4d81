import type { MigrationInterface, QueryRunner } from 'typeorm';

export type Migration = new () => MigrationInterface;

/**
 * A forward-only migration. `writtenAt` (`2026-12-01T09:00Z`) sets its place in the order.
 * Older code refuses a database that has had it, unless it `isAdditive`: it adds only what that
 * code can safely ignore, so replicas of both releases can run while one replaces the other.
 */
export function sqlMigration(
  name: string,
  writtenAt: string,
  sql: string,
  { isAdditive = false } = {},
): Migration {
  return class {
    // TypeORM orders migrations by the epoch milliseconds that end their names.
    name = `${name}-${Date.parse(writtenAt)}`;

    async up(runner: QueryRunner) {
      await runner.query(sql);
      if (isAdditive) {
        await runner.query(`INSERT INTO additive_migrations VALUES ($1)`, [this.name]);
      }
    }

    down() {
      return Promise.reject(new Error(`The migration ${name} cannot be undone`));
    }
  };
}
