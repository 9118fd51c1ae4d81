import { TestEnvironment } from 'jest-environment-jsdom';
import { bindBuiltIns } from './bind-built-ins';

/** jsdom, plus the web APIs that browsers and Node have and jsdom leaves out. */
export default class BrowserEnvironment extends TestEnvironment {
  override async setup() {
    await super.setup();
    bindBuiltIns(this.getVmContext());
    Object.assign(this.global, {
      Headers,
      ReadableStream,
      Request,
      Response,
      TextDecoder,
      TextEncoder,
      structuredClone,
    });
  }
}
