import { examRules } from '@foothold/contracts';
import { downloadInvoice } from '../actions/download-invoice';
import { logIn } from '../actions/log-in';
import { uploadVideo } from '../actions/upload-video';
import type { Figure } from '../benchmark';
import { learnerAt } from '../population/learner-at';
import type { Site } from '../site/site';
import { withSite } from '../site/with-site';
import { makeLecture } from './make-lecture';
import { answerEveryMs, sitExam } from './sit-exam';
import { Tally } from './tally';

const learnerCount = 100_000;
const candidateCount = 2000;
const arrivalMs = 20_000;
const sittingMs = arrivalMs + examRules.questionCount * answerEveryMs;
const loginsPerSecond = 5;
const pdfsPerSecond = 1;

/** When each of a number of evenly spread actions is due. */
function spread(count: number, overMs: number): number[] {
  const startAt = performance.now() + 1000;
  return Array.from({ length: count }, (_, index) => startAt + (index * overMs) / count);
}

const throughout = (perSecond: number) => spread((perSecond * sittingMs) / 1000, sittingMs);

async function holdExam(site: Site, { withHeavyWork }: { withHeavyWork: boolean }) {
  const tallies = {
    answer: new Tally('An answer'),
    start: new Tally('Starting'),
    finish: new Tally('Finishing'),
    login: new Tally('A whole login'),
    pdf: new Tally('An invoice PDF'),
  };
  const video = withHeavyWork && (await uploadVideo(site, 1, await makeLecture(site.dataFolder)));

  const sittings = spread(candidateCount, arrivalMs).map((startAt, index) =>
    sitExam(site, { learner: learnerAt(index + 1), startAt, tallies }),
  );
  const logins = throughout(loginsPerSecond).map((dueAt, index) =>
    tallies.login.runAt(dueAt, () => logIn(site, learnerAt(candidateCount + index + 1))),
  );
  const downloads = throughout(withHeavyWork ? pdfsPerSecond : 0).map((dueAt, index) =>
    tallies.pdf.runAt(dueAt, () => downloadInvoice(site, learnerAt(index + 1))),
  );
  await Promise.all([...sittings, ...logins, ...downloads]);

  const errors = Object.values(tallies).flatMap((tally) => tally.errors.map(String));
  const figures: Figure[] = [
    { name: 'Errors', value: errors.length, target: { atMost: 0 }, note: errors[0] },
    tallies.answer.p99({ atMost: 250 }),
    tallies.start.p99(),
    tallies.finish.p99(),
    tallies.login.p99(),
  ];
  if (!video) return figures;

  const converted = { name: 'Video converted', value: await video.convertedPercent(), unit: '%' };
  return [...figures, tallies.pdf.p99(), converted];
}

export const measureExamHall = () =>
  withSite(learnerCount, (site) => holdExam(site, { withHeavyWork: false }));

export const measureBusyExamHall = () =>
  withSite(learnerCount, (site) => holdExam(site, { withHeavyWork: true }));
