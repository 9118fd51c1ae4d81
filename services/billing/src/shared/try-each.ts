/** Runs a step for every item, even after one has failed, and then throws the first failure. */
export async function tryEach<Item>(items: Item[], step: (item: Item) => Promise<unknown>) {
  const failures: unknown[] = [];
  for (const item of items) await step(item).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
