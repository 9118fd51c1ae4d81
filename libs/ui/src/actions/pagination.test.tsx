import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Pagination } from './pagination';

function Pages({ first, pageCount }) {
  const [page, setPage] = useState(first);
  return <Pagination page={page} pageCount={pageCount} onPageChange={setPage} />;
}

const button = (name: string) => screen.getByRole('button', { name });

it('stops at the last page, and keeps the focus there', async () => {
  render(<Pages first={1} pageCount={2} />);
  await userEvent.tripleClick(button('Next page'));

  expect(screen.getByText('Page 2 of 2')).toBeVisible();
  expect(button('Next page')).toBeEnabled();
  expect(button('Next page')).toHaveFocus();
});

it('goes on through pages that were not counted', async () => {
  render(<Pages first={1} pageCount={null} />);
  await userEvent.click(button('Next page'));

  expect(screen.getByText('Page 2')).toBeVisible();
});

it('returns in one step from far past the end', async () => {
  render(<Pages first={9} pageCount={2} />);
  await userEvent.click(button('Previous page'));

  expect(screen.getByText('Page 2 of 2')).toBeVisible();
});
