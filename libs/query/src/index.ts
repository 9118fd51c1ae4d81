export { QueryProvider } from './query-provider';
export { QueryStatus } from './query-status';
export { useChange } from './use-change';
