import { createAdmin } from '..';
import { newPerson, startAuth } from './start-auth';

/** Auth with a logged-in administrator, and what they do on the learners' pages. */
export async function startAuthWithOwner(settings = {}) {
  const auth = await startAuth(settings);

  async function newAdmin() {
    const person = newPerson();
    const { password } = await createAdmin(auth.service, { email: person.email });
    return auth.logIn({ ...person, password });
  }
  const owner = await newAdmin();

  const sendFile = (body, query = {}) =>
    auth.call('POST /api/auth/admin/learners/import', { as: owner, query, body });
  const list = async (query) =>
    (await auth.call('GET /api/auth/admin/learners', { as: owner, query })).json();

  return {
    ...auth,
    owner,
    newAdmin,
    sendFile,
    list,
    find: async (email) => (await list({ search: email })).items[0],

    async importFile(body, query = {}) {
      const reply = await sendFile(body, query);
      expect(reply.json()).not.toHaveProperty('code');
      return reply.json();
    },

    /** Calls a route under one learner, such as `POST /suspend`. */
    onLearner({ userId }, action, { as = owner, body = undefined } = {}) {
      const [method, path = ''] = action.split(' ');
      const key = `${method} /api/auth/admin/learners/:userId${path}`;
      return auth.call(key, { as, params: { userId }, body });
    },
  };
}
