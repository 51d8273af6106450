import type { Observation } from '../diagnose/observation.js';
import type { Warn } from '../system/errors.js';

export async function symbolize(
  observations: Observation[],
  options: { executables?: string[]; warn: Warn },
): Promise<Observation[]> {
  if (options.executables?.length) options.warn('Addresses are not resolved yet.');
  return observations;
}
