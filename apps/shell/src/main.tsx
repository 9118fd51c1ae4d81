import '@foothold/ui/styles';
import './sandbox-mark.css';

import { shellConfigElementId, type ShellConfig } from '@foothold/contracts';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { createAppLoader } from './loading/app-loader';
import { fetchFederatedApp } from './loading/fetch-federated-app';
import { Shell } from './shell';

function requireElement(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

async function boot() {
  const config = JSON.parse(requireElement(shellConfigElementId).textContent) as ShellConfig;
  const loader = createAppLoader((name) =>
    name === 'shell' ? import('./account/app') : fetchFederatedApp(name, config.remotes[name]),
  );

  const root = requireElement('root');
  const shell = (
    <BrowserRouter>
      <Shell loader={loader} renderedData={config.rendered?.data} />
    </BrowserRouter>
  );

  // A rendered page stays on screen, untouched, until its own code is there to take it over.
  const canTakeOver = config.rendered && (await loader.load('marketing')).status === 'ready';
  if (canTakeOver) hydrateRoot(root, shell);
  else createRoot(root).render(shell);
}

void boot();
