import fc from 'fast-check';
import { decodeText, UnreadableFile } from './index';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const encodings = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a mark': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16': utf16,
  'UTF-16 with a mark': (text: string) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text: string) => utf16(text).swap16(),
  'big-endian UTF-16 with a mark': (text: string) => utf16(`\ufeff${text}`).swap16(),
};

it.each(Object.entries(encodings))('reads %s', (_name, encode) => {
  const text = 'नाम,पता\nआशा राव,दिल्ली 🙂\n';
  expect(decodeText(encode(text))).toBe(text);
});

it('reads Windows-1252, with the signs that Latin-1 lacks', () => {
  expect(decodeText(Buffer.from('Ren\xe9e O\x92Neil \x80', 'latin1'))).toBe('Renée O’Neil €');
});

it('ends every line alike', () => {
  expect(decodeText(Buffer.from('a\r\nb\rc\nd\r\r\ne\x1a'))).toBe('a\nb\nc\nd\ne');
});

it('names the line where UTF-8 is damaged, and does not garble the rest', () => {
  const mixed = Buffer.concat([Buffer.from('Name\r\nआशा\r\n'), Buffer.from('Ren\xe9e', 'latin1')]);
  expect(() => decodeText(mixed)).toThrow(/^Line 3: Some letters are damaged/);
});

it.each([
  ['PK\x03\x04\x14\x00', /save it as “CSV UTF-8”/],
  ['\xd0\xcf\x11\xe0\xa1\xb1', /save it as “CSV UTF-8”/],
  ['%PDF-1.7', /is a PDF/],
  ['\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00', /not a text file/],
  ['Name\r\nAs\x00ha Rao\r\nBen Okafor\r\nChitra Iyer', /^Line 2: .*control character/],
  ['Name\nA\x00B', /^Line 2: .*control character/],
])('refuses a file that starts %j', (start, refusal) => {
  expect(() => decodeText(Buffer.from(start, 'latin1'))).toThrow(refusal);
});

it('gives text or a refusal for any bytes', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    try {
      return !/[\0\r]/.test(decodeText(bytes));
    } catch (error) {
      return error instanceof UnreadableFile;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
