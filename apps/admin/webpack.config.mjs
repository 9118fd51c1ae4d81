import { remoteConfig } from '../../tools/workspace/bundling/webpack-configs.mjs';

export default (options) => remoteConfig('admin', options);
