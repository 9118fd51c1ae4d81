/** How esbuild bundles code for Node. CommonJS, because Jest's resolver reads it too. */
exports.nodeOptions = {
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  supported: { 'dynamic-import': false },
  sourcemap: true,
  logLevel: 'warning',
};
