import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';

export class Pdf extends PdfDocument {
  /** While set, what the text being drawn gives to copy and search, whatever its glyphs are. */
  actualText?: string;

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
