const staff = 'Example-Staff';
const guests = 'Example-Guest';

const notes = `CASE NOTES

The office runs two networks:
  ${staff}  protected
  ${guests}  open, for visitors

scan.txt       all that was heard today
inventory.txt  last month's equipment
changes.txt    what was fitted since

In the scan, a DBM nearer to zero is a
stronger signal.
`;

module.exports = ({ int, pick, shuffle, code, mac, times, distinct, table }) => {
  // Radios that were bought together share the start of their BSSIDs. The twin imitates that.
  const batch = mac().slice(0, 8);
  const ours = distinct(46, () => batch + mac().slice(8));
  const radio = (bssid, name, security) => ({ bssid, name, security });
  const staffRadio = (bssid) => radio(bssid, staff, pick(['WPA3', 'WPA3', 'WPA2']));

  const twin = radio(ours[0], staff, 'WPA2');
  const fitted = ours.slice(1, 8).map(staffRadio);
  const recorded = [
    ...ours.slice(8, 36).map(staffRadio),
    ...ours.slice(36).map((bssid) => radio(bssid, guests, 'Open')),
  ];
  const neighbourNames = times(6, () => `${pick(['Cafe', 'Flat', 'Shop'])}-${code(3)}`);
  const neighbours = times(16, () =>
    radio(mac(), pick(neighbourNames), pick(['Open', 'WPA2', 'WPA3'])),
  );

  const scan = shuffle([twin, ...fitted, ...recorded, ...neighbours]).map(
    ({ bssid, name, security }) => [bssid, -int(38, 88), security, name],
  );
  const record = (radios) =>
    table([
      ['BSSID', 'SEC', 'SSID', 'ROOM'],
      ...shuffle(radios).map(({ bssid, name, security }) => [bssid, security, name, int(101, 420)]),
    ]);

  return {
    answer: twin.bssid,
    files: {
      '~/notes.txt': notes,
      '~/scan.txt': table([['BSSID', 'DBM', 'SEC', 'SSID'], ...scan]),
      '~/inventory.txt': record(recorded),
      '~/changes.txt': record(fitted),
    },
  };
};
