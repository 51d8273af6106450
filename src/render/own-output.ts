import { OWN_OUTPUT } from '../knowledge/own-output.js';

/** Encloses what `print` writes, so that whoever analyses this log later does not take our words for a second crash. */
export function asOwnOutput(stream: NodeJS.WritableStream, print: () => void): void {
  stream.write(`${OWN_OUTPUT.begins}\n`);
  print();
  stream.write(`${OWN_OUTPUT.ends}\n`);
}
