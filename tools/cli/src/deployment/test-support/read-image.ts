import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, workspaceRoot } from './workspace';

const dockerfile = readFileSync(join(workspaceRoot, 'Dockerfile'), 'utf8');
const stages = dockerfile.replaceAll('\\\n', '').split(/^(?=FROM )/m);

/** A stage's lines, after those of the stages that it is built on. */
function linesOf(target: string): string[] {
  const stage = stages.find((text) => text.split('\n')[0].endsWith(` AS ${target}`));
  return stage ? [...linesOf(stage.split(' ')[1]), ...stage.split('\n')] : [];
}

/** What the Dockerfile says of the image that a Compose `build` asks for. */
export function readImage({ target, args }: { target: string; args?: { PART: string } }) {
  const lines = linesOf(target).map((line) => line.replaceAll('$PART', args?.PART));
  const all = (instruction: string) =>
    lines
      .filter((line) => line.startsWith(`${instruction} `))
      .map((line) => line.slice(instruction.length + 1));

  const variables = all('ENV').flatMap((line) => line.split(' '));
  return {
    user: all('USER').at(-1),
    steps: all('RUN').join('\n'),
    environment: Object.fromEntries(variables.map((pair) => pair.split('='))),
    entrypoint: JSON.parse(all('ENTRYPOINT').at(-1) ?? '[]'),
    copies: all('COPY').map((line) => line.split(' ').slice(-2)),
  };
}

/** Lays out an image's working folder from the checkout's builds, with nothing else in it. */
export function layOut({ copies }: ReturnType<typeof readImage>) {
  const folder = newFolder();
  for (const [from, to] of copies.filter(([, to]) => !to.startsWith('/'))) {
    const source = join(workspaceRoot, from.replace('/foothold/', ''));
    if (to === 'node_modules') symlinkSync(source, join(folder, to));
    else cpSync(source, join(folder, to), { recursive: true });
  }
  return folder;
}
