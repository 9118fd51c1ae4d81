// Safari reads the file only after the person has confirmed the download.
const keepUrlMs = 60_000;

export function saveFile(file: Blob, name: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepUrlMs);
}
