import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { ErrorPanel } from '../index';

function Page() {
  const [hasFailed, setHasFailed] = useState(true);
  const load = () => setHasFailed(false);
  return (
    <main tabIndex={-1}>
      {hasFailed && <ErrorPanel onRetry={load} />}
      <input aria-label="Search" onChange={load} />
    </main>
  );
}

describe('ErrorPanel', () => {
  it('keeps the keyboard in the page when Retry takes the panel away', async () => {
    render(<Page />);

    await userEvent.tab();
    await userEvent.keyboard('{Enter}');

    expect(screen.queryByRole('alert')).not.toBeInTheDocument();
    expect(screen.getByRole('main')).toHaveFocus();
  });

  it('leaves the focus alone when it is elsewhere', async () => {
    render(<Page />);

    await userEvent.type(screen.getByLabelText('Search'), 'a');

    expect(screen.queryByRole('alert')).not.toBeInTheDocument();
    expect(screen.getByLabelText('Search')).toHaveFocus();
  });
});
