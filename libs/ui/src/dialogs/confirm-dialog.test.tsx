import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog';

function Deactivation(props: Partial<ConfirmDialogProps>) {
  const [isOpen, setIsOpen] = useState(true);
  return (
    <ConfirmDialog
      open={isOpen}
      onClose={() => setIsOpen(false)}
      onConfirm={jest.fn()}
      title="Deactivate GIFT?"
      description="Nobody can redeem it afterwards."
      confirmLabel="Deactivate"
      {...props}
    />
  );
}

describe('ConfirmDialog', () => {
  it('is named by its title and described by its description', () => {
    render(<Deactivation />);

    expect(screen.getByRole('dialog', { name: 'Deactivate GIFT?' })).toHaveAccessibleDescription(
      'Nobody can redeem it afterwards.',
    );
  });

  it.each(['Cancel', 'Close'])('closes on %s without confirming', async (name) => {
    const onConfirm = jest.fn();
    render(<Deactivation onConfirm={onConfirm} />);

    await userEvent.click(screen.getByRole('button', { name }));

    expect(screen.queryByText('Deactivate GIFT?')).not.toBeInTheDocument();
    expect(onConfirm).not.toHaveBeenCalled();
  });

  it('follows when the browser closes it, as on Escape', () => {
    render(<Deactivation />);
    const dialog = screen.getByRole('dialog');

    dialog.removeAttribute('open');
    fireEvent(dialog, new Event('close'));

    expect(dialog).not.toBeInTheDocument();
  });

  it('confirms once, and stays open to show a failure', async () => {
    const onConfirm = jest.fn();
    const { rerender } = render(<Deactivation onConfirm={onConfirm} />);
    await userEvent.click(screen.getByRole('button', { name: 'Deactivate' }));

    rerender(<Deactivation onConfirm={onConfirm} pending />);
    await userEvent.click(screen.getByRole('button', { name: 'Deactivate' }));
    rerender(<Deactivation onConfirm={onConfirm} error="Billing is unreachable." />);

    expect(onConfirm).toHaveBeenCalledTimes(1);
    expect(screen.getByRole('alert')).toHaveTextContent('Billing is unreachable.');
  });
});
