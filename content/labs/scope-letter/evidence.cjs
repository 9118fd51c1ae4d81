const methods = ['port-scan', 'web-test', 'login-test', 'config-audit'];
const address = (host) => `203.0.113.${host}`;

const letter = ({ first, last, suppliers, day, from, until, method }) => `LETTER OF AUTHORISATION

Example Org permits your team to test
its systems within these limits.

Targets: ${first} to ${last}

Two of them belong to a supplier, and
must not be touched.
Except:  ${suppliers.join(' and ')}

Day:     ${day}
Hours:   ${from} to ${until}
Method:  ${method}

Nothing else is permitted.

Signed by the owner of Example Org
`;

module.exports = ({ int, pick, shuffle, code, times, distinct, time, table }) => {
  const first = int(30, 150);
  const last = first + int(20, 40);
  const hosts = times(last - first + 1, (index) => address(first + index));
  const [supplierA, supplierB, ...targets] = shuffle(hosts);
  const suppliers = [supplierA, supplierB];
  const [method, ...otherMethods] = shuffle(methods);
  const date = int(12, 26);
  const opens = int(9, 12) * 60;
  const closes = opens + int(3, 5) * 60;

  // No time falls on the very edge of the hours, where a fair reader could go either way.
  const allowed = () => ({
    day: `${date}-Mar`,
    at: time(int(opens + 5, closes - 30)),
    target: pick(targets),
    method,
  });
  const wrongDay = () => ({ day: `${date + pick([-2, -1, 1, 2])}-Mar` });
  const wrongMethod = () => ({ method: pick(otherMethods) });
  const nearMisses = [
    () => ({ at: time(opens - int(5, 120)) }),
    () => ({ at: time(closes + int(5, 120)) }),
    () => ({ target: address(first - int(1, 9)) }),
    () => ({ target: address(last + int(1, 9)) }),
    () => ({ target: pick(suppliers) }),
    () => ({ target: pick(targets).replace('203.0.113', '198.51.100') }),
  ];

  const changes = [
    {},
    ...[...nearMisses, ...nearMisses].map((miss) => miss()),
    ...times(16, wrongDay),
    ...times(16, wrongMethod),
    ...times(15, () => ({ ...wrongDay(), ...wrongMethod(), ...pick(nearMisses)() })),
  ];
  const references = distinct(changes.length, () => code(6));
  const tests = changes.map((change, index) => {
    const test = { ...allowed(), ...change };
    return [references[index], test.day, test.at, test.target, test.method];
  });

  const facts = {
    first: address(first),
    last: address(last),
    day: `${date}-Mar`,
    from: time(opens),
    until: time(closes),
    method,
  };
  return {
    answer: references[0],
    facts,
    files: {
      '~/letter.txt': letter({ ...facts, suppliers }),
      '~/plan.txt': table([['REF', 'DAY', 'TIME', 'TARGET', 'METHOD'], ...shuffle(tests)]),
    },
  };
};
