import { queryRows } from '@foothold/service-kit';
import type { UserData } from '../learners/user-data';
import { wipePosts } from './delete-posts';
import { readMember } from './members';

export const discussionData: UserData = {
  name: 'discussion',

  async read(db, userId) {
    const posts = await queryRows(
      db,
      `SELECT title AS topic, body, state, created_at AS "createdAt"
       FROM posts JOIN threads ON threads.id = thread_id WHERE author_id = $1 ORDER BY posts.sequence`,
      [userId],
    );
    const reports = await queryRows(db, `SELECT reason FROM post_reports WHERE reporter_id = $1`, [
      userId,
    ]);
    return { ...(await readMember(db, userId)), posts, reports };
  },

  async erase(tx, userId) {
    const posts = await queryRows<{ id: string }>(
      tx,
      `SELECT posts.id FROM posts JOIN threads ON threads.id = thread_id
       WHERE author_id = $1 ORDER BY thread_id FOR UPDATE OF threads`,
      [userId],
    );
    await wipePosts(
      tx,
      posts.map(({ id }) => id),
    );
    await tx.query(`DELETE FROM post_reports WHERE reporter_id = $1`, [userId]);
    await tx.query(`DELETE FROM thread_followers WHERE user_id = $1`, [userId]);
    await tx.query(`DELETE FROM discussion_members WHERE user_id = $1`, [userId]);
  },
};
