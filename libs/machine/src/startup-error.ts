/** A reason not to start that the operator can mend. The message is one line: cause, then cure. */
export class StartupError extends Error {}
