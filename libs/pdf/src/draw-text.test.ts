import { readPdf } from '@foothold/testing';
import { drawText, renderPdf, textWidth, unprintableCharacters, wrapText } from '.';
import { splitIntoRuns } from './split-into-runs';

const style = { size: 20 };
const runsOf = (line) => splitIntoRuns(line, {}).map((run) => run.text);

async function textAfterDrawing(text) {
  const pdf = await renderPdf({}, (page) => drawText(page, text, { ...style, x: 40, y: 40 }));
  return (await readPdf(pdf)).text.replace(/\s+/g, ' ').trim();
}

it.each([
  'Łukasz Żółć-Müller',
  'Nguyễn Thị Ánh',
  'Фёдор Ґалаґан',
  'Γιώργος Παπαδόπουλος',
  'क्षितिज द्विवेदी',
  'শ্রীকান্ত চট্টোপাধ্যায়',
  'கௌசல்யா கோவிந்தன்',
  'Total ₹99.00',
])('keeps %s as text that can be copied', async (text) => {
  expect(await textAfterDrawing(text)).toBe(text.normalize());
});

it('draws the same bytes whatever its fonts have drawn before', async () => {
  async function drawLast(texts) {
    let library;
    jest.isolateModules(() => (library = jest.requireActual('.')));
    let bytes;
    for (const text of texts) {
      bytes = await library.renderPdf({ info: { CreationDate: new Date(0) } }, (page) =>
        library.drawText(page, text, { ...style, x: 40, y: 40 }),
      );
    }
    return bytes;
  }
  // The earlier text uses glyphs of the later one as parts of other letters.
  const [earlier, later] = ['Zoé Ånge أحمد र्कि', 'Zoe Ange احمد कर'];

  expect(await drawLast([earlier, later])).toEqual(await drawLast([later]));
});

it('places Arabic words from right to left, among Latin ones from left to right', () => {
  expect(runsOf('محمد علي')).toEqual(['علي', ' ', 'محمد']);
  expect(runsOf('Dr محمد علي Khan')).toEqual(['Dr ', 'علي', ' ', 'محمد', ' Khan']);
});

it('keeps the order of digits and turns brackets in right-to-left text', () => {
  expect(runsOf('علي (١٢)')).toEqual(['(', '١', '٢', ')', ' ', 'علي']);
});

it('names the letters that no font has, and draws a question mark for each', async () => {
  expect(unprintableCharacters('Li 李李 🙂\u0007')).toEqual(['李', '🙂', '\u0007']);
  expect(unprintableCharacters('Jose\u0301\nശ്രീധരന്\u200d')).toEqual([]);
  expect(await textAfterDrawing('Li 李')).toBe('Li ?');
});

it('wraps between words and at line ends, and inside a word that is too wide', async () => {
  await renderPdf({}, (pdf) => {
    const width = textWidth(pdf, 'one two', style);
    expect(wrapText(pdf, 'one two one\n\ntwo', style, width)).toEqual([
      'one two',
      'one',
      '',
      'two',
    ]);

    const lines = wrapText(pdf, 'm'.repeat(30), style, width);
    expect(lines.join('')).toBe('m'.repeat(30));
    expect(lines.every((line) => textWidth(pdf, line, style) <= width)).toBe(true);
  });
});
