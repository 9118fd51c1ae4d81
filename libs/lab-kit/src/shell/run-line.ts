import { Bash } from 'just-bash';
import { bundledCommands } from './command-names';
import { mountDisk, readDisk } from './disk';
import { helpText, labCommands } from './lab-commands';
import type { Machine } from './machine';

export interface LineInput {
  machine: Machine;
  line: string;
  history?: string[];
}

export interface LineResult {
  machine: Machine;
  output: string;
  errors: string;
}

// Sized for the memory of a cheap phone.
const executionLimits = {
  maxOutputSize: 4_000_000,
  maxStringLength: 4_000_000,
  maxLiveBytes: 64_000_000,
};

/** Runs one line of a learner's, and gives back the machine as the line left it. */
export async function runLine({ machine, line, history = [] }: LineInput): Promise<LineResult> {
  // The shell's own help lists its built-ins, which tells a beginner nothing.
  if (line.trim() === 'help') return { machine, output: helpText, errors: '' };

  try {
    const fs = await mountDisk(machine.disk);
    const shell = new Bash({
      fs,
      cwd: machine.folder,
      env: machine.variables,
      commands: bundledCommands,
      customCommands: labCommands(history),
      executionLimits,
      // It patches Node's globals. In a browser, the worker and its policy do the isolating.
      defenseInDepth: false,
    });
    const { stdout, stderr, exitCode, env } = await shell.exec(preludeFor(line, machine) + line);

    const variables = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
    return {
      machine: {
        disk: await readDisk(fs),
        folder: env.PWD ?? machine.folder,
        variables: Object.fromEntries(variables),
        lastExitCode: exitCode,
      },
      output: stdout,
      errors: withoutAdviceOnLimits(stderr),
    };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { machine: { ...machine, lastExitCode: 1 }, output: '', errors: `bash: ${reason}\n` };
  }
}

/** Restores what a new shell cannot be given, if the line asks: `cd -` and the last exit code. */
function preludeFor(line: string, { lastExitCode }: Machine) {
  const thereAndBack = /\bcd +-/.test(line) ? 'cd "$OLDPWD" && cd "$OLDPWD"; ' : '';
  return line.includes('$?') ? `${thereAndBack}(exit ${lastExitCode}); ` : thereAndBack;
}

/** The shell's advice to raise a limit is meant for programmers. */
function withoutAdviceOnLimits(errors: string) {
  return errors.replace(/,? increase executionLimits\.\w+/g, '');
}
