// A sign that already has apostrophes gets one more, so that taking one off always restores it.
const formulaStart = /^'*[=+\-@＝＋－＠]/;

/** A leading apostrophe makes a spreadsheet take the cell as text. */
export function guardFormula(cell: string): string {
  const trimmed = cell.trimStart();
  return formulaStart.test(trimmed) ? `'${trimmed}` : cell;
}

export const looksGuarded = (cell: string) => cell.startsWith("'") && formulaStart.test(cell);

export function unguardFormula(cell: string): string {
  return looksGuarded(cell) ? cell.slice(1) : cell;
}
