import { fireEvent, screen } from '@testing-library/react';
import { inside, openSite } from '../test-support/open-site';

const linksIn = (name: string) =>
  inside('navigation', name)
    .getAllByRole('link')
    .map((link) => [link.textContent, link.getAttribute('href')]);

const barLink = (name: string) => inside('banner').getByRole('link', { name });

it("links the landing page's sections", () => {
  openSite();

  expect(linksIn('Main')).toEqual([
    ['Topics', '#courses'],
    ['Features', '#features'],
    ['Testimonials', '#testimonials'],
    ['Pricing', '#pricing'],
  ]);
});

it('leads back to those sections from another page', () => {
  openSite({ at: '/enroll' });

  expect(barLink('Pricing')).toHaveAttribute('href', '/#pricing');
});

it.each([
  ['a visitor', undefined, 'Log in', '/auth', 'Enroll Now', '/enroll'],
  ['a learner', { name: ' asha rao' }, 'Hi, Asha', '/dashboard', 'Enroll Now', '/enroll'],
  ['the owner', { name: 'Dev', role: 'admin' }, 'Hi, Dev', '/admin', 'Enroll Now', '/enroll'],
  [
    'a buyer',
    { name: 'Asha', hasPurchased: true },
    'Hi, Asha',
    '/dashboard',
    'Continue Learning',
    '/course-content',
  ],
])('has the right buttons for %s', (_who, as, account, accountPath, primary, primaryPath) => {
  openSite({ as });

  expect(barLink(account)).toHaveAttribute('href', accountPath);
  expect(barLink(primary)).toHaveAttribute('href', primaryPath);
});

it('turns solid only past 20 px', () => {
  openSite();

  for (const [scrollY, isSolid] of [
    [20, false],
    [21, true],
    [0, false],
  ]) {
    fireEvent.scroll(window, { target: { scrollY } });
    expect(screen.getByRole('banner')).toHaveAttribute('data-scrolled', String(isSolid));
  }
});

describe('the menu', () => {
  const toggle = () => screen.getByRole('button', { name: 'Menu' });
  const menu = () => screen.queryByRole('navigation', { name: 'Menu' });

  it('toggles, and calls the topics Courses', async () => {
    const { user } = openSite();

    await user.click(toggle());
    expect(toggle()).toHaveAttribute('aria-expanded', 'true');
    expect(linksIn('Menu')[0]).toEqual(['Courses', '#courses']);

    await user.click(toggle());
    expect(menu()).not.toBeInTheDocument();
  });

  it.each(['Pricing', 'Log in'])('closes when %s is used', async (name) => {
    const { user } = openSite();

    await user.click(toggle());
    await user.click(inside('navigation', 'Menu').getByRole('link', { name }));

    expect(menu()).not.toBeInTheDocument();
  });

  it('closes on Escape and gives the focus back', async () => {
    const { user } = openSite();

    await user.click(toggle());
    await user.keyboard('{Tab}{Escape}');

    expect(menu()).not.toBeInTheDocument();
    expect(toggle()).toHaveFocus();
  });
});
