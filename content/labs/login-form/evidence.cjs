const query = [
  'SELECT username, note FROM users',
  "WHERE username = '${username}' AND password = '${password}'",
].join('\n');

module.exports = ({ shuffle, code, distinct }) => {
  const codes = distinct(6, () => `${code(4)}-${code(4)}`);
  const [admin, guest, ...staff] = ['admin', 'guest', 'sales', 'stores', 'support', "o'neil"].map(
    (username, index) => ({
      username,
      password: code(10).toLowerCase(),
      note: `Recovery code: ${codes[index]}`,
    }),
  );
  // The admin is never first, so a condition that is always true is not yet the answer.
  const [first, ...others] = shuffle(staff);

  return {
    answer: codes[0],
    facts: { guestPassword: guest.password },
    accounts: [first, ...shuffle([admin, guest, ...others])],
    query,
  };
};
