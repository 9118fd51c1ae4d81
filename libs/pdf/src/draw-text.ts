import type { Pdf } from './render-pdf';
import { measureRuns, textWidth, wrapText, type TextStyle } from './wrap-text';

export interface TextPlacement extends TextStyle {
  /** The top left corner of the text's box. */
  x: number;
  y: number;
  /** The text wraps and aligns within it. Without one, `x` is the point that it aligns to. */
  width?: number;
  align?: 'left' | 'center' | 'right';
  /** As a multiple of the size. */
  lineHeight?: number;
}

const shareOfSpareWidth = { left: 0, center: 0.5, right: 1 };

/** How far Inter's baseline lies below the middle of its line, as a share of the size. */
const baselineBelowMiddle = 0.364;

/** Draws text in any supported script, and returns the `y` just below it. */
export function drawText(pdf: Pdf, text: string, placement: TextPlacement): number {
  const { x, width, size, align = 'left', lineHeight = 1.4, color = 'black' } = placement;
  let { y } = placement;

  pdf.fillColor(color);
  for (const line of wrapText(pdf, text, placement, width ?? Infinity)) {
    const spareWidth = (width ?? 0) - textWidth(pdf, line, placement);
    const left = x + spareWidth * shareOfSpareWidth[align];
    drawLine(pdf, line, placement, left, y + size * (lineHeight / 2 + baselineBelowMiddle));
    y += size * lineHeight;
  }
  return y;
}

function drawLine(pdf: Pdf, line: string, style: TextStyle, left: number, baseline: number) {
  let x = left;
  for (const { text, font, width } of measureRuns(pdf, line, style)) {
    // Shaping merges and reorders letters, so the PDF is told what to give to copy and search.
    // Readers restore right-to-left order by themselves, and would reverse such a hint.
    pdf.actualText = font.isRightToLeft ? undefined : text;
    pdf.useFont(font, style.size);
    pdf.text(text, x, baseline, {
      characterSpacing: style.letterSpacing,
      baseline: 'alphabetic',
      lineBreak: false,
    });
    x += width;
  }
  pdf.actualText = undefined;
}
