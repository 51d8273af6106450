import type { Fault } from '../../diagnose/observation.js';
import { formatBytes, plural } from '../../render/words.js';
import { type Bytes, Damaged, hex } from '../elf/bytes.js';
import { readHeader } from '../elf/header.js';
import { readNotes, readSegments, SEGMENT, type Segment } from '../elf/segments.js';
import { announcedSize } from '../elf/size.js';
import type { Core, CoreFault, ReadContext, Reading } from '../reading.js';
import { explainCut } from '../truncation.js';
import { type GpuNote, isGpuNote, parseGpuNote } from './note.js';

/** The runtime logs the page of a fault, and maps device memory in blocks of 2 MiB. */
const NEAR_BYTES = 2 << 20;

/** What an AMD GPU core tells without rocgdb. It names no kernel and no address. */
export function readAmdCore(bytes: Bytes, core: Core, context: ReadContext): Reading {
  const announced = announcedSize(bytes);
  const segments = readSegments(bytes, readHeader(bytes));
  const endsEarly = announced > bytes.size;
  // At its size limit, the older writer leaves the remaining program headers blank.
  const blank = segments.filter(({ type }) => type === SEGMENT.unused).length;
  const cut =
    endsEarly || blank > 0 ? explainCut(core, bytes.size, endsEarly ? announced : undefined, context) : undefined;
  const raw = [...readNotes(bytes, segments)].find(isGpuNote);
  if (!raw && !cut) throw new Damaged('it has no note that describes the GPUs');

  const note = raw && parseGpuNote(raw.data);
  const mappings = segments.filter(({ type }) => type === SEGMENT.load);
  const summary =
    note &&
    `${[...new Set(note.architectures)].join(', ')}, with ${plural(note.queueCount, 'queue')} and ${plural(mappings.length, 'mapping')}`;
  const notes = [
    ...(cut?.notes ?? []),
    ...(blank > 0 ? [`It lacks ${plural(blank, 'mapping')}.`] : []),
    ...(summary ? [`From ${summary}.`] : []),
  ];
  const logged = loggedFaultOf(core, context.logged);
  const allMappingsKnown = blank === 0 && segments.length === readHeader(bytes).segmentCount;
  const placement = logged?.address ? placeAddress(Number(logged.address), mappings, allMappingsKnown) : [];

  // The runtime dumps only after a GPU fault, so even a silent core shows that there was one.
  const cause =
    note?.exception ?? logged ?? (cut ? undefined : ({ kind: 'gpu-launch-failure', what: 'GPU fault' } as const));
  const fault: CoreFault | undefined =
    cause && summary
      ? {
          kind: cause.kind,
          what: cause.what,
          vendor: 'amd',
          address: logged?.address,
          notes: placement,
          evidence: [evidenceOf(note, summary)],
        }
      : undefined;
  return { status: cut ? 'truncated' : 'complete', notes: [...notes, ...placement], cut, fault };
}

function evidenceOf({ exception }: GpuNote, summary: string): string {
  return `${exception ? `${exception.what} (exception ${exception.code})` : 'The ROCm runtime dumped core'} on ${summary}`;
}

/** The log's account of this core's fault. Another process's address would mean nothing in this core. */
function loggedFaultOf({ pid }: Core, logged: Fault[]): Fault | undefined {
  const dumps = /^gpu-(memory-fault|assert|illegal-instruction|launch-|hardware)/;
  const faults = logged.filter(({ vendor, kind }) => vendor === 'amd' && dumps.test(kind));
  const own = faults.filter((fault) => pid !== undefined && fault.pid === pid);
  const candidates = own.length > 0 ? own : faults.filter((fault) => pid === undefined || fault.pid === undefined);
  const addresses = new Set(candidates.flatMap(({ address }) => address ?? []));
  const fault = candidates.find(({ address }) => address) ?? candidates[0];
  return fault && addresses.size > 1 ? { ...fault, address: undefined } : fault;
}

function placeAddress(address: number, mappings: Segment[], allKnown: boolean): string[] {
  if (!Number.isFinite(address)) return [];
  const endOf = (mapping: Segment): number => mapping.address + mapping.memorySize;
  const say = (where: string, mapping: Segment, meaning: string): string[] => [
    `The faulting address \`${hex(address)}\` lies ${where} the ${formatBytes(mapping.memorySize)} GPU mapping at \`${hex(mapping.address)}\`, ${meaning}.`,
  ];
  const sorted = mappings.toSorted((a, b) => a.address - b.address);
  const below = sorted.findLast((mapping) => mapping.address <= address);
  const above = sorted.find((mapping) => mapping.address > address);
  if (below && address < endOf(below))
    return say('inside', below, 'which suggests memory that is read-only or not mapped for this GPU');
  if (!allKnown) return [];
  const [past, before] = [below ? address - endOf(below) : Infinity, above ? above.address - address : Infinity];
  if (below && past < NEAR_BYTES && past <= before)
    return say(past ? `${formatBytes(past)} past` : 'just past', below, 'which suggests an overrun');
  if (above && before <= NEAR_BYTES)
    return say(`${formatBytes(before)} before`, above, 'which suggests a negative index');
  return [
    `The faulting address \`${hex(address)}\` is near no GPU mapping, which suggests a null, freed or host pointer.`,
  ];
}
