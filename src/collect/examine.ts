import { analyzeInputs } from '../analyze/analyze.js';
import type { Observation } from '../diagnose/observation.js';
import type { Redactor } from '../redact/redactor.js';
import type { Report } from '../report/report.js';
import type { Rules } from '../rules/rules.js';
import type { Warn } from '../system/errors.js';
import { type FoundCore, findCores } from './cores.js';
import { findHandlerCores } from './handler-cores.js';
import type { JobScope } from './job.js';

/** What the user gives for the analysis of a job. Paths are of files that exist. */
export interface Material {
  logs?: string[];
  /** Given, they take the place of a search. */
  cores?: string[];
  executables?: string[];
  rules?: Rules;
  redactor: Redactor;
  nameOf?(path: string): string;
}

/** `expected` says that a process is known to have crashed. Cores that a handler took are copied to `folder`. */
export async function findAllCores(
  job: JobScope,
  expected: boolean,
  folder: () => string | undefined,
  warn: Warn,
): Promise<FoundCore[]> {
  const files = await findCores(job, warn);
  const stillExpected = expected && !files.some(({ format }) => format === 'host');
  return [...files, ...(await findHandlerCores(job, stillExpected, folder, warn))];
}

/** The report, and whether there was anything to base it on. */
export async function examine(
  { logs = [], cores = [], ...material }: Material,
  known: { observations: Observation[]; command?: string; env: JobScope['env'] },
): Promise<{ report: Report; hadEvidence: boolean }> {
  const { report, inputsRead } = await analyzeInputs({ ...material, ...known, paths: [...logs, ...cores] });
  return { report, hadEvidence: inputsRead > 0 || report.findings.length > 0 };
}
