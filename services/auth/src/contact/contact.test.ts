import { defaultSiteIdentity } from '@foothold/contracts';
import { createAdmin } from '..';
import { newPerson, startAuth } from '../test-support/start-auth';

const admin = newPerson();
let auth;

beforeAll(async () => {
  auth = await startAuth({ FIRST_ADMIN_EMAIL: admin.email, FIRST_ADMIN_PASSWORD: admin.password });
});
afterAll(() => auth.stop());

const query = (sql, ...values) => auth.service.db.query(sql, values);

describe('a contact message', () => {
  const write = (details) =>
    auth.call('POST /api/contact', { body: { ...newPerson(), message: 'Hello', ...details } });

  it('is stored, and mailed to the administrators with the writer to reply to', async () => {
    const { email } = newPerson();

    const { reply, mail } = await auth.mailFrom(admin.email, /contact form/, () =>
      write({ email, phone: '', message: 'Is it <legal>?' }),
    );

    expect(reply.json()).toEqual({ success: true });
    expect(mail.text).toContain('Is it <legal>?');
    expect(mail.headers['reply-to']).toBe(email);
    expect(await query(`SELECT * FROM contact_messages WHERE email = $1`, email)).toMatchObject([
      { phone: null, interest: 'beginner', status: 'open' },
    ]);
  });

  it('is kept from a suspended administrator', async () => {
    const { email } = newPerson();
    await createAdmin(auth.service, { email });
    await query(`UPDATE accounts SET suspended_at = now() WHERE email = $1`, email);

    await auth.mailFrom(admin.email, /contact form/, () => write({}));

    await auth.allMailSent();
    expect(await auth.mailsTo(email)).toEqual([]);
  });

  it("goes to the owner's contact address once there is one, under their brand", async () => {
    const contactEmail = 'owner@example.test';
    const identity = { ...defaultSiteIdentity, brand: 'Red Lab', contactEmail };
    await auth.deliver('site.changed', { identity, version: 1 });

    const { mail } = await auth.mailFrom(contactEmail, /contact form/, () => write({}));

    expect(mail.headers.from).toContain('Red Lab');
  });

  it.each([
    { name: '' },
    { email: 'nobody' },
    { message: ' ' },
    { message: '\0' },
    { interest: 'x' },
  ])('is refused with %j', async (details) => {
    expect((await write(details)).statusCode).toBe(400);
  });

  it('is limited to five an hour from one writer', async () => {
    const { email } = newPerson();
    for (let message = 0; message < 5; message++) await write({ email });

    expect((await write({ email })).statusCode).toBe(429);
  });
});
