/** The fields that differ. Each value is a string, number or boolean. */
export function changesOf<Values extends object>(before: Values, after: Values) {
  const changed = Object.entries(after).filter(
    ([name, value]) => value !== before[name as keyof Values],
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
