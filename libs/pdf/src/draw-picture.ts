import type { Pdf } from './render-pdf';

interface PictureBox {
  x: number;
  y: number;
  width: number;
  height: number;
  align?: 'left' | 'center' | 'right';
  /** The colour of a rounded tile behind the picture. */
  backdrop?: string;
}

const shareOfSpareWidth = { left: 0, center: 0.5, right: 1 };
const backdropPadding = 6;

/** Draws a PNG, given in base64, as large as fits and standing on the foot of its box. */
export function drawPicture(pdf: Pdf, base64: string, box: PictureBox) {
  const png = Buffer.from(base64, 'base64');
  // A PNG's header gives its size at these offsets.
  const [pixelsAcross, pixelsDown] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const padding = box.backdrop ? backdropPadding : 0;

  const scale = Math.min(
    (box.width - 2 * padding) / pixelsAcross,
    (box.height - 2 * padding) / pixelsDown,
  );
  const width = pixelsAcross * scale + 2 * padding;
  const height = pixelsDown * scale + 2 * padding;
  const x = box.x + (box.width - width) * shareOfSpareWidth[box.align ?? 'left'];
  const y = box.y + box.height - height;

  if (box.backdrop) pdf.roundedRect(x, y, width, height, padding).fill(box.backdrop);
  pdf.image(png, x + padding, y + padding, { scale });
}
