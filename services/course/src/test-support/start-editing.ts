import { makeUser } from '@foothold/testing';
import { startCourse } from './start-course';

export type Editing = Awaited<ReturnType<typeof startEditing>>;

/** The starter course, with an administrator's calls. `admin('GET curriculum')` omits the prefix. */
export async function startEditing(settings = {}) {
  const course = await startCourse(settings);
  const as = makeUser({ role: 'admin' });

  const admin = (key, input = {}) =>
    course.call(key.replace(' ', ' /api/course/admin/'), { as, ...input });
  const chapter = async (id) => (await admin('GET chapters/:id', { params: { id } })).json();

  return {
    ...course,
    admin,
    chapter,
    curriculum: async () => (await admin('GET curriculum')).json(),
    get: (url) => course.service.app.inject({ url }),

    async add(table, body) {
      const reply = await admin(`POST ${table}`, { body: { summary: '', trackId: null, ...body } });
      return reply.json().id;
    },
    act: (table, id, action, body = {}) =>
      admin(`POST ${table}/:id/${action}`, { params: { id }, body }),
    async editChapter(id, changes) {
      const body = { ...(await chapter(id)), ...changes };
      return admin('PUT chapters/:id', { params: { id }, body });
    },
    async deleteChapter(id) {
      const { version } = await chapter(id);
      return admin('DELETE chapters/:id', { params: { id }, query: { version } });
    },
    upload: (part, params, query, content) =>
      admin(`PUT chapters/:id/${part}`, {
        params,
        query,
        body: Buffer.from(content),
        headers: { 'content-type': 'application/octet-stream' },
      }),
  };
}

export const pdfSaying = (words) => `%PDF-1.7\n${words}\n%%EOF\n`;
