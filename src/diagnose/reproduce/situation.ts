import type { Situation } from '../../knowledge/remedies/conditions.js';
import { frameworksIn } from '../../knowledge/remedies/frameworks.js';
import type { CrashFacts } from './crash-facts.js';
import type { RunContext } from './reproduce.js';

const searchable = (texts: (string | undefined)[]): string => `${texts.filter(Boolean).join('\n')}\n`.toLowerCase();

/** Adds to the facts what their text and the command show. */
export function situationOf(crash: CrashFacts, { command = '', env = {} }: RunContext): Situation {
  const messages = searchable([crash.what, ...(crash.evidence ?? [])]);
  const frames = (crash.frames ?? []).flatMap((frame) => [frame.function, frame.module, frame.file]);
  const stack = searchable([crash.kernel, crash.location?.file, ...frames]);

  const everything = messages + stack + searchable([command, crash.runner === 'unittest' ? 'python' : crash.runner]);
  const frameworks = [...(crash.frameworks ?? []), ...frameworksIn(everything)];
  const under = [...(crash.under ?? []), ...(command.includes('compute-sanitizer') ? ['sanitizer' as const] : [])];
  const dumpsOn =
    under.includes('core-dump') || Boolean(env.GPU_TRIAGE_DUMP_DIR) || env.CUDA_ENABLE_COREDUMP_ON_EXCEPTION === '1';
  return { ...crash, frameworks, under, messages, stack, command, dumpsOn };
}
