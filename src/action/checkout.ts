// What a step of the GPU job reads from the checked-out repository.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { findSourcePath } from '../github/source-path.js';
import type { Finding } from '../model/finding.js';
import { blameInput, loadDefaultRules, loadRules } from '../rules/load.js';
import type { Rules } from '../rules/rules.js';
import type { Warn } from '../system/errors.js';
import { runTool } from '../system/tool.js';
import type { Settings } from './settings.js';

export async function rulesOfCheckout({ rulesPath }: Settings, warn: Warn): Promise<Rules | undefined> {
  return rulesPath ? loadRules(rulesPath).catch(blameInput) : loadDefaultRules(warn);
}

/** For each faulting file that is in the checked-out repository, its path there. */
export async function sourcePathsInCheckout(
  findings: Finding[],
  workspace: string,
): Promise<Record<string, string> | undefined> {
  const files = new Set(findings.flatMap(({ location }) => location?.file ?? []));
  if (files.size === 0) return undefined;
  // In a container job the checkout belongs to another user.
  const listing = ['-c', `safe.directory=${workspace}`, '-C', workspace, 'ls-files', '-z'];
  const tracked = (await runTool('git', listing, { timeoutMs: 10_000, maxOutputBytes: 64 << 20 })).stdout
    .split('\0')
    .filter(Boolean);

  const found = [...files].flatMap((file) => {
    const local = file.startsWith(workspace + sep) ? relative(workspace, file) : file;
    const path = findSourcePath(local, tracked.length > 0 ? tracked : endingsOnDisk(local, workspace));
    return path ? [[file, path]] : [];
  });
  return Object.fromEntries(found);
}

/** Without git, as in many GPU images, the checkout is a plain folder. */
function endingsOnDisk(file: string, workspace: string): string[] {
  const parts = file.split(/[/\\]/).filter((part) => !['', '.', '..'].includes(part));
  return parts.map((_, start) => parts.slice(start).join('/')).filter((ending) => existsSync(join(workspace, ending)));
}
