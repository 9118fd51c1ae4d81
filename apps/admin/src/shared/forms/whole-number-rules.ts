import { formatCount } from '../count-of';

/** For `register`. */
export function wholeNumberRules(max: number) {
  return {
    validate(value: unknown) {
      const number = Number(value);
      const isInRange = Number.isInteger(number) && number >= 1 && number <= max;
      return isInRange || `Enter a whole number from 1 to ${formatCount(max)}.`;
    },
  };
}
