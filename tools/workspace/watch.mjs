import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { context } from 'esbuild';
import { appCompiler, printProblems } from './bundling/bundle-app.mjs';
import { programOptions } from './bundling/bundle-program.mjs';
import { DevServer } from './dev-server.mjs';

const outputRoot = 'dist-dev';
const shellFolder = `${outputRoot}/apps/shell/public`;
const apps = readdirSync('apps').map((name) => `apps/${name}`);
const server = new DevServer(`${outputRoot}/tools/cli/main.js`);

const awaitingFirstBuild = new Set([...apps, 'tools/cli']);
let isServerStale = true;
let reloading = Promise.resolve();

async function reload() {
  if (isServerStale) {
    isServerStale = false;
    await server.restart();
  }
  // Open pages poll this file and reload when it changes.
  writeFileSync(`${shellFolder}/build-stamp.txt`, String(Date.now()));
}

function onBuilt(projectRoot, { changesServer }) {
  awaitingFirstBuild.delete(projectRoot);
  isServerStale ||= changesServer;
  if (awaitingFirstBuild.size === 0) reloading = reloading.then(reload);
}

async function watchApp(projectRoot) {
  const compiler = await appCompiler(projectRoot, { mode: 'development', outputRoot });
  // An app with a second compiler has a renderer, which runs inside the server.
  const changesServer = 'compilers' in compiler;
  compiler.watch({}, (error, stats) => {
    if (error) throw error;
    printProblems(stats);
    onBuilt(projectRoot, { changesServer });
  });
}

async function watchProgram(projectRoot) {
  const notify = {
    name: 'notify',
    setup(build) {
      build.onEnd(({ errors }) => {
        if (errors.length === 0) onBuilt(projectRoot, { changesServer: true });
      });
    },
  };
  const options = programOptions(projectRoot, outputRoot);
  const bundler = await context({ ...options, plugins: [...options.plugins, notify] });
  await bundler.watch();
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  // Queued behind any restart in progress, which would otherwise leave a server running.
  process.on(signal, () => {
    reloading = reloading.then(() => server.stop()).then(() => process.exit(0));
  });
}

console.log('Building, then watching for changes…');
rmSync(outputRoot, { recursive: true, force: true });
mkdirSync(shellFolder, { recursive: true });
await Promise.all([...apps.map(watchApp), watchProgram('tools/cli')]);
