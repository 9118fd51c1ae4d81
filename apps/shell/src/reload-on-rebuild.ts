// In development builds only. `npm run dev` rewrites this file whenever a rebuild is ready.
const stampUrl = '/apps/shell/build-stamp.txt';

let firstStamp: string | undefined;

async function reloadIfRebuilt() {
  const response = await fetch(stampUrl);
  if (!response.ok) return;
  const stamp = await response.text();
  firstStamp ??= stamp;
  if (stamp !== firstStamp) location.reload();
}

// A failure only means that the server is restarting.
setInterval(() => void reloadIfRebuilt().catch(() => undefined), 500);
