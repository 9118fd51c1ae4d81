import { fireEvent, screen } from '@testing-library/react';
import { inside, openSite } from '../test-support/open-site';

const payment = 'Enter Payment Details';
const dashboard = 'Go to Dashboard';
const people = { visitor: undefined, learner: {}, buyer: { hasPurchased: true } };

const button = (name: string) => screen.getByRole('button', { name });

it('sends a visitor to sign up, with the payment step disabled', () => {
  openSite({ at: '/enroll' });

  expect(screen.getByRole('link', { name: 'Sign Up or Login' })).toHaveAttribute(
    'href',
    '/auth?mode=signup',
  );
  expect(button(payment)).toHaveAttribute('aria-disabled', 'true');
  expect(inside('region', "What You'll Get").getByText('An inclusion')).toBeVisible();
});

it('greets a learner by first name', () => {
  openSite({ at: '/enroll', as: { name: 'asha rao' } });

  expect(screen.getByText('Welcome, Asha!')).toBeVisible();
  expect(button(payment)).toHaveAttribute('aria-disabled', 'false');
});

it.each([
  ['visitor', payment, 'Please login first!'],
  ['visitor', dashboard, 'Please login first!'],
  ['learner', dashboard, 'Please purchase to access Dashboard!'],
  ['buyer', payment, 'You already purchased. Go to Dashboard!'],
])('tells a %s who presses "%s" why not', async (who, name, message) => {
  const { user } = openSite({ at: '/enroll', as: people[who] });

  await user.click(button(name));

  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(location.pathname).toBe('/enroll');
});

it('takes a buyer to the dashboard', async () => {
  const { user } = openSite({ at: '/enroll', as: people.buyer });

  await user.click(button(dashboard));

  expect(location.pathname).toBe('/dashboard');
});

it('reads the login and the purchase again whenever the window gets the focus', async () => {
  const { user } = openSite({ at: '/enroll' });
  await user.click(button(payment));

  Object.assign(localStorage, { userId: 'someone', userName: 'Ben' });
  fireEvent.focus(window);
  expect(screen.getByText('Welcome, Ben!')).toBeVisible();
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();

  localStorage.setItem('hasPurchased', 'true');
  fireEvent.focus(window);
  expect(screen.getAllByRole('img', { name: 'Done' })).toHaveLength(2);
});
