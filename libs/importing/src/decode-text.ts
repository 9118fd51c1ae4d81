import { isUtf8 } from 'node:buffer';
import { UnreadableFile } from './unreadable-file';

const saveAsText =
  'This is a spreadsheet, document or archive in its own format. Open it, save it as “CSV UTF-8” or as plain text, and choose that file.';

const refusalsBySignature = {
  'PK\x03\x04': saveAsText,
  '\xd0\xcf\x11\xe0': saveAsText,
  '{\\rtf': saveAsText,
  '%PDF-': 'This is a PDF. Choose a CSV or plain text file.',
};

// Tabs, line breaks, form feeds and the escapes of terminal output are text.
// eslint-disable-next-line no-control-regex
const binaryCharacter = /[\x00-\x08\x0e-\x19]/g;

/** The text of a file, however it was saved. Every line ends in `\n` alone. */
export function decodeText(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  for (const [signature, refusal] of Object.entries(refusalsBySignature)) {
    if (start.startsWith(signature)) throw new UnreadableFile(refusal);
  }

  const text = decode(bytes, start);
  refuseBinary(text);
  // Files joined end to end have byte order marks in the middle; DOS ends a file with Ctrl+Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replaceAll(/\r\r\n|\r\n?/g, '\n');
}

function decode(bytes: Uint8Array, start: string): string {
  const utf16 = utf16Of(bytes, start);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  const asUtf8 = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return asUtf8;
  refuseBinary(asUtf8);
  if (start.startsWith('\xef\xbb\xbf') || isMostlyUtf8(asUtf8)) refuseDamagedText(asUtf8);
  // Unless it streams, Node 20 reads this encoding as Latin-1, which has no “, ’ or €.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Without a byte order mark, UTF-16 shows in the zero half of its commas, digits and line breaks. */
function utf16Of(bytes: Uint8Array, start: string) {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';

  const sample = bytes.subarray(0, 4096);
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const isHighHalf = (parity: number) =>
    zerosAt(parity) > Math.max(sample.length / 40, 1) + zerosAt(1 - parity) * 2;

  if (isHighHalf(1)) return 'utf-16le';
  return isHighHalf(0) ? 'utf-16be' : undefined;
}

/** Read as Windows-1252, such a file would have its good letters garbled without a word. */
function isMostlyUtf8(asUtf8: string): boolean {
  let lead = 0;
  for (const character of asUtf8) {
    if (character === '\ufffd') lead -= 1;
    else if (character > '\x7f') lead += 1;
  }
  return lead >= 0;
}

function refuseDamagedText(asUtf8: string): never {
  throw new UnreadableFile(
    'Some letters are damaged, or in another encoding than the rest. Retype them, and save the file as UTF-8.',
    lineAt(asUtf8, asUtf8.indexOf('\ufffd')),
  );
}

function refuseBinary(text: string) {
  const position = text.search(binaryCharacter);
  if (position === -1) return;

  const countNearby = text.slice(position, position + 200).match(binaryCharacter)?.length ?? 0;
  if (countNearby > 3) {
    throw new UnreadableFile('This is not a text file. Choose a CSV or plain text file.');
  }
  throw new UnreadableFile(
    'There is an invisible control character. Retype this line.',
    lineAt(text, position),
  );
}

const lineAt = (text: string, position: number) => text.slice(0, position).split(/\r\n?|\n/).length;
