import { ApiError } from '@foothold/api-client';
import { QueryProvider } from '@foothold/query';
import { renderPage } from '@foothold/testing/web';
import { screen } from '@testing-library/react';
import { SearchableList } from './searchable-list';

const names = ['Asha', 'Ben'];
const find = ({ search }) =>
  Promise.resolve({ items: names.filter((name) => name.includes(search)), pageCount: 1 });

function open(load) {
  return renderPage(
    <QueryProvider>
      <SearchableList
        caption="Names"
        searchLabel="Name"
        queryKey={['names']}
        load={load}
        columns={[{ header: 'Name', cell: String }]}
        rowKey={String}
      />
    </QueryProvider>,
  );
}

it('shows every row again once the search box is emptied', async () => {
  const { user } = open(find);
  await user.type(screen.getByRole('searchbox'), 'Zed{Enter}');
  expect(await screen.findByText('Nothing matches “Zed”')).toBeVisible();

  await user.clear(screen.getByRole('searchbox'));
  expect(await screen.findByRole('cell', { name: 'Ben' })).toBeVisible();
});

it('answers a mistyped address in plain words, with no retry', async () => {
  open(() => Promise.reject(new ApiError('BAD_INPUT', 'page: Too big', 400)));

  expect(await screen.findByText('There is nothing here')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Retry' })).toBeNull();
});
