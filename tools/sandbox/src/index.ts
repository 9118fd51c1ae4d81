export { buildSandbox, standInSettings } from './build-sandbox';
export { sandboxSettings } from './settings';
export { startSandbox } from './start-sandbox';
