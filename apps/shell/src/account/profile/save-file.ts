/** Hands text to the browser as a download. */
export function saveFile(filename: string, type: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // Safari starts the download only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
