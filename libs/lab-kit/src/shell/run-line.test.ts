import { newMachine } from './machine';
import { runLine } from './run-line';

const files = [
  { path: '~/notes.txt', content: 'नमस्ते\n', mode: 0o644 },
  { path: '/srv/jobs/open.sh', content: 'echo ran\n', mode: 0o777 },
];

/** Runs the lines one after another, and gives what the last one printed. */
async function run(...lines: string[]) {
  let result = { machine: newMachine(files), output: '', errors: '' };
  for (const line of lines) {
    result = await runLine({ machine: result.machine, line, history: lines });
  }
  return result.output + result.errors;
}

it.each([
  ['the folder', ['cd /srv/jobs', 'pwd'], '/srv/jobs\n'],
  ['the folder before it', ['cd /srv', 'cd /tmp', 'cd -'], '/srv\n'],
  ['a variable', ['port=443', 'echo $port'], '443\n'],
  ['a new file', ['mkdir a', 'cat notes.txt > a/b', 'cat a/b'], 'नमस्ते\n'],
  ['a link', ['ln -s /srv/jobs here', 'ls here/'], 'open.sh\n'],
  ['a deletion', ['rm notes.txt', 'ls'], ''],
  ['the exit code', ['grep absent notes.txt', 'echo $?'], '1\n'],
  ['the folder after a syntax error', ['cd /srv', 'echo "', 'pwd'], '/srv\n'],
  ['the history', ['pwd', 'history'], '   1  pwd\n   2  history\n'],
])('remembers %s from one line to the next', async (_name, lines, printed) => {
  expect(await run(...lines)).toBe(printed);
});

it.each([
  ['ls -l /srv/jobs', /^-rwxrwxrwx 1 root root .* open.sh$/m],
  ['ls -l /srv/jobs/open.sh', /^-rwxrwxrwx /],
  ['ls -lR /srv', /^-rwxrwxrwx .* open.sh$/m],
  ['chmod 600 notes.txt; ls -la', /^-rw------- 1 user user .* notes.txt$/m],
  ['mkdir a; chmod 700 a; ls -l', /^drwx------ /m],
  ['mkdir a; chmod 700 a; ls -ld a', /^drwx------ /],
])('shows true permissions for %s', async (line, listing) => {
  expect(await run(line)).toMatch(listing);
});

it.each([
  ['less notes.txt', 'नमस्ते\n'],
  ['cat notes.txt | less', 'नमस्ते\n'],
  ['man grep', 'Usage: grep'],
  ['help', 'man grep'],
  ['curl https://example.com', 'a lab has no network'],
])('answers %s, which the lessons teach or learners try', async (line, printed) => {
  expect(await run(line)).toContain(printed);
});

it('still works after the learner deletes everything', async () => {
  expect(await run('rm -rf /*', 'cd /', 'echo still here | cat')).toBe('still here\n');
});

it('refuses to fill the memory, and carries on', async () => {
  const grow = 'echo 0123456789 > a; for n in $(seq 30); do cat a a > b; mv b a; done';

  expect(await run(grow)).toMatch(/limit|exceeded|ENOSPC/);
  expect(await run(grow, 'cat notes.txt')).toBe('नमस्ते\n');
});
