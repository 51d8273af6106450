import type { Observation } from '../diagnose/observation.js';
import type { LogSource } from '../files/log-source.js';
import type { Kind } from '../report/kinds.js';
import type { Warn } from '../system/errors.js';

const ERRORS: [RegExp, Kind, string][] = [
  [/an illegal memory access was encountered/, 'gpu-memory-fault', 'Illegal address'],
  [/Memory access fault by GPU/, 'gpu-memory-fault', 'Memory access fault'],
  [/device-side assert triggered/, 'gpu-assert', 'Device-side assert'],
  [/CUDA out of memory/, 'gpu-out-of-memory', 'Out of GPU memory'],
  [/Segmentation fault/, 'host-crash', 'Segmentation fault'],
];

export async function scanLog(source: LogSource, _options: { rules?: unknown; warn: Warn }): Promise<Observation[]> {
  const observations: Observation[] = [];
  const decoder = new TextDecoder();
  let line = 0;
  let rest = '';
  const read = (text: string): void => {
    line++;
    const secret = /(?:::add-mask::|##\[add-mask\])(.+)/.exec(text)?.[1];
    if (secret) observations.push({ type: 'secret', value: secret });
    const error = ERRORS.find(([pattern]) => pattern.test(text));
    if (!error) return;
    const evidence = [{ source: source.name, line, text: text.trim() }];
    observations.push({ type: 'fault', origin: 'log', kind: error[1], what: error[2], evidence });
  };
  for await (const chunk of source.chunks) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    lines.forEach(read);
  }
  read(rest);
  return observations;
}
