import { mkdirSync, readdirSync } from 'node:fs';
import { createScratchFolder } from '@foothold/testing';
import { dataPaths } from './data-paths';
import { loadSecrets } from './secrets';

it('makes the secrets once, and keeps them', () => {
  const folder = createScratchFolder();
  expect(loadSecrets(folder)).toEqual(loadSecrets(folder));
});

it('makes no new secrets for a database that has lost its own', () => {
  const folder = createScratchFolder();
  mkdirSync(dataPaths(folder).database);

  expect(() => loadSecrets(folder)).toThrow('has lost its secrets.json');
  expect(readdirSync(folder)).toEqual(['postgres']);
});
