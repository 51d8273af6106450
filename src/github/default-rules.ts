import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { blameInput, goWithoutRules, parseRules } from '../rules/load.js';
import { DEFAULT_RULES_PATH, type Rules } from '../rules/rules.js';
import type { Warn } from '../system/errors.js';
import { capped } from '../system/files/chunks.js';
import { decodeText } from '../system/files/unpack.js';
import { download, type GitHub, type Repository } from './client.js';
import { explain, statusOf } from './failures.js';

const LARGEST_DOWNLOAD = 1 << 20;
const TIMEOUT_MS = 30_000;

/** From the default branch, so that a pull request cannot choose what the bot says or ignores. */
export async function rulesOfDefaultBranch(
  github: GitHub,
  repository: Repository,
  { rulesPath }: { rulesPath?: string },
  warn: Warn,
): Promise<Rules | undefined> {
  const path = posix.normalize(rulesPath ?? DEFAULT_RULES_PATH);
  const parameters = { ...repository, path, mediaType: { format: 'raw' } };
  let bytes: Buffer;
  try {
    bytes = await buffer(
      capped(download(github, 'GET /repos/{owner}/{repo}/contents/{path}', parameters, TIMEOUT_MS), LARGEST_DOWNLOAD),
    );
  } catch (error) {
    if (statusOf(error) !== 404) warn(explain(error, { toDo: `read ${path}`, permission: 'contents: read' }));
    else if (rulesPath) blameInput(new Error(`${path} is not on the default branch.`));
    return undefined;
  }
  return parseRules(decodeText(bytes), path).catch((error) =>
    rulesPath ? blameInput(error) : goWithoutRules(error, warn),
  );
}
