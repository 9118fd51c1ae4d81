import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import webpack from 'webpack';

export async function appCompiler(projectRoot, options) {
  const configFile = pathToFileURL(resolve(projectRoot, 'webpack.config.mjs'));
  const { default: configure } = await import(configFile);
  return webpack(configure(options));
}

export function printProblems(stats) {
  const problems = stats.toString('errors-warnings');
  if (stats.hasErrors() || stats.hasWarnings()) console.error(problems);
}

export async function bundleApp(projectRoot) {
  const compiler = await appCompiler(projectRoot, { mode: 'production', outputRoot: 'dist' });
  const stats = await promisify(compiler.run).call(compiler);
  await promisify(compiler.close).call(compiler);

  printProblems(stats);
  if (stats.hasErrors()) process.exitCode = 1;
}
