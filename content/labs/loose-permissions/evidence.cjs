const verbs = ['check', 'clean', 'copy', 'count', 'pack', 'sync'];
const things = ['cache', 'logs', 'mail', 'orders', 'photos', 'stock', 'users'];

const handover = (folder) => `Notes for whoever comes next

The nightly scripts are in ${folder}.
/etc/crontab says who runs each one.

When a script would not start, I
sometimes used chmod 777. Sorry.
`;

const passwd = `root:x:0:0::/root:/bin/bash
backup:x:34:34::/var/backups:/usr/sbin/nologin
www:x:33:33::/var/www:/usr/sbin/nologin
user:x:1000:1000::/home/user:/bin/bash
`;

module.exports = ({ int, pick, shuffle, code, times, distinct }) => {
  const folder = `/srv/${pick(['jobs', 'nightly', 'tasks', 'upkeep'])}`;
  const closed = () => pick([0o700, 0o750, 0o755]);
  const otherUser = () => pick(['backup', 'www']);

  const kinds = [
    { mode: 0o777, user: 'root' },
    ...times(2, () => ({ mode: 0o777, user: 'root', isOff: true })),
    ...times(3, () => ({ mode: 0o777, user: otherUser() })),
    ...times(2, () => ({ mode: 0o777 })),
    ...times(12, () => ({ mode: closed(), user: 'root' })),
    ...times(12, () => ({ mode: closed(), user: otherUser() })),
  ];
  const names = shuffle(verbs.flatMap((verb) => things.map((thing) => `${verb}-${thing}`)));
  const tickets = distinct(kinds.length, () => `${code(4)}-${code(4)}`);
  const scripts = kinds.map((kind, index) => ({
    ...kind,
    path: `${folder}/${names[index]}.sh`,
    content: `#!/bin/bash\n# Ticket: ${tickets[index]}\necho "${names[index]}: done"\n`,
  }));

  const jobs = shuffle(scripts)
    .filter(({ user }) => user)
    .map(
      ({ isOff, user, path }) =>
        `${isOff ? '#' : ''}${int(0, 59)} ${int(0, 5)} * * * ${user} ${path}\n`,
    );

  return {
    answer: tickets[0],
    facts: { folder },
    files: {
      '~/README.txt': 'Not every file shows in a plain ls.\n',
      '~/.handover': handover(folder),
      '/etc/passwd': passwd,
      '/etc/crontab': `# min hour day month weekday user script\n${jobs.join('')}`,
      ...Object.fromEntries(
        shuffle(scripts).map(({ path, content, mode }) => [path, { content, mode }]),
      ),
    },
  };
};
