/** Keeps the browser off the network: it fetches nothing by itself, and can find only localhost. */
export const offlineFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
];
