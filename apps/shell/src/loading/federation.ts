import * as apiClient from '@foothold/api-client';
import * as session from '@foothold/session';
import provideRuntime from '@module-federation/inject-external-runtime-core-plugin';
import { createInstance } from '@module-federation/runtime';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as sharedRouter from './shared-router';

function singleton(module: object) {
  const shareConfig = { singleton: true, requiredVersion: false } as const;
  return { version: '0', lib: () => module, shareConfig };
}

/**
 * The host that remotes join, with what their builds leave out. Webpack's plugin could make it, but
 * would put the whole runtime into the boot script.
 */
export const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  plugins: [provideRuntime()],
  shared: {
    react: singleton(react),
    'react/jsx-runtime': singleton(jsxRuntime),
    'react-dom': singleton(reactDom),
    'react-router': singleton(sharedRouter),
    '@foothold/api-client': singleton(apiClient),
    '@foothold/session': singleton(session),
  },
});
