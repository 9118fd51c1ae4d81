import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FileField } from '../index';

const file = new File(['Email'], 'learners.csv');

it('hands over the same file each time that it is chosen', async () => {
  const onFile = jest.fn();
  render(<FileField label="List" onFile={onFile} />);

  await userEvent.upload(screen.getByLabelText('List'), file);
  await userEvent.upload(screen.getByLabelText('List'), file);

  expect(onFile.mock.calls).toEqual([[file], [file]]);
});

it('is described by its hint and the chosen file', () => {
  render(<FileField label="List" hint="A CSV file" file={file} onFile={jest.fn()} />);

  expect(screen.getByLabelText('List')).toHaveAccessibleDescription('A CSV file learners.csv');
});
