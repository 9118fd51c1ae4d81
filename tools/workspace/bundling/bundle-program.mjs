import { build } from 'esbuild';

export function programOptions(projectRoot, outputRoot) {
  return {
    entryPoints: [`${projectRoot}/src/main.ts`],
    outdir: `${outputRoot}/${projectRoot}`,
    tsconfig: `${projectRoot}/tsconfig.json`,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'cjs',
    target: 'node20.19',
    supported: { 'dynamic-import': false },
    keepNames: true,
    sourcemap: true,
    logLevel: 'warning',
  };
}

export async function bundleProgram(projectRoot) {
  await build(programOptions(projectRoot, 'dist'));
}
