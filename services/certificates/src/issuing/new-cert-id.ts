import { randomInt } from 'node:crypto';

// Crockford's alphabet: no I, L, O or U to misread on paper.
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const newGroup = () =>
  Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join('');

/** 100 random bits, such as `7KQ2M-XW9FD-03BHT-R5NZC`. */
export function newCertId(): string {
  return Array.from({ length: 4 }, newGroup).join('-');
}
