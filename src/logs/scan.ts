import type { Fault, Observation, Secret } from '../diagnose/observation.js';
import type { LogSource } from '../files/log-source.js';
import type { Rules } from '../rules/rules.js';
import type { Warn } from '../system/errors.js';
import { catalogueFor, MASK_REQUESTS } from './catalogue.js';
import { excerptOf } from './excerpt/excerpt.js';
import { faultAt, type RunFacts } from './fault.js';
import { withoutTerminalCodes } from './line.js';
import { Log } from './log.js';
import { findSightings, type Sighting } from './sightings.js';
import { summarise } from './summary.js';
import { withoutSurvived } from './survival.js';

/** For each sort of error: how often its stack is read, and how often it is reported from one test, rank and process. */
const MOST_STACKS_READ = 24;
const MOST_REPEATS = 3;

/** What a log shows: its errors, the values that it asks to have masked, and a summary of its run. */
export async function scanLog(
  source: LogSource,
  { rules, warn }: { rules?: Rules; warn: Warn },
): Promise<Observation[]> {
  const catalogue = catalogueFor(rules);
  const { lines, maskRequests, thinned, overflowed } = await excerptOf(source.chunks, catalogue);
  if (overflowed) warn(`${source.name} has too many errors to read them all, so some of the later ones were left out.`);
  const log = new Log(source.name, lines);
  const summary = summarise(log, thinned);
  const serialised = summary.variablesSet.some((name) => /^(?:AMD_SERIALIZE_KERNEL|HIP_LAUNCH_BLOCKING)$/.test(name));
  const faults = faultsOf(log, withoutSurvived(log, findSightings(log, catalogue)), {
    vendor: summary.vendor,
    serialised,
  });
  return [...maskRequests.flatMap(secretIn), ...faults, summary];
}

function faultsOf(log: Log, sightings: Sighting[], run: RunFacts): Fault[] {
  const counts = new Map<string, number>();
  const count = (...key: unknown[]): number => {
    const text = key.join('\n');
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return counts.get(text) as number;
  };
  return sightings.flatMap((sighting) => {
    const { at, meaning, groups } = sighting;
    const { rank, pid } = log.lineAt(at);
    const sort = [meaning.what, sighting.pattern.triggers[0]];
    const { kernel, file, line, rank: blamed, pid: process, test } = groups;
    if (
      count(
        ...sort,
        log.testAt(at),
        log.contextAt(at).entry?.name,
        rank,
        pid,
        kernel,
        file,
        line,
        blamed,
        process,
        test,
      ) > MOST_REPEATS
    )
      return [];
    return faultAt(log, sighting, run, count(...sort) <= MOST_STACKS_READ);
  });
}

function secretIn(request: string): Secret[] {
  const marker = MASK_REQUESTS.find((text) => request.toLowerCase().startsWith(text));
  const value = marker && withoutTerminalCodes(request.slice(marker.length)).trim();
  // The runner's escapes for a percent sign and for line breaks
  return value ? [{ type: 'secret', value: value.replace(/%(?:25|0A|0D)/g, decodeURIComponent) }] : [];
}
