export { api } from './api';
export { session } from './session';
export type { SessionHints } from './session-hints';
export { useSession } from './use-session';
