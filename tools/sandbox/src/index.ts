export { buildSandbox, standInSettings } from './build-sandbox';
export { startSandbox } from './start-sandbox';
