import { defineCommand } from 'just-bash';
import { bundledCommands } from './command-names';
import { listFiles } from './list-files';

/** Commands that the lessons teach or that learners try, and what to tell them. */
const absent = [
  {
    names: ['curl', 'wget', 'ping', 'ssh', 'nc', 'nmap', 'dig', 'ip', 'apt'],
    reason: 'a lab has no network. All that you need is in its files.',
  },
  { names: ['ps', 'ss', 'top'], reason: 'nothing else runs in a lab. Read the saved evidence.' },
  { names: ['sudo', 'su'], reason: 'you do not need to be root here.' },
  { names: ['nano', 'vi', 'vim'], reason: 'a lab has no editor. Try: echo text >> notes.txt' },
];

const print = (stdout: string) => Promise.resolve({ stdout, stderr: '', exitCode: 0 });
const refuse = (stderr: string) => Promise.resolve({ stdout: '', stderr, exitCode: 1 });

/** The terminal scrolls, so a pager only has to print. */
const pager = (name: string) =>
  defineCommand(
    name,
    (args, { exec, cwd, stdin }) =>
      exec?.('cat', { args, cwd, stdin: stdin as unknown as string, stdinKind: 'bytes' }) ??
      print(''),
  );

const manual = defineCommand('man', ([name = ''], { exec, cwd }) => {
  if (!bundledCommands.some((known) => known === name)) {
    return refuse('man: name a command, as in: man grep\n');
  }
  return exec?.(`${name} --help`, { cwd }) ?? print('');
});

export function labCommands(history: string[]) {
  const numbered = history.map((line, index) => `${String(index + 1).padStart(4)}  ${line}\n`);
  return [
    listFiles,
    manual,
    pager('less'),
    pager('more'),
    defineCommand('history', () => print(numbered.join(''))),
    defineCommand('id', () => print('uid=1000(user) gid=1000(user) groups=1000(user)\n')),
    ...absent.flatMap(({ names, reason }) =>
      names.map((name) => defineCommand(name, () => refuse(`${name}: ${reason}\n`))),
    ),
  ];
}

export const helpText = `Move     pwd  ls  cd  tree  find
Read     cat  less  head  tail
Search   grep  awk  sed
Shape    sort  uniq  cut  wc  diff
Change   touch  mkdir  cp  mv  rm  chmod

a | b     sends the output of a into b
a > file  saves the output in a file
man grep  explains a command
clear     empties the screen
`;
