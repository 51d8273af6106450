import { complaintOf, type Debuggers } from './debuggers.js';
import { euStack } from './eu-stack.js';
import { gdb } from './gdb.js';
import type { RawThread, Target, Unwinder } from './raw-stack.js';

interface Unwound {
  threads: RawThread[];
  /** Why there are none, where a debugger said so or none is installed. */
  problem?: string;
}

interface UnwindRequest {
  target: Target;
  name: string;
  /** With `crashed`, only the first thread counts. */
  threads: 'all' | 'crashed';
  /** eu-stack is ten times faster, but cannot be told where libraries have moved. */
  preferGdb?: boolean;
}

/** Asks one debugger, and the other too if the first gets no further than the innermost frame. */
export async function unwind(
  { target, name, threads, preferGdb }: UnwindRequest,
  debuggers: Debuggers,
): Promise<Unwound> {
  const unwinders: Unwinder[] = (preferGdb ? [gdb, euStack] : [euStack, gdb]).filter(({ tool }) => debuggers.has(tool));
  if (unwinders.length === 0) {
    return { threads: [], problem: 'Host stacks need a working `eu-stack` (package elfutils) or `gdb`.' };
  }
  let best: Unwound = { threads: [] };
  for (const { tool, argumentsFor, parse } of unwinders) {
    // gdb finds the libraries through the program, and without them it invents frames.
    if (tool === gdb.tool && 'core' in target && !target.executable) continue;
    const result = await debuggers.run(tool, argumentsFor(target, threads), { name });
    if (!result) continue;
    const found = parse(result.stdout).filter(({ frames }) => frames.length > 0);
    const [first] = found;
    if (first?.frames.some(({ address }) => address !== first.frames[0]?.address)) return { threads: found };
    if (first) best = { threads: found };
    else if (best.threads.length === 0) best.problem ??= `\`${tool}\` gave no stack of ${name}: ${complaintOf(result)}`;
  }
  return best;
}
