export function countActions(rows: { action: 'create' | 'update' | 'skip' }[]) {
  const counts = { create: 0, update: 0, skip: 0 };
  for (const { action } of rows) counts[action] += 1;
  return counts;
}
