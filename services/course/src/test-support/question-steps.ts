import { makeAdmin } from '@foothold/testing';
import type { Course } from './start-course';

/** A question whose options are "Yes", "No" and "Maybe". */
export const yesOrNo = (question: string, correctAnswer = 'Yes') => ({
  question,
  options: ['Yes', 'No', 'Maybe'],
  correctAnswer,
  explanation: `Because ${correctAnswer}.`,
});

/** What an owner does with questions, through the admin routes. */
export function questionSteps({ call }: Course) {
  const as = makeAdmin();
  const admin = (key, input = {}) => call(key, { as, ...input });

  const read = async (id: string) =>
    (await admin('GET /api/course/admin/questions/:id', { params: { id } })).json();
  const save = (question) =>
    admin('PUT /api/course/admin/questions/:id', { params: { id: question.id }, body: question });

  return {
    admin,
    read,
    save,
    edit: async (id: string, changes) => save({ ...(await read(id)), ...changes }),
    add: (body, bank = 'final') =>
      admin('POST /api/course/admin/questions', { query: { bank }, body }),
    list: async (query = {}) => (await admin('GET /api/course/admin/questions', { query })).json(),
    banks: async () => (await admin('GET /api/course/admin/question-banks')).json(),
    empty: (bank = 'final') =>
      admin('DELETE /api/course/admin/question-banks/:bank/questions', { params: { bank } }),
    importFile: (file: string | Buffer, query = {}) =>
      admin('POST /api/course/admin/questions/import', {
        query,
        body: file,
        headers: { 'content-type': 'application/octet-stream' },
      }),
  };
}

export type QuestionSteps = ReturnType<typeof questionSteps>;
