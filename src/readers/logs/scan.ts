import { SERIALISES_LAUNCHES } from '../../knowledge/errors/amd.js';
import type { Observation, ObservedError, Secret } from '../../model/observation.js';
import type { Outline, Scope } from '../../model/outline.js';
import type { Rules } from '../../rules/rules.js';
import type { Warn } from '../../system/errors.js';
import { type LogSource, watched } from '../../system/files/chunks.js';
import { catalogueFor } from './catalogue.js';
import { errorAt } from './details.js';
import { MOST_RANK_LINES } from './excerpt/excerpt.js';
import type { RawLine } from './excerpt/kept-lines.js';
import { errorCounter, excerptBehindPrefix } from './first-pass.js';
import { withoutTerminalCodes } from './line.js';
import { Log } from './log.js';
import { findMatches, type LineMatch } from './matches.js';
import { leadsIn } from './outline/failures.js';
import { condensed, outlineOf, withoutPassedTests } from './outline/outline.js';
import { rankStatesIn, ranksOfPids } from './ranks/states.js';
import type { Transcript } from './transcript.js';
import { MASK_REQUESTS } from './triggers.js';

/** For each sort of error: how many are reported, of how many the stack is read, and how many come from one place. */
const MOST_ERRORS = 500;
const MOST_STACKS_READ = 24;
const MOST_REPEATS = 3;

export interface ScanOptions {
  rules?: Rules;
  warn: Warn;
  /** So many logs are held in memory that each should keep only what bears on its trouble. */
  isOneOfMany?: boolean;
  watchLog?(): LogWatcher;
}

/** Sees all of one log's bytes, as a comparison with a baseline must, and may then add to what the scan found. */
export interface LogWatcher {
  push(chunk: Uint8Array): void;
  finish(scanned: Scanned): Observation[];
}

export interface Scanned extends Pick<Transcript, 'place'> {
  excerpt: RawLine[];
  /** Reads other lines of the log as the excerpt was read. */
  logOf(lines: RawLine[]): Log;
  outline: Outline;
  errors: ObservedError[];
}

/** What a log shows: its errors, the values that it asks to have masked, and the outline of its run. */
export async function scanLog(
  source: LogSource & Partial<Pick<Transcript, 'place'>>,
  { rules, warn, isOneOfMany, watchLog }: ScanOptions,
): Promise<Observation[]> {
  const catalogue = catalogueFor(rules);
  const { place = (line) => line } = source;
  const watcher = watchLog?.();
  const chunks = watcher ? watched(source.chunks, watcher.push) : source.chunks;
  const { lines, maskRequests, admitted, thinned, overflowed, rankLines } = await excerptBehindPrefix(
    chunks,
    catalogue,
  );
  if (overflowed) warn(`${source.name} has too many errors to read them all, so some of the later ones were left out.`);
  const excerpt = lines.map(place);
  const logOf = (some: RawLine[]): Log => new Log(source.name, some, errorCounter(catalogue), rules?.tests);
  const log = logOf(excerpt);
  const admittedLines = new Set([...admitted].map((number) => place({ number, text: '' }).number));
  const matches = findMatches(log, catalogue);
  const outline = outlineOf(log, matches, thinned);
  // A repeat that was left out can still be among the lines kept for another reason, but without the end of its test.
  const lacksContext = ({ at }: LineMatch): boolean => {
    const { number, text } = log.lineAt(at);
    return thinned && !admittedLines.has(number) && catalogue.errorIn(text) !== undefined;
  };
  // Of a flood of warnings, only the last is near enough to the failure that bears them out.
  const isWarning = (match: LineMatch | undefined): boolean => match?.marks.includes('warning') ?? true;
  const lastWarnings = new Set(matches.filter((match, index) => isWarning(match) && !isWarning(matches[index + 1])));
  const errors = errorsOf(
    log,
    matches.filter((match) => !lacksContext(match) || lastWarnings.has(match)),
    lastWarnings,
    outline,
  );
  const secrets = maskRequests.flatMap(secretIn);
  if (rankLines > MOST_RANK_LINES)
    warn(`${source.name} has more than ${MOST_RANK_LINES} lines on where its ranks wait, so it names no rank.`);
  const states = rankLines > 0 && rankLines <= MOST_RANK_LINES ? rankStatesIn(log) : [];
  const isUntroubled =
    errors.length + states.length === 0 && outline.failures.length === 0 && !outline.scopes.some(hasFailed);
  const isCondensed = isOneOfMany && isUntroubled;
  if (!isCondensed) outline.leads = leadsIn(log);
  const added = watcher?.finish({ excerpt, place, logOf, outline, errors }) ?? [];
  // V8 keeps a string alive while a substring of it is. Copy, so that the log's text can be freed.
  if (isCondensed) return [...secrets.map((secret) => structuredClone(secret)), condensed(outline)];
  // An error that names its test looks for it among all of them.
  if (isOneOfMany && errors.every(({ test }) => test === undefined))
    outline.scopes = withoutPassedTests(outline.scopes);
  return structuredClone([
    ...secrets,
    ...errors,
    ...states,
    ...(isOneOfMany ? [] : ranksOfPids(log)),
    outline,
    ...added,
  ]);
}

const hasFailed = ({ ending }: Scope): boolean => ending?.outcome === 'failed';

function errorsOf(log: Log, matches: LineMatch[], lastWarnings: Set<LineMatch>, outline: Outline): ObservedError[] {
  const run = {
    vendor: outline.vendor,
    serialised: outline.variablesSet.some((name) => SERIALISES_LAUNCHES.test(name)),
  };
  const errors: ObservedError[] = [];
  const counts = new Map<string, number>();
  const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
  for (const match of matches) {
    const { scope } = log.positionAt(match.at);
    const endings = [scope.ending?.outcome, scope.parent?.ending?.outcome];
    const sort = [match.error.id, match.pattern.triggers[0], match.marks, scope.inSetup, endings].join();
    const reported = counts.get(sort) ?? 0;
    // Workers that share a scope each die once, and only their stacks tell them apart.
    const hasOwnStack = match.pattern.stack === 'host' && match.error.signal && reported < MOST_STACKS_READ;
    if (reported >= MOST_ERRORS) outline.thinned = true;
    else if (count(`${sort} ${placeOf(log, match)}`) <= MOST_REPEATS || hasOwnStack || lastWarnings.has(match)) {
      errors.push(errorAt(log, match, run, count(sort) <= MOST_STACKS_READ && !match.marks.includes('quoted')));
    }
  }
  return errors;
}

/** What tells one error from a mere repeat of it. */
function placeOf(log: Log, { at, groups }: LineMatch): string {
  const { rank, pid } = log.lineAt(at);
  const { kernel, file, line, test } = groups;
  return [log.positionAt(at).scope.line, rank, pid, kernel, file, line, groups.rank, groups.pid, test].join();
}

function secretIn(request: string): Secret[] {
  const marker = MASK_REQUESTS.find((text) => request.toLowerCase().startsWith(text));
  const value = marker && withoutTerminalCodes(request.slice(marker.length)).trim();
  // The runner's escapes for a percent sign and for line breaks
  return value ? [{ type: 'secret', value: value.replace(/%(?:25|0A|0D)/g, decodeURIComponent) }] : [];
}
