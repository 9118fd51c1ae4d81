import { install } from './prepare.mjs';

await install();
// Imported only now, because it needs the packages.
await import('./watch.mjs');
