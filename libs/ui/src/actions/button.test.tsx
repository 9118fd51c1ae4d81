import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { SyntheticEvent } from 'react';
import { Button } from './button';

function renderSearchForm({ pending }: { pending: boolean }) {
  const onSubmit = jest.fn((event: SyntheticEvent) => event.preventDefault());
  render(
    <form onSubmit={onSubmit}>
      <input aria-label="Query" />
      <Button>Clear</Button>
      <Button type="submit" pending={pending}>
        Search
      </Button>
    </form>,
  );
  return onSubmit;
}

describe('Button', () => {
  it('submits a form only when it is a submit button', async () => {
    const onSubmit = renderSearchForm({ pending: false });

    await userEvent.click(screen.getByRole('button', { name: 'Clear' }));
    expect(onSubmit).not.toHaveBeenCalled();

    await userEvent.click(screen.getByRole('button', { name: 'Search' }));
    expect(onSubmit).toHaveBeenCalledTimes(1);
  });

  it('stops a second submission while pending, by click or by Enter', async () => {
    const onSubmit = renderSearchForm({ pending: true });

    await userEvent.click(screen.getByRole('button', { name: 'Search' }));
    await userEvent.type(screen.getByLabelText('Query'), 'nmap{Enter}');

    expect(onSubmit).not.toHaveBeenCalled();
  });

  it('keeps its focus and name while pending, and ignores presses', async () => {
    const onClick = jest.fn();
    const { rerender } = render(<Button onClick={onClick}>Pay</Button>);
    await userEvent.click(screen.getByRole('button'));

    rerender(
      <Button onClick={onClick} pending>
        Pay
      </Button>,
    );
    await userEvent.keyboard('{Enter}');

    const button = screen.getByRole('button', { name: 'Pay', busy: true });
    expect(button).toHaveFocus();
    expect(button).toBeEnabled();
    expect(onClick).toHaveBeenCalledTimes(1);
  });
});
