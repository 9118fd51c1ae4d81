import { build } from './prepare.mjs';
import { run } from './run.mjs';

await build();
await run('jest', []);
await run('playwright', ['test', '--config=e2e']);
