// Nothing here loads an engine. The shell has an entry of its own: `@foothold/lab-kit/shell`.
export { composeQuery } from './login/compose-query';
export { tryLogin, type LoginOutcome, type LoginTry } from './login/try-login';
export { commandNames } from './shell/command-names';
export { complete } from './shell/complete';
export { home, newMachine } from './shell/machine';
