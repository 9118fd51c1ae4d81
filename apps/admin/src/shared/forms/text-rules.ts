import { formatCount } from '../count-of';

/** For `register`. Too long a text is refused rather than cut, so nothing pasted is lost unseen. */
export function textRules(maxLength: number, { optional = false } = {}) {
  return {
    validate(value: unknown) {
      const { length } = typeof value === 'string' ? value.trim() : '';
      if (length > maxLength) {
        return `Use at most ${formatCount(maxLength)} characters. This has ${formatCount(length)}.`;
      }
      return optional || length > 0 || 'This cannot be empty.';
    },
  };
}
