import fc from 'fast-check';
import { parseCaptions } from './parse-captions';

it('reads cues with names, settings, markup and Windows line ends', () => {
  const lines = [
    '\uFEFFWEBVTT',
    '',
    'NOTE Not a cue',
    '',
    'intro',
    '00:01.500 --> 01:00:02.000 align:start',
    '<v Teacher>Run <b>ls</b> &amp;&amp;',
    'type &lt;Enter&gt;',
  ];

  expect(parseCaptions(lines.join('\r\n'))).toEqual([
    { start: 1.5, end: 3602, text: 'Run ls && type <Enter>' },
  ]);
});

it('gives only cues that can be shown, whatever the file holds', () => {
  const piece = fc.constantFrom('00:01.000', '00:02.5', '1.2.3', ':', ' --> ', '\n', '<b>', 'word');

  fc.assert(
    fc.property(fc.array(piece, { size: 'large' }), (pieces) =>
      parseCaptions(pieces.join('')).every(({ start, end, text }) => start < end && text !== ''),
    ),
    { seed: 1, numRuns: 500 },
  );
});
