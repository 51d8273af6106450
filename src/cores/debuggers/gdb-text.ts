import type { Frame } from '../../report/finding.js';
import { plainName } from './raw-stack.js';

/** `#1  0x00007f3a000000a0 in NAME (ARGUMENTS) at FILE:LINE`, where the address and the place may be missing. */
const FRAME = /^#(\d+) +(?:0x[\da-f]+ in )?(.{1,4000}?) \((?:\)|\w+=|\.\.\.).*?(?: at (\S.*):(\d+))?$/gm;
/** What cuda-gdb adds to a name: the launch's shape, or the kernel that a function was compiled into. */
const DECORATION = /<<<\([\d,()]+\)>>>$| \[clone .*\]$/;

/** The frames of one `bt`. gdb also prints frame 0 when it opens a core, so the last of each number counts. */
export function parseBacktrace(text: string): Frame[] {
  const frames = new Map<string | undefined, Frame>();
  for (const [, level, name = '', file, line] of text.matchAll(FRAME)) {
    frames.set(level, { function: plainName(name.replace(DECORATION, '')), file, line: Number(line) || undefined });
  }
  return [...frames.values()];
}
