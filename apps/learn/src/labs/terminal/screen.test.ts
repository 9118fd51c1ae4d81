import { toLines, toSpeech, trimScrollback } from './screen';

const exchange = (id: number, count: number) => ({
  id,
  folder: '~',
  command: 'seq',
  lines: toLines('line\n'.repeat(count)),
});

it('keeps blank lines and tabs, and drops control codes', () => {
  const lines = toLines('\u001b[31mred\u001b[0m\n\na\tb\u0007\n');

  expect(lines.map(({ text }) => text)).toEqual(['red', '', 'a\tb']);
});

it('cuts one huge line short, and says so', () => {
  const [first, note] = toLines('x'.repeat(4_000_000));

  expect(first.text).toHaveLength(40_000);
  expect(note.text).toContain('not shown');
});

it('forgets the oldest commands once the screen is full', () => {
  const kept = trimScrollback([1, 2, 3, 4, 5].map((id) => exchange(id, 400)));

  expect(kept.map(({ id }) => id)).toEqual([3, 4, 5]);
});

it('tells a screen reader of silence, and spares it a long output', () => {
  expect(toSpeech(exchange(1, 0))).toBe('Done, with no output.');
  expect(toSpeech(exchange(1, 300))).toBe(`${'line\n'.repeat(12)}300 lines in all.`);
});
