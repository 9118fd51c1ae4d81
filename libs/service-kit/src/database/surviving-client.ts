import { Client, type ClientConfig } from 'pg';

/**
 * A connection whose loss fails its queries and never the process. Every pool needs it: a pool
 * stops listening for errors as it lends a connection, a moment before the borrower starts to.
 */
export class SurvivingClient extends Client {
  constructor(config?: ClientConfig) {
    super(config);
    this.on('error', () => undefined);
  }
}
