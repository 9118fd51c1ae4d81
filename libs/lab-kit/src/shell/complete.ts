import { home, type Machine } from './machine';

export interface Completion {
  /** The text before the caret, made as long as all the choices agree on. */
  text: string;
  choices: string[];
}

function resolveFolder(typed: string, workingFolder: string) {
  const path = typed.replace(/^~/, home);
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${workingFolder}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}

/** The names in a folder. Those of folders end in a slash. */
function namesIn(folder: string, { disk }: Machine) {
  const inside = Object.entries(disk).filter(([path]) => path.startsWith(folder));
  return inside.map(([path, { type }]) => {
    const [name = '', ...deeper] = path.slice(folder.length).split('/');
    return name && (deeper.length > 0 || type === 'folder') ? `${name}/` : name;
  });
}

function sharedStart([first = '', ...others]: string[]) {
  let start = first;
  while (others.some((other) => !other.startsWith(start))) start = start.slice(0, -1);
  return start;
}

/** Completes the command or the path that `text` ends in. */
export function complete(text: string, machine: Machine, commands: string[]): Completion {
  const word = /(?:\\.|[^\s|;&<>()'"\\])*$/.exec(text)?.[0] ?? '';
  const before = text.slice(0, text.length - word.length);
  const folder = word.slice(0, word.lastIndexOf('/') + 1);
  const start = word.slice(folder.length);

  const isCommand = !folder && /(^|[|;&(]|\bman )\s*$/.test(before);
  const wantsFolder = /\bcd\s+$/.test(before);
  const names = isCommand
    ? commands
    : namesIn(resolveFolder(folder.replaceAll('\\', ''), machine.folder), machine);

  const choices = [...new Set(names)]
    .map((name) => name.replace(/[\s|;&<>()'"$*?]/g, '\\$&'))
    .filter((name) => name && name.startsWith(start))
    .filter((name) => start.startsWith('.') || !name.startsWith('.'))
    .filter((name) => !wantsFolder || name.endsWith('/'))
    .toSorted();
  if (choices.length === 0) return { text, choices };

  const shared = sharedStart(choices);
  const isFinished = choices.length === 1 && !shared.endsWith('/');
  return { text: `${before}${folder}${shared}${isFinished ? ' ' : ''}`, choices };
}
