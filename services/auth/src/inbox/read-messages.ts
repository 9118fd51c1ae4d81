import type { Conversation, RoutePart } from '@foothold/contracts';
import {
  AppError,
  containing,
  pageCountOf,
  readSiteIdentity,
  rowsOfPage,
  type User,
} from '@foothold/service-kit';
import { ILike, type EntityManager } from 'typeorm';
import { ContactMessage } from '../contact/contact-message';
import { ContactReply } from '../contact/contact-reply';
import type { AuthToolkit } from '../settings';

const withTimestamp = <Row extends { createdAt: Date }>({ createdAt, ...row }: Row) => ({
  ...row,
  createdAt: createdAt.toISOString(),
});

export async function listMessages(
  { db }: AuthToolkit,
  { search, page, status }: RoutePart<'GET /api/auth/admin/messages', 'query'>,
) {
  const match = ILike(containing(search));
  const [messages, count] = await db.manager.findAndCount(ContactMessage, {
    where: [{ name: match }, { email: match }, { phone: match }, { message: match }].map(
      (condition) => ({ ...condition, ...(status && { status }) }),
    ),
    order: { createdAt: 'DESC', id: 'ASC' },
    ...rowsOfPage(page),
  });
  return { items: messages.map(withTimestamp), pageCount: pageCountOf(count) };
}

export async function findMessage(db: EntityManager, id: string, { lock = false } = {}) {
  const message = await db.findOne(ContactMessage, {
    where: { id },
    lock: lock ? { mode: 'pessimistic_write' } : undefined,
  });
  if (!message) throw new AppError('NOT_FOUND', { message: 'This message has been deleted.' });
  return message;
}

/** Until the owner has given a contact address, an answer goes to whoever replied. */
export async function replyAddress(db: EntityManager, admin: User) {
  return (await readSiteIdentity(db)).contactEmail ?? admin.email;
}

export async function readConversation(
  { db: { manager } }: AuthToolkit,
  admin: User,
  id: string,
): Promise<Conversation> {
  const message = await findMessage(manager, id);
  const replies = await manager.find(ContactReply, {
    where: { messageId: id },
    order: { createdAt: 'ASC' },
  });
  return {
    ...withTimestamp(message),
    replies: replies.map(withTimestamp),
    replyTo: await replyAddress(manager, admin),
  };
}
