#!/usr/bin/env node
import { checkNodeVersion } from './check-node-version.mjs';

checkNodeVersion();
await import('../../dist/tools/cli/main.js');
