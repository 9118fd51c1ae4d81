import { StartupError } from '@foothold/machine';
import { Command } from 'commander';
import { commandLine } from '../installation';
import type { Finding } from './finding';

const labels = { ok: 'ok', warning: 'warning', problem: 'PROBLEM' };

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the settings and connections, changing nothing')
    .action(async () => {
      // Loaded on demand, so that the other commands do not pay for every service.
      const { examine } = await import('./examine');
      const findings = await examine();
      for (const finding of findings) console.log(lineFor(finding));

      const problems = findings.filter(({ status }) => status === 'problem');
      if (problems.length > 0) {
        throw new StartupError(`\nMend each problem, then run again: ${commandLine('doctor')}`);
      }
      console.log('\nNo problem found. "Ready to sell" in the admin app checks the rest.');
    });
}

function lineFor({ status, title, finding, fix = '' }: Finding) {
  // The checklist's texts mark settings as code for the browser.
  const words = `${finding} ${fix}`.replaceAll('`', '').trim();
  return `${labels[status].padEnd(8)} ${title.padEnd(16)}  ${words}`;
}
