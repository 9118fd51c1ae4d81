import { ApiError } from '@foothold/api-client';
import { QueryProvider } from '@foothold/query';
import { renderPage } from '@foothold/testing/web';
import { useQuery } from '@tanstack/react-query';
import { screen, within } from '@testing-library/react';
import { ChangeButton } from './change-button';

it('deletes only what it asked about, and asks again with the facts after a refusal', async () => {
  let chapterCount = 1;
  const remove = jest.fn((seen) =>
    seen === chapterCount
      ? Promise.resolve()
      : Promise.reject(new ApiError('SITE_CHANGED', 'It has changed.', 409)),
  );
  function Module() {
    const { data } = useQuery({ queryKey: ['module'], queryFn: () => chapterCount });
    const confirm = { effect: `Chapters lost: ${data}` };
    return (
      data && (
        <ChangeButton label="Delete" subject="Tor" confirm={confirm} action={() => remove(data)} />
      )
    );
  }
  const { user } = renderPage(
    <QueryProvider>
      <Module />
    </QueryProvider>,
  );

  await user.click(await screen.findByRole('button', { name: 'Delete Tor' }));
  const dialog = within(screen.getByRole('dialog', { name: 'Delete Tor?' }));
  chapterCount = 2;
  await user.click(dialog.getByRole('button', { name: 'Delete' }));
  expect(await dialog.findByRole('alert')).toHaveTextContent('It has changed.');
  expect(dialog.getByText('Chapters lost: 2')).toBeVisible();

  await user.click(dialog.getByRole('button', { name: 'Delete' }));
  expect(remove.mock.calls).toEqual([[1], [2]]);
  expect(screen.queryByRole('dialog')).toBeNull();
});
