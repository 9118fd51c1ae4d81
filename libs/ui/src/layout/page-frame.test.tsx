import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter } from 'react-router';
import { NavLink, PageFrame, PageHeader, usePageTitle } from '../index';

function ProfilePage() {
  usePageTitle('Profile');
  const nav = (
    <>
      <NavLink to="/dashboard">Dashboard</NavLink>
      <NavLink to="/profile">Profile</NavLink>
    </>
  );
  return (
    <MemoryRouter initialEntries={['/profile']}>
      <PageFrame nav={nav}>
        <PageHeader title="Your profile" />
      </PageFrame>
    </MemoryRouter>
  );
}

describe('PageFrame', () => {
  it('offers the keyboard a way past the bar first', async () => {
    render(<ProfilePage />);

    await userEvent.tab();

    const skipLink = screen.getByRole('link', { name: 'Skip to content' });
    expect(skipLink).toHaveFocus();
    expect(skipLink).toHaveAttribute('href', `#${screen.getByRole('main').id}`);
  });

  it('says where the reader is and links home', () => {
    render(<ProfilePage />);

    expect(document.title).toBe('Profile · Foothold');
    expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Profile');
    expect(screen.getByRole('link', { name: 'Foothold' })).toHaveAttribute('href', '/');
  });
});
