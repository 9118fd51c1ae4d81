const notes = `CASE NOTES

leases.txt joins today's DHCP leases to
the records of the wired switch.

MAC    the address the device claimed
FROM   when the lease began
UNTIL  when it ran out, or the device
       was unplugged
PORT   the switch port it was on
IP     the address it was given
KIND   what the device said it was

Every MAC address here is made up, so
its first half names no maker.
`;

const appliances = ['printer', 'camera', 'phone'];

module.exports = ({ int, pick, shuffle, mac, times, distinct, time, table }) => {
  const ports = shuffle(times(89, (index) => `p${index + 10}`));
  const ips = shuffle(times(100, (index) => `192.0.2.${index + 100}`));
  const devices = distinct(56, mac).map((address) => {
    const from = int(480, 720);
    const kind = pick([...appliances, 'laptop', 'desktop']);
    return { address, from, until: from + int(120, 240), port: ports.pop(), ip: ips.pop(), kind };
  });

  const during = ({ until }) => ({ from: until - int(30, 90), until: until + int(60, 150) });
  const after = ({ until }) => ({ from: until + int(10, 60), until: until + int(120, 200) });

  const [victim] = devices;
  victim.kind = pick(appliances);
  const copy = { ...victim, ...during(victim), port: ports.pop(), kind: 'laptop' };
  const renewed = devices.slice(1, 6).map((device) => ({ ...device, ...during(device) }));
  const moved = devices
    .slice(6, 12)
    .map((device) => ({ ...device, ...after(device), port: ports.pop() }));

  const leases = shuffle([...devices, copy, ...renewed, ...moved])
    .toSorted((a, b) => a.from - b.from)
    .map(({ address, from, until, port, ip, kind }) => [
      address,
      time(from),
      time(until),
      port,
      ip,
      kind,
    ]);

  return {
    answer: victim.address,
    files: {
      '~/notes.txt': notes,
      '~/leases.txt': table([['MAC', 'FROM', 'UNTIL', 'PORT', 'IP', 'KIND'], ...leases]),
    },
  };
};
