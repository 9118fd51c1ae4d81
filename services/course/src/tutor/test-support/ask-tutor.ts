import type { Course } from '../../test-support/start-course';

export const askRoute = 'POST /api/course/tutor/ask';

/** Asks as a new buyer, unless `as` names one, and gives the reply's body. */
export async function ask(course: Course, question: string, { as = undefined, ...more } = {}) {
  const body = { question, ...more };
  return (await course.call(askRoute, { as: as ?? (await course.makeBuyer()), body })).json();
}

/** The events of a streamed answer, in order. */
export async function askForStream(course: Course, question: string) {
  const response = await course.call(askRoute, {
    as: await course.makeBuyer(),
    headers: { accept: 'text/event-stream' },
    body: { question },
  });
  expect(response.headers['content-type']).toMatch(/^text\/event-stream/);
  return [...response.body.matchAll(/^event: (.*)\ndata: (.*)$/gm)].map(([, event, data]) => ({
    event,
    ...JSON.parse(data),
  }));
}
