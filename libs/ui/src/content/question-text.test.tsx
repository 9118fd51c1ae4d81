import { render } from '@testing-library/react';
import { QuestionText } from './question-text';

it.each([
  ['Run `ls -l` or `<b>`', ['ls -l', '<b>']],
  ['What now?\n```sh\necho `id`\n\n  done\n```\nSee `man`', ['echo `id`\n\n  done', 'man']],
  ['One ` here\nand one ` there', []],
])('finds the code in %j', (text, code) => {
  const { container } = render(<QuestionText>{text}</QuestionText>);

  expect([...container.querySelectorAll('code')].map(({ textContent }) => textContent)).toEqual(
    code,
  );
});
