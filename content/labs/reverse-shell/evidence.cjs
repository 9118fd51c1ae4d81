const notes = `CASE NOTES

ps.txt lists the processes:
  PID   its id
  PPID  its parent's id

ss.txt lists established connections:
  PORT   the port on this server
  PEER   the other end
  OWNER  the process that holds it

The web application is php-fpm. It runs
as www, behind nginx.
`;

module.exports = ({ int, pick, shuffle, times, distinct, table }) => {
  const ids = distinct(100, () => int(1_000_000, 4_194_303));
  const processes = [{ id: 1, parent: 0, user: 'root', command: 'systemd' }];
  const sockets = [];

  function start(parent, user, command) {
    const id = ids.pop();
    processes.push({ id, parent, user, command });
    return id;
  }
  const startShell = (parent, user) => start(parent, user, pick(['sh', 'bash', 'dash']));
  const stranger = () => `${pick(['198.51.100', '203.0.113'])}.${int(2, 254)}`;
  const anyPort = () => int(32768, 60999);
  const callOut = (id, peer) => sockets.push([anyPort(), peer, `pid=${id}`]);
  const takeCall = (id, port) => sockets.push([port, `${stranger()}:${anyPort()}`, `pid=${id}`]);

  const [nginx, php, sshd, cron] = ['nginx', 'php-fpm', 'sshd', 'cron'].map((command) =>
    start(1, 'root', command),
  );
  callOut(start(1, 'monitor', 'metrics'), '192.0.2.9:4444');
  callOut(start(1, 'root', 'rsyslogd'), '192.0.2.8:6514');

  for (const worker of times(8, () => start(nginx, 'www', 'nginx'))) {
    times(2, () => takeCall(worker, 443));
  }
  const workers = times(14, () => start(php, 'www', 'php-fpm'));
  for (const worker of workers) callOut(worker, pick(['192.0.2.20:5432', `${stranger()}:443`]));

  for (const login of times(3, () => start(sshd, 'admin', 'sshd'))) {
    takeCall(login, 22);
    start(login, 'admin', 'bash');
  }
  for (const job of times(3, () => startShell(cron, 'backup'))) {
    callOut(start(job, 'backup', 'curl'), `${stranger()}:443`);
  }
  for (const resizer of times(6, () => startShell(pick(workers), 'www'))) {
    start(resizer, 'www', 'convert');
  }

  const intruder = startShell(pick(workers), 'www');
  callOut(intruder, `${stranger()}:443`);

  const rows = processes
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, parent, user, command }) => [id, parent, user, command]);
  return {
    answer: String(intruder),
    files: {
      '~/notes.txt': notes,
      '~/ps.txt': table([['PID', 'PPID', 'USER', 'COMMAND'], ...rows]),
      '~/ss.txt': table([['PORT', 'PEER', 'OWNER'], ...shuffle(sockets)]),
    },
  };
};
