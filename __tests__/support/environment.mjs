import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Each test file loads the source afresh, so optimising all but its hottest code is wasted. Later Nodes lack this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=2000000');

const OFTEN_READ = 'Array, BigInt, Buffer, JSON, Map, Math, Number, Object, RegExp, Set, String, Uint8Array';

/** In Jest's sandbox each read of a global calls into C++, which is slow in a loop over bytes. A constant does not. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${OFTEN_READ} } = globalThis;`, this.getVmContext());
  }
}
