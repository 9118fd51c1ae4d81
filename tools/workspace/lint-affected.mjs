// Lints the projects that Nx finds affected. Arguments, such as `--base=main`, go to Nx.
import { execFileSync } from 'node:child_process';
import { run } from './run.mjs';

const nx = (...args) => JSON.parse(execFileSync('npx', ['nx', ...args], { encoding: 'utf8' }));

const affected = nx('show', 'projects', '--affected', '--json', ...process.argv.slice(2));
const { nodes } = nx('graph', '--print').graph;
const folders = affected.map((name) => nodes[name].data.root);

// The workspace's own scripts belong to no project.
await run('eslint', ['--max-warnings=0', 'tools/workspace', ...folders]);
