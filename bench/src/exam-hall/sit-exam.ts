import { randomInt } from 'node:crypto';
import type { Person, Site } from '../site/site';
import { connect } from './connect';
import type { Tally } from './tally';

export const answerEveryMs = 5000;

interface Sitting {
  learner: Person;
  startAt: number;
  tallies: Record<'start' | 'answer' | 'finish', Tally>;
}

/** Starts an attempt, answers each question on the beat, and finishes. */
export async function sitExam(site: Site, { learner, startAt, tallies }: Sitting) {
  const connection = connect(site.url);
  const login = { token: site.tokenFor(learner), body: {} };

  const attempt = await tallies.start.runAt(startAt, () =>
    connection.call('POST /api/course/exam/attempts', login),
  );
  if (!attempt) return;

  const { id, token, questions } = attempt;
  let dueAt = performance.now() + answerEveryMs;
  for (const { id: questionId, options } of questions) {
    const body = { optionId: options[randomInt(options.length)]?.id };
    await tallies.answer.runAt(dueAt, () =>
      connection.call('PUT /api/course/exam/attempts/:id/answers/:questionId', {
        token,
        params: { id, questionId },
        body,
      }),
    );
    dueAt += answerEveryMs;
  }

  await tallies.finish.runAt(dueAt, () =>
    connection.call('POST /api/course/exam/attempts/:id/finish', {
      token,
      params: { id },
      body: {},
    }),
  );
  connection.close();
}
