export { QueryProvider } from './query-provider';
export { useChange } from './use-change';
