import { queryRows } from '../database/query-rows';
import type { Toolkit } from '../service';
import type { Action } from './audit-log';

/**
 * How to name what a path points at, by the segment before its parameter: `chapters` serves
 * `/chapters/:id`. Each query takes the parameter, and gives `target` and perhaps `"learnerId"`.
 */
export type TargetQueries = Record<string, string>;

type Target = Pick<Action, 'target' | 'learnerId'>;

/** Asked before the action, while what it deletes or renames still has its name. */
export async function findTarget(
  { db, log }: Pick<Toolkit, 'db' | 'log'>,
  queries: TargetQueries,
  path: string,
  params: Record<string, string | number | undefined>,
): Promise<Target> {
  const names: unknown[] = [];
  let learnerId: Target['learnerId'] = params.userId?.toString();

  for (const [, collection = '', parameter = ''] of path.matchAll(/(?<=([^/]+))\/:(\w+)/g)) {
    const sql = queries[collection];
    const value = params[parameter];
    // A value that the database refuses is the handler's to explain; the bare one names it here.
    const [found] = sql
      ? await queryRows<Target>(db, sql, [value]).catch((err: unknown) => {
          log.warn({ err, collection }, 'could not name the target of an action');
          return [];
        })
      : [];
    names.push(found?.target || value);
    learnerId ??= found?.learnerId;
  }
  return { target: names.join(' · '), learnerId };
}
