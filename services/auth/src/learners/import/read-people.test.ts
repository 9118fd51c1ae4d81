import { emailField, nameField } from '@foothold/contracts';
import { writeCsv } from '@foothold/importing';
import fc from 'fast-check';
import { readPeople } from './read-people';

const read = (...lines: string[]) => readPeople(Buffer.from(lines.join('\n')));
const asha = { email: 'asha@example.test', name: 'Asha Rao', isExcluded: false };

it.each([
  ['userid,fullname,email,joined_at,role', '7,Asha Rao,asha@example.test,2024-01-05,student'],
  ['First Name,Last Name,Amount spent,Email', 'Asha,Rao,0.00,Asha@Example.test'],
  ['Learner Name,Email ID,Mobile,Status', 'Asha  Rao,asha@example.test,+91 00000,Active'],
  ['id,username,email,firstname,lastname,suspended', '3,arao,asha@example.test,Asha,Rao,0'],
  [
    'First Name,Middle Name,Last Name,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value',
    'Asha,,Rao,* Home,asha@example.test,other@example.test',
  ],
  ['Name,Given Name,Family Name,E-mail 1 - Value', 'Asha Rao,Asha,R,asha@example.test'],
  ['Name,Surname,E-mail', 'Asha,Rao,mailto:asha@example.test'],
  ['Name,Surname,E-mail', 'Asha Rao,Rao,\u200basha@example.test'],
  ['first_name,last_name,user_email', 'Asha Rao,.,Asha <asha@example.test>'],
])('reads a file headed %s', async (header, row) => {
  expect(await read(header, row)).toEqual({ people: [{ ...asha, line: 2 }], problems: [] });
});

it.each([
  [',Ben', /no email address/],
  ['ben@example,Ben', /“ben@example” is not a valid/],
  ['ben@example.test ::: b@example.test,Ben', /more than one address/],
  ['ben@example.test,??? ???', /letters .* were lost/],
  [`ben@example.test,${'B'.repeat(121)}`, /at most 120 characters/],
  ['ASHA@example.test,Someone Else', /already on line 2/],
])('leaves out %s, and names its line', async (row, message) => {
  expect(await read('Email,Name', 'asha@example.test,Asha Rao', '', row)).toEqual({
    people: [{ ...asha, line: 2 }],
    problems: [{ line: 4, message: expect.stringMatching(message) }],
  });
});

it('excludes those whom the file marks as gone, unless it also lists them as current', async () => {
  const { people } = await read(
    'Email,Status,Suspended,Has the course',
    'a@example.test,Refunded,,',
    'b@example.test,,1,',
    'c@example.test,,,No',
    'd@example.test,Expired,,',
    'd@example.test,Active,No,Yes',
  );

  expect(people.map(({ isExcluded }) => isExcluded)).toEqual([true, true, true, false]);
});

it.each(['Cancelled,', 'canceled,', 'failed,', 'payment_failed,', 'Revoked,', ',FALSE', ',0'])(
  'does not give the course to a row marked %s',
  async (standing) => {
    const { people } = await read('Email,Status,Has the course', `a@example.test,${standing}`);

    expect(people).toMatchObject([{ isExcluded: true }]);
  },
);

it.each([
  ['Karthik,K', 'Karthik K'],
  ['Ramesh,Ram', 'Ramesh Ram'],
  ['K. Karthik,K', 'K. Karthik'],
  ['Asha Rao,RAO', 'Asha Rao'],
])('has the surname of %s exactly once', async (names, name) => {
  const { people } = await read('Email,Name,Surname', `a@example.test,${names}`);

  expect(people).toMatchObject([{ name }]);
});

it('names a learner who was sorted above the headings, but not a title', async () => {
  const title = 'Learners of owner@example.test';

  expect(
    await read(title, 'al@example.test,Al', 'Email,Name', 'asha@example.test,Asha Rao'),
  ).toEqual({
    people: [{ ...asha, line: 4 }],
    problems: [{ line: 2, message: expect.stringContaining('above the headings') }],
  });
});

it('turns every row into one person whom sign-up would accept, or into one problem', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ .,"\n<>@?=\u202eआ🙂') });
  const row = fc.record({ email: fc.oneof(fc.emailAddress(), text), name: text });
  const columns = { No: () => 1, Email: ({ email }) => email, Name: ({ name }) => name };

  const property = fc.asyncProperty(fc.array(row), async (rows) => {
    const { people, problems } = await read(writeCsv(columns, rows));

    expect(new Set([...people, ...problems].map(({ line }) => line)).size).toBe(rows.length);
    for (const { email, name } of people) {
      expect(emailField().parse(email)).toBe(email);
      expect(name && nameField.parse(name)).toBe(name);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
