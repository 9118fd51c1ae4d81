import { readFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { explainFileFailure } from './file-failure';

it('names the file and says what is wrong with it', async () => {
  const error = await readFile('/dev/null/a').catch((thrown) => thrown);
  expect(explainFileFailure(error)).toBe('Cannot use /dev/null/a: not a directory.');
});

it('suspects the wrong user when permission is denied', () => {
  const error = { code: 'EACCES', errno: -constants.errno.EACCES, path: '.env' };
  expect(explainFileFailure(error)).toBe(
    'Cannot use .env: permission denied. Run this as the user who runs the site.',
  );
});

it('leaves any other error its stack', () => {
  expect(explainFileFailure(new TypeError('A fault'))).toBeUndefined();
});
