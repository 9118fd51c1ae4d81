import { pwaConfig, shellConfig } from '../../tools/workspace/bundling/webpack-configs.mjs';

export default (options) => [shellConfig(options), pwaConfig(options)];
