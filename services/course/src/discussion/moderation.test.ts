import { randomUUID } from 'node:crypto';
import {
  admin,
  course,
  edit,
  judge,
  list,
  mark,
  moderated,
  newMember,
  read,
  remove,
  reply,
  report,
  sendTopic,
  start,
  useDiscussion,
} from '../test-support/use-discussion';

useDiscussion();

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

it('counts a topic as unanswered while it is open and shows no reply by someone else', async () => {
  const member = await newMember();
  const id = await start(member);
  const answerId = randomUUID();
  const steps = [
    [() => reply(member, id), true],
    [() => reply(admin, id, { id: answerId }), false],
    [() => judge('remove', answerId), true],
    [() => judge('restore', answerId), false],
    [() => remove(admin, answerId), true],
    [() => judge('remove', id), false],
    [() => judge('restore', id), true],
    [() => mark(id, { isClosed: true }), false],
  ];

  for (const [step, isUnanswered] of steps) {
    await step();
    expect(await moderated('unanswered', id)).toHaveLength(isUnanswered ? 1 : 0);
  }
});
