// One crash, from everything that was seen of it.
import { familyOf, KIND_FACTS } from '../knowledge/kinds.js';
import type { Evidence, Frame } from '../report/finding.js';
import { inDifferentTests, isIn, precisionOf, roleOf } from './causes.js';
import { kindOfCrash, placeInStack, trueFrames, vendorOfStack } from './host-stack.js';
import type { Incident } from './incidents.js';
import type { Fault, LogSummary } from './observation.js';

export interface Crash extends Omit<Fault, 'type' | 'origin'> {
  frames: Frame[];
  notes: string[];
  advice: string[];
}

export function mergeIncident(incident: Incident, logs: LogSummary[]): Crash {
  const { root, faults } = incident;
  const family = familyOf(root);
  // The other sightings of the root itself, as opposed to its consequences; the closest first.
  const views = [
    root,
    ...faults
      .filter((fault) => fault !== root && isViewOf(root, fault))
      .sort((a, b) => precisionOf(b) - precisionOf(a)),
  ];
  const known = <Key extends keyof Fault>(key: Key): Fault[Key] | undefined =>
    views.find((view) => view[key] !== undefined)?.[key];
  const tested = firstTested(incident);
  const ending = root.scene ? undefined : endingOf(logs, faults);
  const crash: Crash = {
    ...root,
    ...{
      kernel: known('kernel'),
      location: known('location'),
      assertion: known('assertion'),
      address: known('address'),
    },
    ...{ block: known('block'), thread: known('thread'), gpu: known('gpu'), vendor: known('vendor') },
    frames: known('frames') ?? [],
    test: tested?.test ?? ending?.lastTest,
    scene: tested?.scene ?? views.find((view) => view.scene)?.scene ?? ending?.lastScene,
    rank: rankOf(incident, views),
    evidence: evidenceOf(root, faults),
    notes: [...new Set(faults.flatMap(({ notes = [] }) => notes))],
    advice: [...new Set(faults.flatMap(({ advice = [] }) => advice))],
  };
  if (family === 'host' || family === 'hang')
    return withHostStack(
      crash,
      views,
      Boolean((views.find((view) => view.scene)?.scene ?? ending?.lastScene)?.afterTests),
    );
  if (crash.kind !== 'host-out-of-memory')
    crash.vendor ??= faults.find(({ vendor }) => vendor)?.vendor ?? logs.find(({ vendor }) => vendor)?.vendor;
  return crash;
}

function isViewOf(root: Fault, fault: Fault): boolean {
  if (inDifferentTests(root, fault) && roleOf(fault) !== 'report') return false;
  if (familyOf(root) === 'host')
    return familyOf(fault) === 'host' && (fault.signal === root.signal || !fault.signal || !root.signal);
  // The abort that ended a hang shows where it hung.
  if (familyOf(root) === 'hang') return familyOf(fault) === 'hang' || familyOf(fault) === 'host';
  return fault.kind === root.kind || (root.kind === 'gpu-launch-failure' && fault.kind === 'gpu-assert');
}

/** The test in which the crash first showed, by the most exact name that any fault gives it. */
function firstTested({ root, faults }: Incident): Fault | undefined {
  const tested = faults.filter((fault) => fault.test !== undefined && (roleOf(fault) !== 'aftermath' || !root.test));
  const first = tested.find((fault) => familyOf(fault) === familyOf(root)) ?? tested[0];
  return tested.find(({ test = '' }) => first && test !== first.test && isIn(first, test)) ?? first;
}

/** Cores and supervisors do not know the test, but a log that stops in the middle of one does. */
function endingOf(logs: LogSummary[], faults: Fault[]): LogSummary | undefined {
  const telling = logs.filter(({ lastTest, lastScene }) => lastTest ?? lastScene?.afterTests);
  const isAlone = telling.every(({ lastTest }) => lastTest === telling[0]?.lastTest);
  return isAlone && !faults.some(({ test }) => test) ? telling[0] : undefined;
}

/** The rank that printed the cause; else the one whose process it was; else the one that the launcher saw die. */
function rankOf({ root, faults }: Incident, views: Fault[]): number | undefined {
  if (root.kind === 'collective-timeout') return undefined;
  const ranksOf = (list: Fault[]): number[] => [...new Set(list.flatMap(({ rank }) => rank ?? []))];
  const firstHand = views.filter(
    (view) => precisionOf(view) >= Math.min(precisionOf(root), 3) && Boolean(view.fromPeer) === Boolean(root.fromPeer),
  );
  const printed = ranksOf(firstHand);
  if (printed.length > 0) return printed.length > 1 && familyOf(root) === 'refusal' ? undefined : printed[0];
  const pids = new Set(firstHand.flatMap(({ pid }) => pid ?? []));
  const [byPid] = ranksOf(faults.filter(({ pid }) => pid !== undefined && pids.has(pid)));
  const wasStopped = ({ signal }: Fault): boolean =>
    signal === 'SIGTERM' || (signal === 'SIGKILL' && root.kind !== 'host-out-of-memory');
  const died = ranksOf(
    faults.filter((fault) => !fault.fromPeer && familyOf(fault) !== 'collective' && !wasStopped(fault)),
  );
  return byPid ?? (died.length === 1 ? died[0] : undefined);
}

/** The root's own lines, then one line for each other message, those nearest to the cause first. */
function evidenceOf(root: Fault, faults: Fault[]): Evidence[] {
  const distance = (fault: Fault): number => {
    if (fault === root) return -2;
    if (fault.kind === root.kind) return fault.fromPeer ? 0 : -1;
    return KIND_FACTS[fault.kind].depth + (roleOf(fault) === 'aftermath' ? 100 : 0);
  };
  const byWords = new Map<string, Evidence>();
  const messages = new Map<string, number>();
  const [telling, repeated]: [Fault[], Fault[]] = [[], []];
  for (const fault of faults.toSorted((a, b) => distance(a) - distance(b))) {
    const key = `${fault.what} ${precisionOf(fault)}`;
    messages.set(key, (messages.get(key) ?? 0) + 1);
    if (messages.get(key) === 1 || (fault.kind === root.kind && messages.get(key) === 2)) telling.push(fault);
    else if (repeated.length < MOST_REPEATED) repeated.push(fault);
  }
  for (const evidence of [...telling, ...repeated].flatMap((fault) => fault.evidence)) {
    const words = evidence.text.replace(/0x[0-9a-f]+|\d+/gi, '');
    if (!byWords.has(words)) byWords.set(words, evidence);
  }
  return [...byWords.values()];
}

const MOST_REPEATED = 20;

function withHostStack(crash: Crash, views: Fault[], afterTests: boolean): Crash {
  const stacks = views.map(({ frames = [] }) => trueFrames(frames));
  const named = (frames: Frame[]): number => frames.filter((frame) => frame.function).length;
  // The closest view's stack, unless it has hardly any names and another has more.
  const frames =
    stacks.find((stack) => named(stack) >= 2) ??
    stacks.toSorted((a, b) => named(b) - named(a) || b.length - a.length)[0] ??
    [];
  const kind = crash.kind === 'host-crash' ? kindOfCrash(frames, afterTests) : crash.kind;
  return {
    ...crash,
    kind,
    frames,
    location: crash.location ?? placeInStack(frames),
    vendor: crash.vendor ?? vendorOfStack(frames, kind),
  };
}
