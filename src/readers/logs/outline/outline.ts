import {
  ANNOUNCES_RETRY,
  DRIVER_VERSION,
  INSTRUMENT_SIGNS,
  PLATFORM_SIGNS,
  SETS_VARIABLES,
  VARIABLE_SET,
  VENDOR_SIGNS,
  WORLD_SIZE,
} from '../../../knowledge/job-signs.js';
import { isKernelLine } from '../../../knowledge/prefixes.js';
import type { Vendor } from '../../../model/finding.js';
import { enclosing, type Moment, type Outline, type Scope } from '../../../model/outline.js';
import { type Line, toNumber } from '../line.js';
import type { Log } from '../log.js';
import type { LineMatch } from '../matches.js';
import { momentIn } from '../time.js';
import { failuresIn } from './failures.js';

/** Times only tie a line of the kernel's log to the job, which takes no finer a clock. */
const CLOCK_STEP_MS = 5 * 60_000;
const MOST_SHARED = 2000;

/** Without its leads, which most logs among many never need. */
export function outlineOf(log: Log, matches: LineMatch[], thinned: boolean): Outline {
  const { lines, job, scopes } = log;
  const everything = lines.map(({ text }) => text).join('\n');
  const last = lines.length > 0 ? log.positionAt(lines.length - 1) : undefined;
  return {
    type: 'outline',
    job,
    scopes,
    thinned,
    last: last?.unfinished ?? last?.scope ?? job,
    lastLine: lines.at(-1)?.number ?? 0,
    failures: failuresIn(log, matches),
    leads: [],
    retries: lines.filter(({ body }) => ANNOUNCES_RETRY.test(body)).map(({ number }) => number),
    periods: periodsOf(lines),
    vendor: vendorOf(everything),
    platform: PLATFORM_SIGNS.find(([, sign]) => sign.test(everything))?.[0],
    under: INSTRUMENT_SIGNS.filter(([, sign]) => lines.some(({ body }) => sign.test(body))).map(([name]) => name),
    variablesSet: [
      ...new Set(
        lines.filter(({ body }) => SETS_VARIABLES.test(body)).flatMap(({ body }) => body.match(VARIABLE_SET) ?? []),
      ),
    ],
    worldSize: toNumber(WORLD_SIZE.exec(everything)?.[1]),
    driverVersion: DRIVER_VERSION.exec(everything)?.[1],
  };
}

const shared = new Map<string, Outline>();

/** Little more than how the log ended, and one object for all logs that are alike in that. */
export function condensed(outline: Outline): Outline {
  const bare = ({ type, name, runner, ending, testsRunIn, follows, parent }: Scope): Scope => ({
    type,
    runner,
    testsRunIn,
    line: 0,
    name: type === 'test' && !ending ? name : undefined,
    ending: ending && { outcome: ending.outcome, line: 0 },
    follows: follows && bare(follows),
    parent: parent && bare(parent),
  });
  const rounded = (moment: Moment, round: (steps: number) => number): Moment => ({
    ...moment,
    ms: round(moment.ms / CLOCK_STEP_MS) * CLOCK_STEP_MS,
  });
  const key = JSON.stringify({
    ...outline,
    job: undefined,
    last: bare(outline.last),
    lastLine: 0,
    scopes: [],
    retries: [],
    periods: outline.periods.map(([from, to]) => [rounded(from, Math.floor), rounded(to, Math.ceil)]),
  });
  if (shared.size >= MOST_SHARED) shared.clear();
  const alike: Outline = shared.get(key) ?? JSON.parse(key);
  alike.job = enclosing(alike.last, 'job') as Scope;
  shared.set(key, alike);
  return alike;
}

/** Without the tests that passed, unless that was another try of one that did not. */
export function withoutPassedTests(scopes: Scope[]): Scope[] {
  const isPassedTest = ({ type, ending }: Scope): boolean => type === 'test' && ending?.outcome === 'passed';
  const unpassed = new Set(scopes.filter((scope) => !isPassedTest(scope)).map(({ name }) => name));
  return scopes.filter((scope) => !isPassedTest(scope) || unpassed.has(scope.name));
}

/** The vendor with the most signs: a log may mention another in a test's name or a build option. */
function vendorOf(text: string): Vendor | undefined {
  const counts = VENDOR_SIGNS.map(([vendor, signs]) => ({
    vendor,
    count: text.match(signs)?.length ?? 0,
  }));
  const [most] = counts.sort((a, b) => b.count - a.count);
  return most?.count ? most.vendor : undefined;
}

function periodsOf(lines: Line[]): Outline['periods'] {
  const isJobs = ({ text, body }: Line): boolean => !isKernelLine(text) && !isKernelLine(body);
  const isStamped = (line: Line): boolean => Boolean(line.stamp) && isJobs(line);
  const stamps = [lines.find(isStamped), lines.findLast(isStamped)].flatMap(
    (line) => momentIn(line?.stamp ?? '') ?? [],
  );
  const written: Moment[] = [];
  for (const line of lines) {
    const moment = momentIn((line.prefix ?? '') + line.text);
    if (moment && isJobs(line)) written.push(moment);
  }
  const clocks = [stamps, written.filter(({ yearless }) => yearless), written.filter(({ yearless }) => !yearless)];
  return clocks.flatMap((moments): [Moment, Moment][] => {
    moments.sort((a, b) => a.ms - b.ms);
    const [from, to] = [moments[0], moments.at(-1)];
    // A clock that never moves was stamped on afterwards.
    return from && to && to.ms > from.ms ? [[from, to]] : [];
  });
}
