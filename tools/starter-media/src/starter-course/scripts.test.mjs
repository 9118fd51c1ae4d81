import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { course } from '../test-support/starter-course.mjs';

function scriptOf(chapterId) {
  const { folder, attachment } = course.chapters.find(({ id }) => id === chapterId);
  return join(folder, attachment);
}

/** Runs the saved-network check against a stand-in nmcli that knows one profile. */
function checkProfile(settings) {
  const answers = Object.entries({ 'connection.id': 'Cafe', ...settings }).map(
    ([name, value]) => `*' ${name} connection show uuid wifi') echo '${value}' ;;`,
  );
  const nmcli = `#!/bin/sh
    case "$*" in
      '--get-values UUID,TYPE connection show') printf 'wifi:802-11-wireless\\nwire:802-3-ethernet\\n' ;;
      ${answers.join('\n')}
    esac`;

  const folder = mkdtempSync(join(tmpdir(), 'nmcli-'));
  try {
    writeFileSync(join(folder, 'nmcli'), nmcli, { mode: 0o755 });
    const env = { PATH: `${folder}:${process.env.PATH}` };
    return execFileSync('bash', [scriptOf(11)], { env, encoding: 'utf8' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

it.each([9, 11])("chapter %i's script is valid Bash", (chapterId) => {
  expect(() => execFileSync('bash', ['-n', scriptOf(chapterId)])).not.toThrow();
});

describe('the saved-network check', () => {
  const security = '802-11-wireless-security.key-mgmt';
  const enterprise = { [security]: 'wpa-eap', '802-1x.ca-cert': '/etc/ca.pem' };

  it.each([
    ['FIX', 'an open network that is joined automatically', { 'connection.autoconnect': 'yes' }],
    ['NOTE', 'an open network that is joined by hand', { 'connection.autoconnect': 'no' }],
    ['FIX', 'WEP', { [security]: 'none' }],
    ['NOTE', 'WPA2', { [security]: 'wpa-psk' }],
    ['OK', 'WPA3', { [security]: 'sae' }],
    ['FIX', 'an enterprise network with no server name', enterprise],
    ['OK', 'a checked enterprise network', { ...enterprise, '802-1x.domain-match': 'a.example' }],
  ])('says %s for %s', (verdict, _, settings) => {
    expect(checkProfile(settings)).toMatch(new RegExp(`^${verdict} +Cafe: .+\n$`));
  });

  it("keeps control characters in a network's name off the terminal", () => {
    expect(checkProfile({ 'connection.id': 'Ca\u001bfe' })).toContain(' Cafe: ');
  });
});
