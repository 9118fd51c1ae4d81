import { AsyncLocalStorage } from 'node:async_hooks';

/** Carries a request's id into the messages and calls that it causes. */
export const requestIdStorage = new AsyncLocalStorage<string | undefined>();
