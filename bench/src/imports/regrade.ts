import type { Figure } from '../benchmark';
import { adminToken } from '../site/admin-token';
import type { Site } from '../site/site';
import { measureCall } from './measure-call';

/** Corrects the key of the most missed question, as an import of a mended file would. */
async function correctKey(site: Site, token: string) {
  const { items } = await site.call('GET /api/course/admin/questions', {
    token,
    query: { sort: 'missed' },
  });
  const [question] = items;
  if (!question) throw new Error('The exam has no questions');

  const correctAnswer = question.options.find((text) => text !== question.correctAnswer);
  await site.call('PUT /api/course/admin/questions/:id', {
    token,
    params: { id: question.id },
    body: { ...question, correctAnswer },
  });
  return question;
}

export async function regrade(site: Site): Promise<Figure[]> {
  const token = await adminToken(site);
  const { answerCount } = await correctKey(site, token);
  const name = `A regrade of ${answerCount.toLocaleString('en')} attempts`;
  let fingerprint = '';

  return [
    await measureCall(site, `${name}, the preview`, async () => {
      ({ fingerprint } = await site.call('GET /api/course/admin/exam/regrade', { token }));
    }),
    await measureCall(site, `${name}, confirmed`, () =>
      site.call('POST /api/course/admin/exam/regrade', { token, body: { fingerprint } }),
    ),
  ];
}
