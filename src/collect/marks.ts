import fs from 'node:fs';
import { attempt } from '../system/attempt.js';

/** The environment is at the top of the main stack, which a host core holds nearly last. */
const TAIL_BYTES = 4 << 20;

/** The values that these variables had in the process that left a host core. Empty for a core that was cut short. */
export function variablesInCore(core: string, names: string[]): Map<string, string> {
  const tail = attempt(() => readTail(core)) ?? Buffer.alloc(0);
  const values = new Map<string, string>();
  for (const name of names) {
    const at = tail.lastIndexOf(`\0${name}=`);
    const start = at + name.length + 2;
    const value = at < 0 ? '' : tail.toString('utf8', start, tail.indexOf(0, start));
    if (value) values.set(name, value);
  }
  return values;
}

function readTail(file: string): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    const { size } = fs.fstatSync(descriptor);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    fs.readSync(descriptor, tail, 0, tail.length, size - tail.length);
    return tail;
  } finally {
    fs.closeSync(descriptor);
  }
}
