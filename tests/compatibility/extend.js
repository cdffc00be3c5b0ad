// `make baseline` runs this.
import { currentInterface, extendBaseline } from './baseline.js';

try {
  extendBaseline(await currentInterface());
} catch (error) {
  console.error(`The baseline is unchanged, since ${error.message}`);
  process.exitCode = 1;
}
