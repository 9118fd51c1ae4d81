import { shellConfig } from '../../tools/workspace/bundling/webpack-configs.mjs';

export default shellConfig;
