import { setImmediate as nextTurn } from 'node:timers/promises';

/** Lets other requests in between the items, since indexing a course takes about a second. */
export async function* takingTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  for (const item of items) {
    yield item;
    await nextTurn();
  }
}
