import { SIGNAL_TRAMPOLINE } from '../../knowledge/frames.js';
import { MOST_FRAMES, plainName, type RawFrame, type RawThread, type Unwinder } from './raw-stack.js';

const THREAD = /^TID (\d+):/;
/** `#2  0x00007f40291dc472 - 1 abort`. With no "- 1" the address is where the thread was interrupted, not a return address. */
const FRAME = /^#\d+ +(0x[\da-f]+)( - 1)? *(.*)$/;
/** `    src/queue.c:8:65`, with or without the column. */
const SOURCE = /^ {4}(.+?):(\d+)(?::\d+)?$/;

export const euStack: Unwinder = {
  tool: 'eu-stack',

  argumentsFor(target): string[] {
    const options = ['--activation', '--source', '--inlines', '--raw', '-n', String(MOST_FRAMES)];
    if ('pid' in target) return [...options, `--pid=${target.pid}`];
    return [...options, `--core=${target.core}`, ...(target.executable ? [`--executable=${target.executable}`] : [])];
  },

  parse(stdout): RawThread[] {
    const threads: RawThread[] = [];
    let frames: RawFrame[] = [];
    let previousWasInterrupted = false;
    for (const text of stdout.split('\n')) {
      const [, id] = THREAD.exec(text) ?? [];
      const [, address, returns, symbol] = FRAME.exec(text) ?? [];
      const [, file, line] = SOURCE.exec(text) ?? [];
      const previous = frames.at(-1);
      if (id) {
        frames = [];
        threads.push({ id: Number(id), frames });
      } else if (address) {
        // Only a signal interrupts a frame that is not the innermost. A stripped libc has no name for its trampoline.
        const followsSignal = !returns && previousWasInterrupted && previous && previous.address !== Number(address);
        if (followsSignal && previous.address !== frames[0]?.address) previous.function = SIGNAL_TRAMPOLINE;
        frames.push({ address: Number(address), function: plainName(symbol) });
        previousWasInterrupted = !returns;
      } else if (previous && Number(line) > 0) {
        Object.assign(previous, { file, line: Number(line) });
      }
    }
    return threads;
  },
};
