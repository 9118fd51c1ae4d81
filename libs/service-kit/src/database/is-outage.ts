// The server is unreachable, starting or stopping, or has no connection to spare.
const outageCodes = /^(ECONNREFUSED|ECONNRESET|EPIPE|57P0[123]|53300)$/;
// pg and TypeORM give no code to a connection that was lost, or never came free.
const outageWords = [
  /^Connection terminated/,
  /is not queryable$/,
  /^timeout exceeded when trying to connect$/,
  /already released/,
];

/** Whether the database was away, so that the same request may well work in a moment. */
export function isOutage({ code = '', message }: NodeJS.ErrnoException): boolean {
  return outageCodes.test(code) || outageWords.some((words) => words.test(message));
}
