import { Command } from 'commander';

// Their work is loaded on demand, so that the other commands do not pay for the services.

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy the database, media and keys into one file, while the site runs')
    .argument('[place]', 'a new file, or a folder to make one in', '.')
    .action(async (place: string) => {
      const { makeBackup } = await import('./make-backup');
      console.log(await makeBackup(place));
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('make the site what it was when a backup was made')
    .argument('<file>', 'the backup')
    .option('--replace', 'go ahead even though there is a site here already')
    .option('--check', 'only check that the file is whole and readable')
    .action(async (file: string, options: { replace?: boolean; check?: boolean }) => {
      const { restoreBackup } = await import('./restore-backup');
      console.log(await restoreBackup(file, options));
    });
}
