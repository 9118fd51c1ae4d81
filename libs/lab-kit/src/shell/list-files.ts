import { defineCommand, type CommandContext } from 'just-bash';

const longEntry = /^[-dl][-rwx]{9} +\d+ user user(?<rest> +\S+ \w{3} +\d+ +[\d:]+ (?<name>.+))$/;

function describeMode(mode: number) {
  return 'rwxrwxrwx'.replace(/./g, (letter, index: number) =>
    mode & (0o400 >> index) ? letter : '-',
  );
}

/** The folder that a listing with no heading is of. */
async function firstFolder(args: string[], { fs, cwd }: CommandContext) {
  const [operand, ...others] = args.filter((arg) => !arg.startsWith('-'));
  if (!operand || others.length > 0 || args.some((arg) => /^-\w*d/.test(arg))) return cwd;
  const path = fs.resolvePath(cwd, operand);
  return (await fs.exists(path)) && (await fs.stat(path)).isDirectory ? path : cwd;
}

async function correctEntry(line: string, folder: string, { fs }: CommandContext) {
  const { rest, name } = longEntry.exec(line)?.groups ?? {};
  if (!rest || !name) return line;
  const path = fs.resolvePath(folder, name);
  if (!(await fs.exists(path))) return line;

  const { mode } = await fs.stat(path);
  const owner = /^\/(home|tmp)\/./.test(path) ? 'user' : 'root';
  return `${line.charAt(0)}${describeMode(mode)} 1 ${owner} ${owner}${rest}`;
}

/** The shell's own `ls -l` shows the same permissions for every file, and labs teach them. */
export const listFiles = defineCommand('ls', async (args, context) => {
  if (!context.origCommand) throw new Error('The shell has no ls');
  const listing = await context.origCommand(args);

  let folder = await firstFolder(args, context);
  const lines = [];
  for (const line of listing.stdout.split('\n')) {
    if (line.endsWith(':')) folder = context.fs.resolvePath(context.cwd, line.slice(0, -1));
    lines.push(await correctEntry(line, folder, context));
  }
  return { ...listing, stdout: lines.join('\n') };
});
