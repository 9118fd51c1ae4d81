/** Its message is for the owner. It leaves out the provider's words, which may quote a question. */
export class ModelFailure extends Error {
  constructor(
    message: string,
    /** False when the provider refused the request or never got it. */
    readonly mayBeCharged = true,
  ) {
    super(message);
  }
}
