export const formatCount = (count: number) => count.toLocaleString('en-US');

/** "1 learner", "1,200 learners". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
