/** Hands a file to the browser as a download. */
export function saveFile(filename: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // Safari starts the download only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
