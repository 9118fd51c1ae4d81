export const chromiumFlags = [
  // The browser fetches nothing by itself, and can find only localhost.
  '--disable-background-networking',
  '--disable-component-update',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
  // A server has no graphics card, and imitating one takes the processor from the page.
  '--disable-gpu',
  // Chromium's sandbox cannot start as root, and only our own pages are opened.
  '--no-sandbox',
];
