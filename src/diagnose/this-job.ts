// The kernel's log outlives jobs, so each of its lines has to be tied to this one.
import { familyOf } from '../knowledge/kinds.js';
import { withoutYear } from '../logs/context/time.js';
import { roleOf } from './causes.js';
import type { Fault, LogSummary, Moment } from './observation.js';

const MINUTE = 60_000;
const CLOCK_DRIFT = 10 * MINUTE;
/** The kernel's log is in local time, a CI system's in UTC. */
const TIME_ZONES = 14 * 60 * MINUTE;

export function withoutOtherJobs(faults: Fault[], logs: LogSummary[]): Fault[] {
  const own = faults.filter((fault) => !fault.scene?.kernelLog);
  if (own.length === faults.length) return faults;
  const pids = new Set(own.map(({ pid }) => pid));
  const periods = logs.flatMap(({ periods }) => periods);
  const outcomes = new Set(logs.flatMap(({ outcome }) => outcome ?? []));
  const symptoms = own.filter((fault) => roleOf(fault) !== 'aftermath' || fault.signal === 'SIGKILL' || fault.fromPeer);
  const hasFitting = new Map<string, boolean>();

  return faults.filter((fault) => {
    const { scene, pid, kind } = fault;
    if (!scene?.kernelLog || (pid !== undefined && pids.has(pid))) return true;
    if (!hasFitting.has(kind))
      hasFitting.set(
        kind,
        symptoms.some((symptom) => couldCause(fault, symptom)),
      );
    const fits = hasFitting.get(kind);
    const distance = scene.time && periods.length > 0 ? distanceFrom(periods, scene.time) : undefined;
    if (distance !== undefined && distance > (fits ? TIME_ZONES : CLOCK_DRIFT)) return false;
    if (fits) return true;
    if (familyOf(fault) === 'hardware') return !outcomes.has('passed') || outcomes.size > 1;
    // A job that reported for itself would have shown a fault of its own, unless the kernel killed a child of it.
    return (
      symptoms.length === 0 &&
      (outcomes.size === 0 || (distance !== undefined && kind === 'host-out-of-memory' && outcomes.has('ordinary')))
    );
  });
}

function distanceFrom(periods: LogSummary['periods'], time: Moment): number {
  return periods.reduce((least, [from, to]) => {
    const read = (moment: Moment): number => (time.yearless || from.yearless ? withoutYear(moment) : moment.ms);
    return Math.min(least, Math.max(0, read(from) - read(time), read(time) - read(to)));
  }, Number.POSITIVE_INFINITY);
}

/** Whether the job shows what this kernel message would have done to it. */
function couldCause(kernel: Fault, symptom: Fault): boolean {
  const family = familyOf(symptom);
  const wasKilled = symptom.signal === 'SIGKILL' || symptom.kind === 'host-out-of-memory';
  const isVague = family === 'collective' || family === 'hang' || (family === 'host' && !symptom.signal);
  if (kernel.kind === 'host-out-of-memory') return wasKilled || isVague;
  if (kernel.kind === 'host-crash') return symptom.signal === 'SIGSEGV' || isVague;
  if (kernel.kind === 'gpu-environment') return symptom.kind === 'gpu-environment';
  if (familyOf(kernel) === 'hardware') return !wasKilled;
  return isVague || family === 'device' || family === 'library' || family === 'dump' || symptom.signal === 'SIGABRT';
}
