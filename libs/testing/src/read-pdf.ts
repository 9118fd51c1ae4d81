import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { programs, requireProgram } from '@foothold/machine';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** A PDF as Poppler reads it: its text, its first page as a picture, and that page's QR code. */
export async function readPdf(pdf: Buffer) {
  const pdftoppm = await requireProgram(programs.pdftoppm);
  const run = (program: string, ...options: string[]) =>
    execFileSync(program, options, { input: pdf, maxBuffer: 64 * 1024 * 1024 });

  const text = run(join(dirname(pdftoppm), 'pdftotext'), '-', '-').toString();
  const render = () => run(pdftoppm, '-png', '-singlefile', '-r', '110', '-');

  return {
    text,
    pageCount: text.split('\f').length - 1,
    picture: () => PNG.sync.read(render()),
    qrCode: () => readQrCode(render()),
  };
}

export function readQrCode(png: Buffer): string | undefined {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
