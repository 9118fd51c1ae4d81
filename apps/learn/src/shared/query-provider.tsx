export { QueryProvider } from '@foothold/query';
