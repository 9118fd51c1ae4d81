import { makeUser } from '@foothold/testing';
import { examSteps } from '../test-support/exam-steps';
import { startCourse } from '../test-support/start-course';
import { ask, askForStream, askRoute } from './test-support/ask-tutor';

let course;
beforeAll(async () => (course = await startCourse()));
afterAll(() => course.stop());

const sql = (statement, values?) => course.service.db.query(statement, values);
const firstSource = async (question, more?) => (await ask(course, question, more)).sources[0];

it('quotes the course, says so, and links to the second at which the video says it', async () => {
  const reply = await ask(course, 'Can the exit relay read plain HTTP?');

  expect(reply.answer).toMatch(/^I am quoting the course/);
  expect(reply.answer).toContain('> - **The exit can read plain HTTP.**');
  expect(reply.sources[0]).toMatchObject({ chapterId: 5, startSeconds: 28 });
});

it('answers Hindi from the Hindi lesson, in whichever script it is typed', async () => {
  for (const question of ['टोर इतना धीमा क्यों है?', 'tor itna dheema kyu hai']) {
    const reply = await ask(course, question);
    expect(reply.answer).toContain('सीधे कनेक्शन से धीमा है');
    expect(reply.sources[0]).toMatchObject({ chapterId: 5, startSeconds: 10 });
  }
});

it.each(['What is the capital of France?', 'How do I get a refund?', 'आज मौसम कैसा है'])(
  'has no source for "%s", and offers the contact form',
  async (question) => {
    expect(await ask(course, question)).toMatchObject({
      kind: 'not-covered',
      sources: [],
      answer: expect.stringContaining('(/#contact)'),
    });
  },
);

it('takes "it" from the conversation and "this chapter" from the page', async () => {
  const history = [{ question: 'What is an evil twin?', answer: '' }];

  expect(await firstSource('How do I detect it?', { history })).toMatchObject({ chapterId: 17 });
  expect(await firstSource('What is sudo and is it safe?', { history })).not.toMatchObject({
    chapterId: 17,
  });
  expect(await firstSource('Is that a good recipe for biryani?', { history })).toBeUndefined();
  expect(await firstSource('Explain this chapter', { chapterId: 8 })).toMatchObject({
    chapterId: 8,
  });
  expect(await ask(course, 'Thanks!', { history })).toMatchObject({
    kind: 'greeting',
    sources: [],
  });
});

it('streams the same reply when asked to', async () => {
  const whole = await ask(course, 'What is a VPN?');

  expect(await askForStream(course, 'What is a VPN?')).toEqual([{ event: 'reply', ...whole }]);
});

it('is for buyers, and refuses what is no question', async () => {
  const [buyer, stranger] = [await course.makeBuyer(), makeUser()];
  const status = async (as, body) => (await course.call(askRoute, { as, body })).statusCode;

  expect(await status(undefined, { question: 'What is Tor?' })).toBe(401);
  // Billing is down in this test, and nobody is let in on its silence.
  expect(await status(stranger, { question: 'What is Tor?' })).toBe(503);
  for (const question of [undefined, ' ', 7, 'a'.repeat(1001)]) {
    expect(await status(buyer, { question })).toBe(400);
  }
  for (const question of [
    '???',
    '😀',
    '__proto__ constructor',
    'ािी्',
    'z'.repeat(1000),
    '\ud800',
  ]) {
    expect(await status(buyer, { question })).toBe(200);
  }
});

it("is off during a learner's exam, and only then", async () => {
  const exam = await examSteps(course);
  const [finishing, overdue] = [await exam.sit(), await exam.sit()];
  const askAs = ({ buyer }) => ask(course, 'What is Tor?', { as: buyer });

  expect(await askAs(finishing)).toMatchObject({ code: 'TUTOR_OFF_DURING_EXAM' });
  expect(await ask(course, 'What is Tor?')).toMatchObject({ kind: 'quoted' });

  await finishing.finish();
  await overdue.moveDeadline(-1);
  expect(await askAs(finishing)).toMatchObject({ kind: 'quoted' });
  expect(await askAs(overdue)).toMatchObject({ kind: 'quoted' });
});

it('knows nothing that is only in a question bank', async () => {
  await sql(`UPDATE questions SET question = question || ' Zorblat', explanation = 'Zorblat'`);
  await sql(`UPDATE chapters SET title = title || '!' WHERE id = 1`);

  expect(await firstSource('What is zorblat?')).toBeUndefined();
});

describe("an owner's own lesson", () => {
  const captions = `WEBVTT

00:00:05.000 --> 00:00:10.000
Welcome back, everybody.

00:04:00.500 --> 00:04:08.000
Ransomware encrypts your files and demands payment.

00:12:30.000 --> 00:12:40.000
A honeypot is a decoy that lures intruders.`;
  const lessons = {
    en: '## Ransomware\n\nRansomware encrypts your files and demands payment.\n\n## Backups\n\nRotate offline backups.',
    hi: '## Ransomware\n\nRansomware फ़ाइलें बंद करके फिरौती माँगता है।\n\n## बैकअप\n\nबैकअप अलग रखें।',
  };
  let replica;

  beforeAll(async () => {
    replica = await startCourse(course.environment);
    expect((await ask(replica, 'What is ransomware?')).sources).toEqual([]);
    await sql(`UPDATE chapters SET title = 'Malware', description = '' WHERE id = 19`);
    await sql(`DELETE FROM chapter_texts WHERE chapter_id = 19`);
    await sql(
      `INSERT INTO chapter_texts (chapter_id, language, lesson, captions)
       VALUES (19, 'en', $1, $2), (19, 'hi', $3, NULL)`,
      [lessons.en, captions, lessons.hi],
    );
  });
  afterAll(() => replica.stop());

  it.each([
    ['What is ransomware?', 240],
    ['wat is ransomwere', 240],
    ['what is ransom ware', 240],
    ['why rotating a backup', 0],
    ['रैनसमवेयर क्या है', 240],
    ['firauti kaun mangta hai', 240],
    ['what are honeypots', 750],
  ])('reaches a running replica, and answers "%s"', async (question, startSeconds) => {
    const { sources } = await ask(replica, question);

    expect(sources[0]).toMatchObject({ chapterId: 19, startSeconds });
  });

  it.each([
    ['chapters', 'is_locked', true, 19],
    ['chapters', 'is_published', false, 19],
    ['modules', 'is_published', false, 8],
  ])('is withdrawn at once when %s.%s becomes %s', async (table, column, value, id) => {
    const set = (to) => sql(`UPDATE ${table} SET ${column} = $1 WHERE id = $2`, [to, id]);
    await set(value);
    const { sources } = await ask(replica, 'What is ransomware?');
    await set(!value);

    expect(sources).toEqual([]);
  });

  it('follows an edit of the text alone', async () => {
    expect((await ask(replica, 'What is a keylogger?')).sources).toEqual([]);
    await sql(
      `UPDATE chapter_texts SET lesson = 'A keylogger records keys.' WHERE chapter_id = 19`,
    );

    expect((await ask(replica, 'What is a keylogger?')).answer).toContain('records keys');
  });
});
