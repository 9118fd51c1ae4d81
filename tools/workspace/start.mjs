import { build } from './prepare.mjs';

await build();

// The launcher runs in this very process, so signals reach it with nothing in between.
process.argv.splice(2, 0, 'start');
await import('../../dist/tools/cli/main.js');
