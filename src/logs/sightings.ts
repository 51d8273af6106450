import type { Meaning } from '../knowledge/errors/pattern.js';
import { HANDLED, WARNING_LEVEL, WORKED_AROUND } from '../knowledge/harmless.js';
import { RUN_FAILED, RUN_SUCCEEDED } from '../knowledge/job-signs.js';
import { familyOf } from '../knowledge/kinds.js';
import type { Catalogue, Reading } from './catalogue.js';
import { momentIn } from './context/time.js';
import type { Log } from './log.js';

/** An error message, at an index of the log's lines. */
export interface Sighting extends Reading {
  at: number;
}

const MINUTE = 60_000;
const SILENCE_IN_A_TEST = 2 * MINUTE;
const SILENCE_ELSEWHERE = 10 * MINUTE;
/** How soon a warning must be followed by a failure to count as its cause. */
const LINES_TO_FAILURE = 30;

/** The errors that the run did not survive, in order. */
export function findSightings(log: Log, catalogue: Catalogue): Sighting[] {
  const all = log.lines.flatMap((_, at) => {
    if (log.steps.echoed.has(at) || isListedSource(log, at)) return [];
    const reading = catalogue
      .readingsOf(log.contextAt(at).output)
      .find((candidate) => fitsItsSurroundings(log, at, candidate));
    return reading ? [{ ...reading, at }] : [];
  });
  const lastFailure = Math.max(
    log.lines.findLastIndex(({ body }) => RUN_FAILED.test(body)),
    all.findLast(({ meaning }) => meaning.signal)?.at ?? -1,
  );
  const lastSuccess = log.lines.findLastIndex(({ body }) => RUN_SUCCEEDED.test(body));
  const endedWellAt = lastSuccess > lastFailure ? lastSuccess : -1;
  const harmful = all.filter((sighting) => !wasSurvived(log, sighting, endedWellAt));
  const firm = new Map(
    harmful
      .filter((sighting) => !isTentative(log, sighting) && sighting.meaning.role !== 'aftermath')
      .map(({ at, meaning }) => [at, meaning]),
  );
  const lastGpuComplaint = log.lines.findLastIndex(({ body }, at) => !isWarning(log, at) && GPU_COMPLAINT.test(body));
  return harmful.filter(
    (sighting) => !isTentative(log, sighting) || isBorneOut(sighting, { firm, lastFailure, lastGpuComplaint }),
  );
}

const GPU_COMPLAINT = /^(?:E +)?(?:[\w.]*(?:Error|Exception): |assert ).{0,200}(?:cuda|CUDA|GPU|gpu|NCCL)/;

/** Python shows the source line under each frame and warning, and compilers point at theirs from below. */
function isListedSource({ lines }: Log, at: number): boolean {
  if (!/^\s\s/.test(lines[at]?.body ?? '')) return false;
  return (
    (/^\s*File ".*", line \d+, in |\.py:\d+: (?:in \S+$|\w*Warning: )/.test(lines[at - 1]?.body ?? '') &&
      !/^\s*(?:File "|what\(\))/.test(lines[at]?.body ?? '')) ||
    /^\s+[~^]+$/.test(lines[at + 1]?.body ?? '')
  );
}

function fitsItsSurroundings(log: Log, at: number, { pattern: { near, notNear, deadline } }: Reading): boolean {
  if (near && !log.findNear(at, near)) return false;
  if (notNear && log.findNear(at, notNear)) return false;
  return !deadline || wasStalled(log, at);
}

/** A job that was cancelled or ran out of time while it was still printing was merely slow. */
function wasStalled(log: Log, at: number): boolean {
  const inTest = log.unfinishedTestAt(at) !== undefined;
  const timeAt = (index: number): number | undefined => {
    const { stamp, text } = log.lineAt(index);
    return momentIn(stamp ?? text)?.ms;
  };
  let previous = at - 1;
  while (previous > 0 && /^##\[|^$/.test(log.lineAt(previous).text)) previous--;
  const silence = previous < 0 ? Number.NaN : (timeAt(at) ?? Number.NaN) - (timeAt(previous) ?? Number.NaN);
  const hasClock = !Number.isNaN(silence) && (silence > 0 || timeAt(at) !== timeAt(0));
  if (!hasClock) return inTest;
  return silence >= (inTest ? SILENCE_IN_A_TEST : SILENCE_ELSEWHERE);
}

/** Whether the process can go on after such an error. */
const isRecoverable = ({ meaning }: Sighting): boolean =>
  ['refusal', 'library', 'collective'].includes(familyOf(meaning));

function wasSurvived(log: Log, sighting: Sighting, endedWellAt: number): boolean {
  const { at, pattern, meaning } = sighting;
  if (log.steps.green) return true;
  // The sanitizer's reports count even if the tests pass, and the kernel's are weighed against the whole job.
  if (pattern.kernelLog || (log.lineAt(at).body.includes('========= ') && meaning.role === 'report')) return false;
  const { test, entry, batch } = log.contextAt(at);
  if (test?.outcome === 'passed' || entry?.outcome === 'passed') return true;
  if (batch.outcome === 'passed' && !test?.outcome && !(entry && familyOf(meaning) === 'host')) return true;
  if (!isRecoverable(sighting) || test?.outcome === 'failed') return false;
  if (at < endedWellAt || isInEarlierGoodStep(log, at)) return true;
  return log.findNear(at, { match: HANDLED, before: 1, after: 3 }) !== undefined && !endsRun(log, at);
}

/** A step that passes after one has failed is likely to be showing that one's log. */
function isInEarlierGoodStep({ steps: { stepAt, firstFailure } }: Log, at: number): boolean {
  return stepAt[at]?.outcome === 'passed' && at < firstFailure;
}

/** An uncaught exception stays one whatever its neighbours say, unless they name it as skipped. */
function endsRun(log: Log, at: number): boolean {
  const isException = /^(?:[\w.]+(?:Error|Exception): | +what\(\):)/.test(log.lineAt(at).body);
  return (
    isException &&
    !log.findNear(at, { match: /Ignoring this choice|during autotuning|[Rr]etrying|trying again/, before: 1, after: 3 })
  );
}

function isWarning(log: Log, at: number): boolean {
  const { text } = log.lineAt(at);
  const level = WARNING_LEVEL.exec(text);
  return level !== null && !/\b(?:ERROR|FATAL|CRITICAL)\b|\w+Error: /.test(text.slice(0, level.index));
}

function isTentative(log: Log, sighting: Sighting): boolean {
  const { at, meaning, pattern } = sighting;
  if (meaning.tentative) return true;
  if (pattern.kernelLog || !isRecoverable(sighting)) return false;
  return isWarning(log, at) || WORKED_AROUND.test(log.lineAt(at).body);
}

interface WhatFollows {
  /** The errors that need no bearing out, by index. */
  firm: Map<number, Meaning>;
  lastFailure: number;
  lastGpuComplaint: number;
}

function isBorneOut(
  { at, meaning: { kind, what } }: Sighting,
  { firm, lastFailure, lastGpuComplaint }: WhatFollows,
): boolean {
  for (let ahead = 1; ahead <= LINES_TO_FAILURE; ahead++) {
    const next = firm.get(at + ahead);
    // An error that is a cause in its own right needs no warning to explain it.
    if (next) return ['library', 'collective', 'host'].includes(familyOf(next));
  }
  if (kind !== 'gpu-environment') return false;
  // Plenty of jobs have no GPU on purpose, but none has a broken one on purpose.
  return at < (/^No (?:GPU|NVIDIA)|not found|too old/.test(what) ? lastGpuComplaint : lastFailure);
}
