import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import type { FontFile } from './fonts';

export class Pdf extends PdfDocument {
  /** While set, what the text being drawn gives to copy and search, whatever its glyphs are. */
  actualText?: string;

  /** Given a path, pdfkit would parse the font again for each document, at most of its cost. */
  useFont({ font }: FontFile, size: number): this {
    // Its types do not yet know that it takes an open font.
    return this.font(font as unknown as Buffer, size);
  }

  // The mark must lie inside pdfkit's text block: Poppler misplaces one that surrounds it.
  override addContent(content: string): this {
    if (this.actualText && content === 'ET') this.endMarkedContent();
    super.addContent(content);
    if (this.actualText && content === 'BT') this.markContent('Span', { actual: this.actualText });
    return this;
  }
}

/** Draws a document and returns its bytes. There are no margins: `draw` places everything. */
export function renderPdf(
  options: PDFKit.PDFDocumentOptions,
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  // Version 1.5 brought actual text.
  const pdf = new Pdf({ size: 'A4', margin: 0, pdfVersion: '1.5', ...options });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}
