import { TestEnvironment } from 'jest-environment-node';
import { bindBuiltIns } from './bind-built-ins';

export default class NodeEnvironment extends TestEnvironment {
  override async setup() {
    await super.setup();
    bindBuiltIns(this.getVmContext());
  }
}
