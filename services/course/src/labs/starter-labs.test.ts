import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { newMachine, tryLogin } from '@foothold/lab-kit';
import { runLine } from '@foothold/lab-kit/shell';
import initSqlJs from 'sql.js';
import { loadLabs } from './load-labs';
import { showTip } from './show-tip';

const content = resolve(__dirname, '../../../../content');
const seeds = Array.from({ length: Number(process.env.LAB_SEEDS ?? 25) }, (_, n) => `seed ${n}`);
let labs;
let sqlite;

beforeAll(async () => {
  [labs, sqlite] = await Promise.all([loadLabs(content), initSqlJs()]);
});

/** What a lab's own solution finds. It sees the evidence alone, and prints all that fits the goal. */
async function solve({ solution }, bench) {
  if (bench.kind === 'login') {
    return tryLogin(sqlite, { ...bench, login: solution })
      .note.split(' ')
      .slice(-1);
  }
  const { output, errors } = await runLine({ machine: newMachine(bench.files), line: solution });
  return (output + errors).trim().split('\n');
}

it('has a lab for each of modules 1 to 8', () => {
  expect(labs.map(({ module }) => module)).toEqual(
    expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8]),
  );
});

describe.each(readdirSync(resolve(content, 'labs')))('%s', (id) => {
  const theLab = () => labs.find((lab) => lab.id === id);

  it('has exactly one right answer for every learner', async () => {
    const answers = new Set();
    for (const seed of seeds) {
      const { bench, answer } = theLab().makeEvidence(seed);
      expect({ seed, found: await solve(theLab(), bench) }).toEqual({ seed, found: [answer] });
      answers.add(answer);
    }
    expect(answers.size).toBeGreaterThan(seeds.length * 0.99);
  }, 600_000);

  it('has steps and hints that run in order, and never state the answer', async () => {
    const { bench, answer, facts } = theLab().makeEvidence('a learner');
    const tips = [...theLab().steps, ...theLab().hints].map((tip) => showTip(tip, facts));
    expect(JSON.stringify(tips)).not.toContain(answer);

    let machine = newMachine(bench.files ?? []);
    for (const { command } of tips.filter((tip) => tip.command)) {
      const result = await runLine({ machine, line: command });
      machine = result.machine;
      expect([command, result.errors, machine.lastExitCode]).toEqual([command, '', 0]);
    }
  });

  it('names only addresses that are set aside for documentation', () => {
    const evidence = JSON.stringify(theLab().makeEvidence('a learner').bench);
    const addresses = evidence.match(/\d+\.\d+\.\d+\.\d+/g) ?? [];

    const isReserved = (address) => /^(192\.0\.2|198\.51\.100|203\.0\.113)\./.test(address);
    expect(addresses.filter((address) => !isReserved(address))).toEqual([]);
  });
});
