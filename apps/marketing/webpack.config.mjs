import { remoteConfig, rendererConfig } from '../../tools/workspace/bundling/webpack-configs.mjs';

export default (options) => [
  remoteConfig('marketing', options),
  rendererConfig('marketing', options),
];
