/** For `register`. Too long a text is refused rather than cut, so nothing pasted is lost unseen. */
export function textRules(maxLength: number, { optional = false } = {}) {
  return {
    validate(value: unknown) {
      const { length } = typeof value === 'string' ? value.trim() : '';
      if (length > maxLength) return `Use at most ${maxLength} characters. This has ${length}.`;
      return optional || length > 0 || 'This cannot be empty.';
    },
  };
}
