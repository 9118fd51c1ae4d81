// Builds one project into dist/: `node tools/workspace/bundling/bundle.mjs apps/learn`.
const projectRoot = process.argv[2];

if (projectRoot.startsWith('apps/')) {
  const { bundleApp } = await import('./bundle-app.mjs');
  await bundleApp(projectRoot);
} else {
  const { bundleProgram } = await import('./bundle-program.mjs');
  await bundleProgram(projectRoot);
}
