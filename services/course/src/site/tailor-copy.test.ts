import { resolve } from 'node:path';
import { siteCopy, siteFeature } from '@foothold/contracts';
import { readYaml } from '../starter/read-content';
import { tailorCopy } from './tailor-copy';

it('fills the placeholders that it knows, at any depth', () => {
  const copy = { list: [{ text: '{chapters} chapters, {constructor}' }] };

  expect(tailorCopy(copy, { features: [], placeholders: { chapters: 20 } })).toEqual({
    list: [{ text: '20 chapters, {constructor}' }],
  });
});

it('puts Dexter in the place of its stand-ins once the tutor is there', async () => {
  const copy = await readYaml(resolve(__dirname, '../../../../content/site.yaml'), siteCopy);

  const { landing } = tailorCopy(copy, { features: siteFeature.options, placeholders: {} });

  expect(landing.highlights.map(({ title }) => title)).toEqual([
    'Comprehensive content',
    'Lifetime access',
    '24x7 AI support',
  ]);
  expect(landing.features).toHaveLength(8);
  expect(landing.features[6].title).toBe('24x7 AI support (Dexter)');
  expect(landing.benefits.map(({ text }) => text)).toEqual([
    'Beginner-friendly approach',
    'Practice quizzes',
    'Downloadable scripts and PDF notes',
    'Lifetime access to all updates',
    '24x7 AI support',
    'Course completion certificate',
  ]);
});
