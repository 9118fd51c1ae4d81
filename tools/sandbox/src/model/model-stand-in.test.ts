import { standInSettings } from '..';

const standIn = 'http://127.0.0.1:3300/sandbox/model/v1';

it.each([
  [{}, undefined],
  [{ TUTOR_MODEL: 'stand-in' }, standIn],
  [{ TUTOR_MODEL: 'hosted', TUTOR_MODEL_URL: 'https://models.example.test/v1' }, standIn],
  [{ TUTOR_MODEL: 'local', TUTOR_MODEL_URL: 'http://localhost:11434/v1' }, undefined],
])('with %j, puts this in the place of the model: %s', (settings, url) => {
  expect(standInSettings(settings).TUTOR_MODEL_URL).toBe(url);
});
