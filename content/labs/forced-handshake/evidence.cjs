const notes = `CASE NOTES

capture.txt sums up one morning on the
owner's own access point. It holds no
keys and nobody's data.

Each line: time, device, kind of frame

Assoc    the device asks to join
EAPOL-1  the four messages of the
to -4    handshake, in order
Data     ordinary encrypted traffic
Deauth   "you are disconnected"; five
         or more in a row are a burst
`;

const join = ['Assoc', 'EAPOL-1', 'EAPOL-2', 'EAPOL-3', 'EAPOL-4'];

module.exports = ({ int, shuffle, mac, times, distinct, time, table }) => {
  const data = () => times(int(1, 3), () => 'Data');
  const burst = () => times(int(6, 12), () => 'Deauth');

  const forced = [...data(), ...burst(), ...join, ...data()];
  const ordinary = times(16, () => [...join, ...data()]);
  const rejoined = times(5, () => [...data(), 'Deauth', ...join, ...data()]);
  const joinedBefore = times(3, () => [...join, ...data(), ...burst(), ...data()]);
  const unfinished = times(2, () => [...data(), ...burst(), 'Assoc', 'EAPOL-1', 'EAPOL-1']);
  const unmoved = times(2, () => [...data(), ...burst(), ...data()]);
  const quiet = times(12, data);

  const stories = [
    forced,
    ...ordinary,
    ...rejoined,
    ...joinedBefore,
    ...unfinished,
    ...unmoved,
    ...quiet,
  ];
  const devices = distinct(stories.length, mac);
  const frames = shuffle(stories.map((kinds, index) => ({ kinds, device: devices[index] })))
    .flatMap(({ kinds, device }) => {
      let second = int(9 * 3600, 11 * 3600);
      return kinds.map((kind, index) => {
        const isNewEvent = kind === 'Data' || kinds[index - 1] === 'Data';
        second += isNewEvent ? int(20, 200) : int(0, 1);
        return { second, device, kind };
      });
    })
    .toSorted((a, b) => a.second - b.second);

  const clock = (second) =>
    `${time(Math.floor(second / 60))}:${String(second % 60).padStart(2, '0')}`;
  return {
    answer: devices[0],
    facts: { sample: devices[1] },
    files: {
      '~/notes.txt': notes,
      '~/capture.txt': table(
        frames.map(({ second, device, kind }) => [clock(second), device, kind]),
      ),
    },
  };
};
