import type { RemoteName } from '@foothold/contracts';
import { loadRemote, registerRemotes, registerShared } from '@module-federation/enhanced/runtime';
import type { AppModule } from './app-loader';
import * as sharedRouter from './shared-router';

registerShared({
  'react-router': {
    version: '0',
    lib: () => sharedRouter,
    shareConfig: { singleton: true, requiredVersion: false },
  },
});

const askedBefore = new Set<RemoteName>();

/** The only code that knows how remotes arrive. */
export async function fetchFederatedApp(name: RemoteName, manifestUrl: string): Promise<AppModule> {
  // The federation runtime remembers failures, so a second try must make it forget the remote.
  registerRemotes([{ name, entry: manifestUrl }], { force: askedBefore.has(name) });
  askedBefore.add(name);

  const app = await loadRemote<AppModule>(`${name}/app`);
  if (!app) throw new Error(`The ${name} remote exposes no app`);
  return app;
}
