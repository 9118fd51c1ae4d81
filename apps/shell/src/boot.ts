// The only script that the HTML runs. It must stay tiny: everything else is in `main`.
import '@foothold/ui/styles';
import './sandbox-mark.css';

// A tab that opens in the background paints nothing.
const longestWaitMs = 1000;

function firstPaint() {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, longestWaitMs);
  });
}

/** A page that came rendered is shown first: scripts would compete for the line and the processor. */
async function boot() {
  const isRendered = document.getElementById('root')?.hasChildNodes();
  if (isRendered) await firstPaint();

  // The renderer names its app's scripts here, so that they come beside ours and not after them.
  // Starting all the downloads in one task would hold up a tap.
  const preloads = document.querySelector<HTMLTemplateElement>('template#preloads');
  if (preloads) setTimeout(() => document.head.append(preloads.content));

  const { start } = await import(/* webpackChunkName: "main" */ './main');
  await start();
}

void boot();
