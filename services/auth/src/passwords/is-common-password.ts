import { dictionary } from '@zxcvbn-ts/language-common';
import { passwordLength } from '@foothold/contracts';

// The commonest of Mark Burnett's ten million passwords (public domain), as zxcvbn-ts ships them.
const listed = new Set(
  dictionary['passwords-common'].filter(({ length }) => length >= passwordLength.min),
);

// The list leaves out what zxcvbn finds by pattern instead: repeats and straight runs.
const shortRepeat = /^(.{1,4})\1+$/su;
const runs = ['01234567890', 'abcdefghijklmnopqrstuvwxyz'].flatMap((run) => [
  run,
  Array.from(run).reverse().join(''),
]);

export function isCommonPassword(password: string): boolean {
  const plain = password.normalize('NFKC').toLowerCase();
  return listed.has(plain) || shortRepeat.test(plain) || runs.some((run) => run.includes(plain));
}
