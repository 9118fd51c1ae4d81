import { create } from 'qrcode';

const sizeInPixels = 128;

/** It has no margin of its own, so it needs light space around it. */
export function QrCode({ url, label }: { url: string; label: string }) {
  const { size, data } = create(url).modules;
  const squares = Array.from(data, (isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );

  return (
    <svg
      role="img"
      aria-label={label}
      width={sizeInPixels}
      height={sizeInPixels}
      viewBox={`0 0 ${size} ${size}`}
    >
      <path d={squares.join('')} fill="currentColor" />
    </svg>
  );
}
