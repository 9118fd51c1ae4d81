import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { nodeOptions } from './node-options.cjs';

/** Bundles each `require.resolve('./name.worker')` by itself, beside the program that starts it. */
function workers(options) {
  async function bundleWorker({ path, resolveDir }) {
    const entryPoints = [resolve(resolveDir, `${path}.ts`)];
    const { metafile } = await build({ ...options, entryPoints, metafile: true });
    const watchFiles = Object.keys(metafile.inputs).map((input) => resolve(input));
    return { path: `./${basename(path)}.js`, external: true, watchFiles };
  }

  return {
    name: 'workers',
    setup: ({ onResolve }) => onResolve({ filter: /^\..*\.worker$/ }, bundleWorker),
  };
}

export function programOptions(projectRoot, outputRoot) {
  const options = {
    ...nodeOptions,
    outdir: `${outputRoot}/${projectRoot}`,
    tsconfig: `${projectRoot}/tsconfig.json`,
  };
  return {
    ...options,
    entryPoints: [`${projectRoot}/src/main.ts`],
    plugins: [workers(options)],
  };
}

export async function bundleProgram(projectRoot) {
  await build(programOptions(projectRoot, 'dist'));
}
