import type { Finding } from '../../report/finding.js';
import type { Rules } from '../../rules/rules.js';
import type { CrashFacts } from './crash-facts.js';

export interface RunContext {
  /** The shell text that ran. */
  command?: string;
  env?: Record<string, string | undefined>;
  rules?: Rules;
}

const ASYNCHRONOUS = ['gpu-memory-fault', 'gpu-assert', 'gpu-illegal-instruction', 'gpu-launch-failure'];

function variablesFor(crash: CrashFacts): Record<string, string> {
  if (crash.kind === 'core-truncated') return { CUDA_COREDUMP_GENERATION_FLAGS: 'skip_global_memory' };
  if (!ASYNCHRONOUS.includes(crash.kind) || crash.under?.length) return {};
  return crash.vendor === 'amd' ? { AMD_SERIALIZE_KERNEL: '3' } : { CUDA_LAUNCH_BLOCKING: '1' };
}

/** How to see this crash again, and what to do about it. */
export function reproduce(crash: CrashFacts, context: RunContext): Pick<Finding, 'reproduce' | 'advice'> {
  return { reproduce: { env: variablesFor(crash), command: context.command }, advice: crash.advice ?? [] };
}
