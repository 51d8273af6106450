import type { Thread } from './stacks.js';

const THREAD_HEADING = /(?:Current thread|Thread) 0x[\da-f]+ .*\(most recent call first\):/;
const FRAME = /File "(.+)", line (\d+) in (\S+)/g;

/** The threads that Python's faulthandler printed on a fatal signal, with the main one, which it prints last, first. */
export function faulthandlerThreads(output: string): Thread[] {
  const [, ...stacks] = output.split(THREAD_HEADING);
  return stacks
    .map((stack) =>
      [...stack.matchAll(FRAME)].map(([, file, line, name]) => ({ function: name, file, line: Number(line) })),
    )
    .flatMap((frames) => (frames.length > 0 ? { frames } : []))
    .reverse();
}
