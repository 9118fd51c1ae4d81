const topics = ['blog', 'docs', 'mail', 'maps', 'news', 'shop', 'wiki'];

const notes = (laptop) => `CASE NOTES

Laptop: ${laptop}

proxy.log is from the laptop's proxy:
  time, CONNECT, where to

dns.log is from the office DNS server,
which every machine here uses:
  time, who asked, name, reply
`;

module.exports = ({ int, pick, shuffle, code, times, distinct, time, table }) => {
  const [laptop, ...neighbours] = distinct(6, () => `192.0.2.${int(10, 99)}`);
  const addresses = distinct(110, () => `${pick(['198.51.100', '203.0.113'])}.${int(2, 254)}`);
  const names = distinct(110, () => `${pick(topics)}-${code(5).toLowerCase()}.example`);
  const sites = names.map((name, index) => ({ name, ip: addresses[index], at: int(540, 1020) }));
  const take = (count) => sites.splice(0, count);

  const [leaked] = take(1);
  const proxiedByName = take(45);
  const typedIn = take(8);
  const neverProxied = take(24);

  const visit = ({ at }, target) => [time(at), 'CONNECT', `${target}:443`];
  const visits = [
    ...proxiedByName.map((site) => visit(site, site.name)),
    ...[leaked, ...typedIn].map((site) => visit(site, site.ip)),
  ];

  const lookup = ({ at, name, ip }, asker) => [time(at), asker, name, ip];
  // Colleagues look up some of the same sites, which gives away nothing about the laptop.
  const shared = [...typedIn.slice(0, 5), ...proxiedByName.slice(0, 10)];
  const lookups = [
    ...[leaked, ...neverProxied].map((site) => lookup(site, laptop)),
    ...shared.map((site) => lookup({ ...site, at: int(540, 1020) }, pick(neighbours))),
    ...times(30, (index) => lookup(sites[index], pick(neighbours))),
  ];

  const log = (rows) => table(shuffle(rows).toSorted(([a], [b]) => a.localeCompare(b)));
  return {
    answer: leaked.name,
    facts: { laptop },
    files: { '~/notes.txt': notes(laptop), '~/proxy.log': log(visits), '~/dns.log': log(lookups) },
  };
};
