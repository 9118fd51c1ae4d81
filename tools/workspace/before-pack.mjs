// An install from git runs no script but `prepare` before it packs. npm runs that one after
// every install in a checkout too, where nobody has asked for a build.
import { build } from './prepare.mjs';

const { npm_command: command, npm_config_local_prefix: projectOfCommand } = process.env;
const isForAnotherProject = projectOfCommand !== process.cwd();

if (isForAnotherProject || ['pack', 'publish'].includes(command)) await build();
