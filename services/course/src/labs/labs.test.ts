import { newMachine } from '@foothold/lab-kit';
import { runLine } from '@foothold/lab-kit/shell';
import { makeUser } from '@foothold/testing';
import { startCourse, type Course } from '../test-support/start-course';

let course: Course;

beforeAll(async () => {
  course = await startCourse();
});
afterAll(() => course.stop());

const list = async (as) => (await course.call('GET /api/course/labs', { as })).json().items;
const open = (as, labId = 'spoofed-mac') =>
  course.call('GET /api/course/labs/:labId', { as, params: { labId } });
const send = (as, body, labId = 'spoofed-mac') =>
  course.call('POST /api/course/labs/:labId/answers', { as, params: { labId }, body });

/** Finds the spoofed address as a learner would, with the last hint. */
async function findAnswer(as) {
  const { bench, hints } = (await open(as)).json();
  const { output } = await runLine({
    machine: newMachine(bench.files),
    line: hints.at(-1).command,
  });
  return output.split(' ')[0];
}

it('opens nothing to someone who is not known to be a buyer', async () => {
  const as = makeUser();
  const replies = [
    await course.call('GET /api/course/labs', { as }),
    await open(as),
    await send(as, { answer: 'x' }),
  ];

  // Billing, which would say no, is down in these tests.
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([503, 503, 503]);
});

it('gives a learner the same evidence each time, and holds back the solution', async () => {
  const learner = await course.makeBuyer();
  const lab = (await open(learner)).json();

  expect((await open(learner)).json()).toEqual(lab);
  expect(lab).toMatchObject({ isSolved: false, defenceHtml: null });
  expect(Object.keys(lab).filter((key) => ['answer', 'solution'].includes(key))).toEqual([]);
  expect((await open(learner, 'absent')).json().code).toBe('LAB_NOT_FOUND');
});

it("accepts a learner's own answer and refuses a friend's", async () => {
  const [asha, ben] = [await course.makeBuyer(), await course.makeBuyer()];
  const answer = await findAnswer(asha);

  expect((await send(ben, { answer })).json().code).toBe('LAB_ANSWER_WRONG');
  expect((await send(asha, { answer })).json().defenceHtml).toContain('802.1X');

  const solvedBy = async (as) => (await list(as)).filter((lab) => lab.isSolved).map(({ id }) => id);
  expect(await solvedBy(asha)).toEqual(['spoofed-mac']);
  expect(await solvedBy(ben)).toEqual([]);
  expect((await open(asha)).json().defenceHtml).toContain('802.1X');
});

it('forgives case, spaces and punctuation, but not a list of guesses', async () => {
  const learner = await course.makeBuyer();
  const answer = await findAnswer(learner);
  const statusOf = async (text) => (await send(learner, { answer: text })).statusCode;

  expect(await statusOf(` ${answer.toUpperCase()}. `)).toBe(200);
  expect(await statusOf(answer.replaceAll(':', '-'))).toBe(200);
  expect(await statusOf(`“${answer.replaceAll(':', ' ')}”`)).toBe(200);
  expect(await statusOf(`${answer} 02:00:00:00:00:01`)).toBe(422);
  expect(await statusOf('::')).toBe(422);
  expect(await statusOf(' ')).toBe(400);
});

it('allows five wrong answers to a lab in ten minutes', async () => {
  const learner = await course.makeBuyer();
  const answer = await findAnswer(learner);

  const guesses = await Promise.all([...'abcdefg'].map((answer) => send(learner, { answer })));
  expect(guesses.filter(({ statusCode }) => statusCode === 422)).toHaveLength(5);
  expect((await send(learner, { answer })).statusCode).toBe(429);
  expect((await send(learner, { answer }, 'evil-twin')).statusCode).toBe(422);

  course.clock.advance({ minutes: 11 });
  expect((await send(learner, { answer })).statusCode).toBe(200);
});

it("hands over a learner's solves, and erases them for good", async () => {
  const learner = await course.makeBuyer();
  const answer = await findAnswer(learner);
  const mySolves = async () =>
    (await course.call('GET /api/course/my-data', { as: learner })).json().labs;
  await send(learner, { answer });
  expect(await mySolves()).toEqual([{ labId: 'spoofed-mac', solvedAt: expect.any(String) }]);

  await course.deliver('user.erased', { userId: learner.id, keepCertificate: false });
  await send(learner, { answer });

  expect(await mySolves()).toEqual([]);
});

describe('the repair of the login form', () => {
  const where = (condition) => `SELECT username, note FROM users WHERE ${condition}`;
  const repaired = where('username = ? AND password = ?');

  async function repair(query) {
    const learner = await course.makeBuyer();
    const { accounts } = (await open(learner, 'login-form')).json().bench;
    const answer = accounts.find(({ username }) => username === 'admin').note.slice(-9);
    return (await send(learner, { answer, query }, 'login-form')).json();
  }

  it.each([
    repaired,
    'select * from users\nwhere username=? and password=?;',
    where('password = :password AND username = :username'),
    where('password = ?2 AND username = ?1'),
    `${repaired}; DROP TABLE users`,
  ])('accepts %s', async (query) => {
    expect(await repair(query)).toEqual({ defenceHtml: expect.stringContaining('parameters') });
  });

  it.each([
    [where("username = '${username}' AND password = '${password}'"), "admin' -- with"],
    [where("username = ? AND password = '${password}'"), 'still gets in'],
    [where('username = "${username}" AND password = ?'), 'still pasted'],
    [where("username = '?' AND password = '?'"), 'no quotes'],
    [where('username = ? AND password = ? AND 0'), 'can no longer log in'],
    [where("username = ? AND password = ? AND username = 'admin'"), 'An ordinary user'],
    [where('username = ? OR password = ?'), 'A wrong password'],
    [where('username = ? AND password LIKE ?'), '% still gets in'],
    ['SELECT note FROM users WHERE username = ? AND password = ?', 'must hold the username'],
    [where('username = ? AND password = ? AND length(randomblob(900000000))'), 'out of memory'],
    ["ATTACH 'stolen.db' AS other", 'must start with SELECT'],
    ['SELECT FROM', 'syntax error'],
    [undefined, 'must start with SELECT'],
  ])('refuses %s', async (query, reason) => {
    expect(await repair(query)).toEqual({
      code: 'LAB_REPAIR_FAILED',
      message: expect.stringContaining(reason),
    });
  });

  it('stops a query that never ends, and still checks the next in line', async () => {
    const endless =
      'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n';

    const [stalled, next] = await Promise.all([
      repair(`${repaired} AND (${endless})`),
      repair(repaired).then(() => repair(repaired)),
    ]);

    expect(stalled.message).toContain('too long');
    expect(next).toHaveProperty('defenceHtml');
  });
});

it('follows the owner in reordering, hiding and deleting modules', async () => {
  const learner = await course.makeBuyer();
  await send(learner, { answer: await findAnswer(learner) });

  await course.service.db.query(`
    UPDATE modules SET position = -1 WHERE id = 8;
    UPDATE modules SET is_published = false WHERE id = 7;
    DELETE FROM chapters WHERE module_id = 4;
    DELETE FROM modules WHERE id = 4`);

  const labs = await list(learner);
  expect(labs.map(({ module }) => module?.id)).toEqual([8, 1, 2, 3, 5, 6, undefined]);
  expect(labs.at(-1)).toMatchObject({ id: 'spoofed-mac', isSolved: true });
  expect((await open(learner)).statusCode).toBe(200);
  expect((await open(learner, 'evil-twin')).statusCode).toBe(404);
});
