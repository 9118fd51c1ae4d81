/** Refuses a whole file, in words for whoever chose it. A route answers it as `BAD_INPUT`. */
export class UnreadableFile extends Error {
  readonly statusCode = 400;

  constructor(
    reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
  }
}
