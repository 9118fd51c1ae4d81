import { existsSync } from 'node:fs';
import { StartupError } from '@foothold/machine';
import { Command, Option } from 'commander';
import { adminCommand } from './admin/admin-command';
import { backupCommand, restoreCommand } from './backup/backup-command';
import { doctorCommand } from './doctor/doctor-command';
import { partNames } from './launcher/parts';
import { start } from './launcher/start';
import { releaseCommand } from './releases/release-command';

if (existsSync('.env')) process.loadEnvFile();

const foothold = new Command('foothold').description('Runs and looks after a Foothold site');

foothold
  .command('start')
  .description('run the site until Ctrl-C')
  .option('--split', 'give each service and app a process of its own')
  .addOption(new Option('--only <part>', 'run one part alone, on PORT').choices(partNames))
  .action(start);

foothold.addCommand(adminCommand());
foothold.addCommand(releaseCommand());
foothold.addCommand(doctorCommand());
foothold.addCommand(backupCommand());
foothold.addCommand(restoreCommand());

foothold.parseAsync().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  },
);
