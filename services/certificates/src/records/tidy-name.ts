/** One line with single spaces, and accents joined to their letters. */
export function tidyName(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}
