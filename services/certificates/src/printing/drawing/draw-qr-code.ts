import type { Pdf } from '@foothold/pdf';
import { create } from 'qrcode';
import { colors } from './page';

/** A QR code as one shape, which is also a link for those who read the PDF on a screen. */
export function drawQrCode(
  pdf: Pdf,
  url: string,
  { x, y, size }: Record<'x' | 'y' | 'size', number>,
) {
  const { modules } = create(url);

  pdf
    .save()
    .translate(x, y)
    .scale(size / modules.size);
  modules.data.forEach((isDark, index) => {
    if (isDark) pdf.rect(index % modules.size, Math.floor(index / modules.size), 1, 1);
  });
  pdf.fill(colors.ink).restore();
  pdf.link(x, y, size, size, url);
}
