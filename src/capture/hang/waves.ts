import type { Fault } from '../../diagnose/observation.js';
import { plural } from '../../render/words.js';
import { demangle } from '../../symbols/demangle.js';

/** The heading that the ROCr debug agent prints for each wave, with its kernel in angle brackets. */
const WAVE = /\bwave_\d+: pc=0x[\da-f]+ \(kernel_code_entry=0x[\da-f]+ <(.{1,2000}?)>[,)].*/g;

/** The kernel that most waves were running when the agent was asked for them. */
export function waveFault(agentOutput: string): Fault | undefined {
  const byKernel = new Map<string, { line: string; waves: number }>();
  for (const [line, kernel = ''] of agentOutput.matchAll(WAVE)) {
    const seen = byKernel.get(kernel) ?? { line, waves: 0 };
    byKernel.set(kernel, { line: seen.line, waves: seen.waves + 1 });
  }
  const [busiest] = [...byKernel].sort(([, a], [, b]) => b.waves - a.waves);
  if (!busiest) return undefined;
  const [kernel, { line, waves }] = busiest;
  return {
    type: 'fault',
    origin: 'supervisor',
    kind: 'gpu-hang',
    vendor: 'amd',
    kernel: demangle(kernel),
    evidence: [{ source: 'ROCr debug agent', text: line }],
    notes: [`It still had ${plural(waves, 'wave')} on the GPU.`],
  };
}
