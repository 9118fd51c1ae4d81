import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@foothold/machine';
import type { Deployment } from '../support/deployment/deployment';
import { SiteClient } from '../support/site-client';
import type { Dice } from './dice';
import { listFaults, type Fault } from './faults';
import { Learner } from './learner';
import { answerRoute, PatientClient } from './patient-client';
import { Traffic } from './traffic';

const learnersPerFault = 20;
const arrivalGapMs = 150;
const patienceMs = 120_000;

/** A fault lasts until it has done harm, and then `holdMs` more. Returns how much it did. */
export async function inflict(fault: Fault, { holdMs = 0, harmWithinMs = patienceMs }) {
  const struckAt = Date.now();
  await fault.strike();
  const didHarm = await waitUntil(() => fault.harm(struckAt) > 0, harmWithinMs);
  if (!didHarm) throw new Error(`"${fault.name}" harmed nobody, so it proves nothing`);

  await sleep(holdMs);
  const harm = fault.harm(struckAt);
  await fault.mend();
  return harm;
}

/** Sends a wave of learners into each fault. Earlier waves are still at work when it strikes. */
export async function runDrill(deployment: Deployment, dice: Dice, signal: AbortSignal) {
  const traffic = new Traffic();
  const inbox = new SiteClient(deployment.part('mail').url, '');
  const learners: Learner[] = [];
  const setbacks: string[] = [];
  const courses: Promise<unknown>[] = [];
  let active = 0;

  async function admit(delayMs: number) {
    const client = new PatientClient(deployment.site.url, traffic, signal);
    const learner = new Learner(`learner ${learners.length + 1}`, client, inbox, dice);
    learners.push(learner);
    await sleep(delayMs);
    active++;
    await learner.takeCourse().catch((error) => setbacks.push(`${learner.name}: ${error.message}`));
    active--;
  }

  for (const fault of dice.shuffle(listFaults(deployment, traffic))) {
    const { name, during, harmedThings } = fault;
    // Early in its wave, so that others have yet to reach the same step.
    const nth = dice.between(`${name} at`, 3, 8) * (during === answerRoute ? 10 : 1);
    const moment = traffic.whenSending(during, nth);
    const wave = Array.from({ length: learnersPerFault }, (_, place) =>
      admit(place * arrivalGapMs),
    );
    courses.push(...wave);
    await Promise.race([moment, Promise.all(wave)]);
    await sleep(dice.between(`${name} after`, 0, 20));

    const activeThen = active;
    if (activeThen === 0) throw new Error(`Nobody met "${name}":\n${setbacks.join('\n')}`);
    const harm = await inflict(fault, { holdMs: dice.between(`${name} for`, 500, 2000) });
    console.log(`  ${name}: ${activeThen} learners active, ${harm} ${harmedThings}`);

    const isBack = await waitUntil(() => deployment.isReady(), patienceMs);
    if (!isBack) throw new Error(`The site did not recover from "${name}"`);
    // So that a slow machine makes the drill longer, and not heavier.
    await waitUntil(() => active <= learnersPerFault, patienceMs);
  }

  const calmSince = Date.now();
  await Promise.all(courses);
  return { learners, setbacks, traffic, calmSince };
}
