import { drawText, wrapText, type Pdf, type TextPlacement } from '@foothold/pdf';

interface Box extends TextPlacement {
  width: number;
  height: number;
  /** Where in the box the text sits when it does not fill it. */
  anchor?: 'top' | 'middle' | 'bottom';
}

const shareOfSpareHeight = { top: 0, middle: 0.5, bottom: 1 };
const smallestSize = 5;

/** Draws text at its `size` or as much smaller as the box demands, breaking no word if it can. */
export function drawFitted(pdf: Pdf, text: string, box: Box) {
  const { width, height, lineHeight = 1.25, anchor = 'top' } = box;

  for (let { size } = box; ; size *= 0.95) {
    const lines = wrapText(pdf, text, { ...box, size }, width);
    const spareHeight = height - lines.length * size * lineHeight;
    const keepsWordsWhole = lines.join(' ') === text || size < box.size / 3;

    if ((spareHeight >= 0 && keepsWordsWhole) || size <= smallestSize) {
      const y = box.y + spareHeight * shareOfSpareHeight[anchor];
      drawText(pdf, text, { ...box, y, size, lineHeight });
      return;
    }
  }
}
