import fs from 'node:fs';
import path from 'node:path';
import { exportVariable, saveState, setOutput } from '@actions/core';
import { armDumps, type Dumps } from '../../capture/dumps/arm.js';
import { RAISE_CORE_LIMIT } from '../../capture/dumps/core-limit.js';
import {
  cudaObstacles,
  describeObstacle,
  hostObstacles,
  readDumpSettings,
  rocmObstacles,
} from '../../capture/dumps/obstacles.js';
import { type DumpStore, prepareForCores } from '../../capture/dumps/store.js';
import { makeFolder } from '../../capture/folders.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Settings } from '../settings.js';
import { workspace } from '../step/job.js';
import { say, warnOnce } from '../step/log.js';

const LIMITS_OF_ARMING = [
  `Host and ROCm cores are on in bash steps only. In \`sh\`, the default of container jobs, begin with \`${RAISE_CORE_LIMIT}\`.`,
  'Nothing reaches tests in Docker or behind `ssh`. Start a container with the output `env-file` as `--env-file`, mount ' +
    '`dump-dir` at the same path, and add `--ulimit core=-1`. For `srun`, set GPU_TRIAGE_DUMP_ROOT to a shared folder.',
];

/** Turns dumps on for the later steps of the job. */
export async function armMode(settings: Settings, redactor: Redactor): Promise<void> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const { env } = process;
  const store: DumpStore = { parent: env.RUNNER_TEMP, owned: [] };
  if (settings.dumps !== 'off')
    store.armed = armDumps({ level: settings.dumps, env, parent: env.RUNNER_TEMP, forHangs: false }, warn);
  if (store.armed) {
    const folder = makeFolder(env.RUNNER_TEMP);
    prepareForCores(store, workspace(), folder, warn);
    exportDumps(store.armed);
    if (folder && !store.exposed && process.platform === 'linux') raiseLimitInBash(folder);
    const machine = readDumpSettings();
    const obstacles = [
      ...hostObstacles(machine, workspace()),
      ...cudaObstacles(machine, env, workspace()),
      ...rocmObstacles(machine, env, workspace()),
    ];
    warnings.push(...new Set(obstacles.map(describeObstacle)));
    for (const line of [`Dumps go to ${store.armed.folder}`, ...LIMITS_OF_ARMING]) say(line, redactor);
  }
  saveState('armed', JSON.stringify(store));
  warnOnce(warnings.length > 0 ? ['Not every sort of dump could be armed.', ...warnings] : [], redactor);
}

function exportDumps({ env, folder, envFile }: Dumps): void {
  for (const [name, value] of Object.entries(env)) exportVariable(name, value);
  setOutput('dump-dir', folder);
  setOutput('env-file', envFile);
}

/** GITHUB_ENV carries no limits, but every bash script first reads the file that BASH_ENV names. */
function raiseLimitInBash(folder: string): void {
  const file = path.join(folder, 'bash-env.sh');
  // In double quotes, since bash expands the value of BASH_ENV too.
  const earlier = process.env.BASH_ENV && `"${process.env.BASH_ENV.replaceAll('"', '\\"')}"`;
  const lines = [`${RAISE_CORE_LIMIT} 2>/dev/null || :`, earlier && `if [ -r ${earlier} ]; then . ${earlier}; fi`];
  fs.writeFileSync(file, `${lines.filter(Boolean).join('\n')}\n`);
  fs.chmodSync(folder, 0o711);
  exportVariable('BASH_ENV', file);
}
