import type { Observation } from '../diagnose/observation.js';
import type { CoreFile } from '../report/core-file.js';
import type { Warn } from '../system/errors.js';
import { identifyCore } from './identify.js';

export interface ReadOptions {
  executables?: string[];
  /** What the job's logs showed. */
  logged: Observation[];
  warn: Warn;
  /** What to call a file in the report, where that is not its path (a core unpacked from an archive). */
  nameOf?: (path: string) => string;
}

export async function readCores(
  paths: string[],
  options: ReadOptions,
): Promise<{ cores: CoreFile[]; observations: Observation[] }> {
  const cores: CoreFile[] = [];
  for (const path of paths) {
    const identity = await identifyCore(path);
    if (identity)
      cores.push({
        path: options.nameOf?.(path) ?? path,
        format: identity.format,
        status: 'unreadable',
        notes: ['No reader for this format yet.'],
      });
  }
  return { cores, observations: [] };
}
