import { readSettings } from '@foothold/service-kit';
import { settingsSchemas } from '../../doctor/settings-schemas';
import type { PartName } from '../../launcher/parts';

const isSecret = (name: string) => /SECRET|PASSWORD|KEY|TOKEN|(DATABASE|REDIS|SMTP)_URL/.test(name);

/** The part would start in production on these, and is given no secret that it does not read. */
export function expectFitSettings(part: PartName, environment: Record<string, string>) {
  const schema = settingsSchemas[part];
  const settings = readSettings(schema, environment);

  expect(settings).toMatchObject({ MODE: 'production', HOST: '0.0.0.0', PORT: 3000 });
  const secrets = Object.keys(environment).filter(isSecret);
  expect(secrets.filter((name) => !(name in schema.shape))).toEqual([]);

  // In a container, a default that names this machine leads nowhere.
  const addresses = Object.entries(settings).filter(([name]) => name !== 'SANDBOX_URL');
  expect(addresses.filter(([, url]) => /\/\/(127\.|localhost)/.test(String(url)))).toEqual([]);
}
