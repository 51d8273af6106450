import { createHash } from 'node:crypto';
import type { Finding } from '../report/finding.js';
import type { Observation } from './observation.js';

export interface DiagnosisContext {
  /** The shell text that ran. */
  command?: string;
  env?: Record<string, string | undefined>;
  rules?: unknown;
}

export function diagnose(observations: Observation[], context: DiagnosisContext): Finding[] {
  const faults = observations.filter((observation) => observation.type === 'fault');
  const fault = faults.find(({ origin }) => origin === 'core') ?? faults[0];
  if (!fault) return [];
  const { kind, vendor, kernel, location, test, rank, block, thread, evidence } = fault;
  const hash = createHash('sha256').update(`${kind} ${kernel}`).digest('hex');
  return [
    {
      ...{ kind, vendor, kernel, location, test, rank, block, thread, evidence },
      title: fault.what ?? kind,
      signature: `v1-${hash.slice(0, 12)}`,
      aliases: [],
      identity: kernel ? 'code' : 'none',
      retryable: kind === 'gpu-hardware',
      frames: fault.frames ?? [],
      reproduce: { env: {}, command: context.command },
      advice: fault.advice ?? [],
    },
  ];
}
