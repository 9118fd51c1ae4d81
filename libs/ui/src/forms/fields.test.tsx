import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useForm } from 'react-hook-form';
import {
  Button,
  Checkbox,
  PasswordField,
  RadioCards,
  Select,
  TextArea,
  TextField,
  type FieldProps,
} from '../index';

const methods = [
  { value: 'card', label: 'Card' },
  { value: 'upi', label: 'UPI', description: 'Any UPI app' },
];

const MethodCards = (props: FieldProps) => <RadioCards {...props} options={methods} />;
const fields = { TextField, PasswordField, TextArea, Select, Checkbox, RadioCards: MethodCards };

describe.each(Object.entries(fields))('%s', (_name, Field) => {
  it('is named by its label and described by its hint', () => {
    render(<Field label="Answer" hint="Take your time" />);

    expect(screen.getByLabelText('Answer')).toHaveAccessibleDescription('Take your time');
    expect(screen.getByLabelText('Answer')).not.toHaveAttribute('aria-invalid');
  });

  it('announces an error and ties it to the control', () => {
    render(<Field label="Answer" hint="Take your time" error="Required." />);

    expect(screen.getByRole('alert')).toHaveTextContent('Required.');
    expect(screen.getByLabelText('Answer')).toHaveAttribute('aria-invalid', 'true');
    expect(screen.getByLabelText('Answer')).toHaveAccessibleDescription('Required. Take your time');
  });
});

it('shows and hides a password without losing it', async () => {
  render(<PasswordField label="Password" />);
  const input = screen.getByLabelText('Password');
  await userEvent.type(input, 'secret');

  await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
  expect(input).toHaveAttribute('type', 'text');

  await userEvent.click(screen.getByRole('button', { name: 'Hide password' }));
  expect(input).toHaveAttribute('type', 'password');
  expect(input).toHaveValue('secret');
});

it('lets controlled radio cards start and end with nothing chosen', () => {
  const cards = (value: string | null) => (
    <RadioCards label="Method" options={methods} value={value} onChange={jest.fn()} />
  );
  const { rerender } = render(cards(null));

  rerender(cards('upi'));
  expect(screen.getByRole('radio', { name: 'UPI', description: 'Any UPI app' })).toBeChecked();

  rerender(cards(null));
  expect(screen.queryByRole('radio', { checked: true })).not.toBeInTheDocument();
});

describe('with react-hook-form', () => {
  function OrderForm({ onValid }: { onValid: (values: object) => void }) {
    const { register, handleSubmit } = useForm({
      defaultValues: { name: '', address: 'Pune', currency: 'INR', method: 'card', agrees: false },
    });
    return (
      <form onSubmit={handleSubmit((values) => onValid(values))}>
        <TextField label="Name" {...register('name', { required: true })} />
        <TextArea label="Address" {...register('address')} />
        <Select label="Currency" {...register('currency')}>
          <option>INR</option>
          <option>USD</option>
        </Select>
        <RadioCards label="Method" options={methods} {...register('method')} />
        <Checkbox label="I agree" {...register('agrees')} />
        <Button type="submit">Order</Button>
      </form>
    );
  }

  it('shows defaults and submits what was entered', async () => {
    const onValid = jest.fn();
    render(<OrderForm onValid={onValid} />);
    expect(screen.getByLabelText('Card')).toBeChecked();

    await userEvent.type(screen.getByLabelText('Name'), 'Asha');
    await userEvent.selectOptions(screen.getByLabelText('Currency'), 'USD');
    await userEvent.click(screen.getByLabelText('UPI'));
    await userEvent.click(screen.getByLabelText('I agree'));
    await userEvent.click(screen.getByRole('button', { name: 'Order' }));

    expect(onValid).toHaveBeenCalledWith({
      name: 'Asha',
      address: 'Pune',
      currency: 'USD',
      method: 'upi',
      agrees: true,
    });
  });

  it('focuses the first invalid field', async () => {
    render(<OrderForm onValid={jest.fn()} />);

    await userEvent.click(screen.getByRole('button', { name: 'Order' }));

    expect(screen.getByLabelText('Name')).toHaveFocus();
  });
});
