const { basename, join } = require('node:path');
const { buildSync } = require('esbuild');
const { nodeOptions } = require('./node-options.cjs');

/** Jest compiles nothing for a worker, so a worker's path leads to a fresh bundle of it. */
module.exports = function resolve(request, options) {
  const path = options.defaultResolver(request, options);
  if (!path.endsWith('.worker.ts')) return path;

  const folder = join(options.rootDir, '.cache', `workers-${process.env.JEST_WORKER_ID}`);
  const outfile = join(folder, `${basename(path, '.ts')}.js`);
  buildSync({ ...nodeOptions, entryPoints: [path], outfile });
  return outfile;
};
