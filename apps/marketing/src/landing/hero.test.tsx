import { screen } from '@testing-library/react';
import { openSite } from '../test-support/open-site';
import { sampleSite } from '../test-support/sample-site';

const freeChapter = () => screen.queryByRole('link', { name: 'Try a Free Chapter' });

it('leads to the first free preview', () => {
  const { course } = sampleSite();
  course.modules[0].chapters[1].isFreePreview = true;
  openSite({ site: { course } });

  expect(freeChapter()).toHaveAttribute('href', '/free-preview?chapter=2');
});

it('promises no free chapter while there is none', () => {
  openSite();

  expect(screen.getByRole('link', { name: 'Learn More' })).toBeVisible();
  expect(freeChapter()).toBeNull();
});
