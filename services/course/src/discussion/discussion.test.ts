import { randomUUID } from 'node:crypto';
import { makeAdmin } from '@foothold/testing';
import { startCourse, type Course } from '../test-support/start-course';

let course: Course;
const admin = makeAdmin();

beforeAll(async () => {
  course = await startCourse({ CONTACT_EMAIL: 'owner@example.test' });
  await introduce(admin);
});
afterAll(() => course.stop());

const introduce = ({ id: userId, name, email }) =>
  course.deliver('user.changed', { userId, name, email, version: 1 });

async function newMember(name = 'Test Learner') {
  const member = await course.makeBuyer({ name });
  await introduce(member);
  return member;
}

const sendTopic = (as, changes = {}) =>
  course.call('POST /api/course/discussion/threads', {
    as,
    body: { id: randomUUID(), title: 'A question', body: 'How?', ...changes },
  });
const start = async (as, changes?) => (await sendTopic(as, changes)).json().id;
const reply = (as, id, changes = {}) =>
  course.call('POST /api/course/discussion/threads/:id/replies', {
    as,
    params: { id },
    body: { id: randomUUID(), body: 'Like so.', ...changes },
  });
const onId = (key) => (as, id, body?) => course.call(key, { as, params: { id }, body });
const read = async (as, id) =>
  (await onId('GET /api/course/discussion/threads/:id')(as, id)).json();
const edit = onId('PATCH /api/course/discussion/posts/:id');
const remove = onId('DELETE /api/course/discussion/posts/:id');
const report = onId('POST /api/course/discussion/posts/:id/reports');
const mark = (id, body) => onId('PATCH /api/course/admin/threads/:id')(admin, id, body);
const judge = (verb, id) => onId(`POST /api/course/admin/posts/:id/${verb}`)(admin, id);

const list = async (as, query) =>
  (await course.call('GET /api/course/discussion/threads', { as, query })).json().items;
const moderated = async (show, search) =>
  (await course.call('GET /api/course/admin/posts', { as: admin, query: { show, search } })).json()
    .items;
const mailsTo = async ({ email }) =>
  (await course.published('mail.send-bulk')).filter(({ to }) => to === email);

describe('a board', () => {
  it('lists its own topics, pinned first and then by latest post', async () => {
    const member = await newMember('Asha Rao');
    const [pinned, answered, newest] = [
      await start(member, { chapterId: 2 }),
      await start(member, { chapterId: 2 }),
      await start(member, { chapterId: 2 }),
    ];
    const general = await start(member);
    course.clock.advance({ minutes: 1 });
    await reply(admin, answered);
    await mark(pinned, { isPinned: true });

    const author = { name: 'Asha Rao', isInstructor: false };
    expect(await list(member, { chapterId: 2 })).toMatchObject([
      { id: pinned, isPinned: true, author },
      { id: answered, replyCount: 1, hasInstructorReply: true },
      { id: newest, replyCount: 0, hasInstructorReply: false },
    ]);
    expect((await list(member, {})).map(({ id }) => id)).toEqual([general]);
    const { boards } = (await course.call('GET /api/course/discussion', { as: member })).json();
    expect(boards.slice(0, 3).map(({ threadCount }) => threadCount)).toEqual([1, 0, 3]);
  });

  it('is searched by title and by shown posts, with % as an ordinary sign', async () => {
    const member = await newMember();
    const titled = await start(member, { chapterId: 3, title: '100%\n sure' });
    const other = await start(member, { chapterId: 3 });
    const hidden = randomUUID();
    await reply(member, other, { body: 'Try tcpdump' });
    await reply(member, titled, { id: hidden, body: 'Buy TCPDUMP here' });
    await judge('remove', hidden);

    expect(await list(member, { chapterId: 3, search: '%' })).toMatchObject([
      { title: '100% sure' },
    ]);
    expect(await list(member, { chapterId: 3, search: 'tcpdump' })).toMatchObject([{ id: other }]);
  });

  it('closes with its chapter, and leaves its topics to the general board', async () => {
    const member = await newMember();
    const id = await start(member, { chapterId: 4 });
    await course.service.db.query(`UPDATE chapters SET is_locked = true WHERE id = 4`);
    expect(await read(member, id)).toMatchObject({ code: 'CHAPTER_LOCKED' });
    expect((await sendTopic(member, { chapterId: 4 })).statusCode).toBe(403);

    await course.service.db.query(`DELETE FROM chapters WHERE id = 4`);
    expect(await read(member, id)).toMatchObject({ chapterId: null, title: 'A question' });
  });
});

describe('a post', () => {
  it("has an instructor's badge by its author's role, and never shows an address", async () => {
    const member = await newMember('Instructor');
    const id = await start(member, { isInstructor: true });
    await reply(admin, id);

    const { items } = await read(member, id);
    expect(items.map(({ author }) => author)).toEqual([
      { name: 'Instructor', isInstructor: false },
      { name: admin.name, isInstructor: true },
    ]);
  });

  it('is stored once however often it is sent, and its id is of no use to others', async () => {
    const [asker, helper] = [await newMember(), await newMember()];
    const id = await start(asker);
    const post = { id: randomUUID() };
    await Promise.all([1, 2, 3].map(() => reply(helper, id, post)));

    expect((await reply(asker, id, { ...post, body: 'Taken over' })).statusCode).toBe(400);
    expect((await sendTopic(helper, { id, title: 'Taken over' })).statusCode).toBe(400);
    expect((await read(asker, id)).title).toBe('A question');
    await sendTopic(asker, { id, title: 'Reworded' });
    expect((await read(asker, id)).title).toBe('Reworded');
    expect((await read(asker, id)).items.map(({ body }) => body)).toEqual(['How?', 'Like so.']);
  });

  it('is edited and deleted by its author alone', async () => {
    const [asker, helper] = [await newMember(), await newMember()];
    const id = await start(asker);
    await reply(helper, id);
    expect((await edit(helper, id, { body: 'Mine' })).statusCode).toBe(403);
    expect((await remove(helper, id)).statusCode).toBe(403);

    await edit(asker, id, { body: '    ls -l' });
    expect((await read(helper, id)).items[0]).toMatchObject({ body: '    ls -l', isEdited: true });

    await remove(asker, id);
    const thread = await read(helper, id);
    expect(thread).toMatchObject({
      title: 'Deleted topic',
      items: [{ state: 'deleted', body: '', author: null }, { body: 'Like so.' }],
    });
    await remove(helper, thread.items[1].id);
    expect(await read(helper, id)).toMatchObject({ code: 'THREAD_NOT_FOUND' });
  });

  it('is refused after ten in five minutes, and taken again later', async () => {
    const member = await newMember();
    const id = await start(member);
    const replies = await Promise.all(Array.from({ length: 12 }, () => reply(member, id)));
    expect(replies.filter(({ statusCode }) => statusCode === 429)).toHaveLength(3);

    course.clock.advance({ minutes: 5 });
    expect((await reply(member, id)).statusCode).toBe(200);
  });

  it('goes to a second page after 25', async () => {
    const id = await start(admin);
    for (let count = 1; count < 25; count++) await reply(admin, id);
    expect((await reply(admin, id)).json()).toEqual({ page: 2 });
    expect(await read(admin, id)).toMatchObject({ pageCount: 2, items: { length: 25 } });
  });
});

describe('reply mail', () => {
  it('goes to the others in the topic, once until they have read it', async () => {
    const [asker, helper] = [await newMember(), await newMember()];
    const id = await start(asker);
    await reply(helper, id);
    await reply(admin, id);
    expect(await mailsTo(asker)).toMatchObject([
      { action: { url: expect.stringContaining(`/community?thread=${id}`) } },
    ]);
    expect(await mailsTo(helper)).toMatchObject([
      { paragraphs: ['An instructor replied in “A question”.'] },
    ]);

    await read(asker, id);
    await reply(helper, id);
    expect(await mailsTo(asker)).toHaveLength(2);
  });

  it('does not go to someone who turned it off, or who no longer has the course', async () => {
    const [quiet, refunded] = [await newMember(), await newMember()];
    const id = await start(refunded);
    await course.deliver('access.changed', { userId: refunded.id, hasAccess: false, version: 2 });
    await reply(quiet, id);
    await course.call('PUT /api/course/discussion/reply-mail', {
      as: quiet,
      body: { wantsReplyMail: false },
    });
    await reply(admin, id);

    expect([...(await mailsTo(quiet)), ...(await mailsTo(refunded))]).toEqual([]);
  });
});

describe('moderation', () => {
  it('shows reports with the text as it was, and tells the owner once', async () => {
    const [author, first, second] = [await newMember(), await newMember(), await newMember()];
    const id = await start(author, { body: 'Spam' });
    for (const reporter of [first, first, second]) await report(reporter, id, { reason: 'Advert' });
    await edit(author, id, { body: 'Harmless' });

    const reported = { reason: 'Advert', body: 'Spam' };
    expect(await moderated('reported', id)).toMatchObject([
      { body: 'Harmless', reports: [reported, reported] },
    ]);
    expect(await course.published('mail.send')).toMatchObject([{ to: 'owner@example.test' }]);
    expect((await read(first, id)).items[0].isReported).toBe(true);
    expect((await read(author, id)).items[0].isReported).toBe(false);

    await judge('keep', id);
    expect(await moderated('reported', id)).toEqual([]);
  });

  it('hides a removed reply, or a whole topic, until it is restored', async () => {
    const member = await newMember();
    const id = await start(member, { chapterId: 5 });
    const post = randomUUID();
    await reply(member, id, { id: post });

    await judge('remove', post);
    expect((await read(member, id)).items[1]).toMatchObject({
      state: 'removed',
      body: '',
      author: null,
    });
    expect((await edit(member, post, { body: 'Back' })).statusCode).toBe(404);
    expect((await reply(member, id, { id: post })).statusCode).toBe(400);

    await judge('remove', id);
    expect(await list(member, { chapterId: 5 })).toEqual([]);
    expect(await read(member, id)).toMatchObject({ code: 'THREAD_NOT_FOUND' });
    await judge('restore', id);
    expect(await list(member, { chapterId: 5 })).toHaveLength(1);
  });

  it('lets only instructors write in a closed topic', async () => {
    const member = await newMember();
    const id = await start(member);
    await mark(id, { isClosed: true });

    expect((await reply(member, id)).json().code).toBe('THREAD_CLOSED');
    expect((await edit(member, id, { body: 'New' })).json().code).toBe('THREAD_CLOSED');
    expect((await sendTopic(member, { id, body: 'New' })).statusCode).toBe(400);
    expect((await reply(admin, id)).statusCode).toBe(200);
  });

  it('lets a blocked learner read, but not write', async () => {
    const member = await newMember();
    const id = await start(member);
    const learner = { as: admin, params: { userId: member.id } };
    await course.call('PUT /api/course/admin/learners/:userId/posting-block', learner);

    expect((await reply(member, id)).json().code).toBe('POSTING_BLOCKED');
    expect((await read(member, id)).items).toHaveLength(1);
    expect(await moderated('blocked', '')).toMatchObject([{ id }]);

    await course.call('DELETE /api/course/admin/learners/:userId/posting-block', learner);
    expect((await reply(member, id)).statusCode).toBe(200);
  });

  it('counts a topic as unanswered until someone else replies', async () => {
    const member = await newMember();
    const id = await start(member);
    await reply(member, id);
    expect(await moderated('unanswered', id)).toHaveLength(1);
    await reply(admin, id);
    expect(await moderated('unanswered', id)).toEqual([]);
  });
});

it("hands over a learner's posts, and erases them with the account", async () => {
  const [leaver, helper] = [await newMember(), await newMember()];
  const id = await start(leaver, { title: 'Private title', body: 'Private words' });
  await reply(helper, id);
  await report(helper, id, { reason: 'Too much detail' });
  const { discussion } = (await course.call('GET /api/course/my-data', { as: leaver })).json();
  expect(discussion.posts).toMatchObject([{ topic: 'Private title', body: 'Private words' }]);

  await course.deliver('user.erased', { userId: leaver.id, keepCertificate: false });
  const tables = ['threads', 'posts', 'post_reports', 'thread_followers'];
  const left = await Promise.all(tables.map((name) => course.service.db.query(`TABLE ${name}`)));
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`Private|${leaver.id}`));
  expect((await read(helper, id)).items[1].body).toBe('Like so.');
});
