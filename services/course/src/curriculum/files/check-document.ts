import { extname } from 'node:path';
import { attachmentEndings } from '@foothold/contracts';
import { AppError } from '@foothold/service-kit';
import { textOf } from './text-of';

type Format = keyof typeof attachmentEndings;

/** The first bytes of each format, in hexadecimal. */
const signatures = {
  zip: ['504b0304'],
  gzip: ['1f8b'],
  png: ['89504e47'],
  jpeg: ['ffd8ff'],
  capture: ['a1b2c3d4', 'd4c3b2a1', 'a1b23c4d', '4d3cb2a1', '0a0d0d0a'],
};

// Decoding all of a long word list or log would hold up every other request.
const decodedBytes = 1_000_000;

const refusal = (message: string) => new AppError('DOCUMENT_REFUSED', { message });

/** Readers allow a little before a PDF's opening mark and after its closing one, so this does. */
export function checkPdf(content: Buffer) {
  if (!content.subarray(0, 1024).includes('%PDF-')) {
    throw refusal('This file is not a PDF. Export or print your document as a PDF first.');
  }
  if (!content.subarray(-4096).includes('%%EOF')) {
    throw refusal('This PDF is cut short. Save or download it again.');
  }
}

/** The bytes to store, once they are known to be what the name says. */
export function checkAttachment(name: string, content: Buffer): Buffer {
  const ending = extname(name).slice(1).toLowerCase();
  const format = formatOf(ending);
  if (content.length === 0) throw refusal('This file is empty.');

  if (format === 'pdf') checkPdf(content);
  else if (!holds(format, content)) {
    throw refusal(`The name ends in .${ending}, but what is inside is something else.`);
  }
  return ending === 'sh' ? tidyScript(content) : content;
}

/** Bash stops at the byte-order mark and the line ends that Windows editors write. */
function tidyScript(content: Buffer): Buffer {
  if (content.length > decodedBytes) {
    throw refusal('A script can have at most 1 MB. Put a larger one in a ZIP file.');
  }
  return Buffer.from(textOf(content) ?? '');
}

/** Whole lines, since half a letter would look like damage. */
function firstLinesOf(content: Buffer): Buffer {
  if (content.length <= decodedBytes) return content;
  return content.subarray(0, content.lastIndexOf('\n', decodedBytes) + 1 || decodedBytes);
}

function formatOf(ending: string): Format {
  const formats = Object.keys(attachmentEndings) as Format[];
  const format = formats.find((candidate) => attachmentEndings[candidate].includes(ending));
  if (!format) throw refusal('This kind of file cannot be attached. Put it in a ZIP file first.');
  return format;
}

function holds(format: Exclude<Format, 'pdf'>, content: Buffer) {
  if (format === 'text') return textOf(firstLinesOf(content)) !== undefined;
  const start = content.toString('hex', 0, 4);
  return signatures[format].some((signature) => start.startsWith(signature));
}
