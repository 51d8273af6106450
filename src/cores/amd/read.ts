import { plural } from '../../render/words.js';
import { type Bytes, Damaged } from '../elf/bytes.js';
import { readHeader } from '../elf/header.js';
import { readNotes, readSegments, SEGMENT } from '../elf/segments.js';
import { announcedSize } from '../elf/size.js';
import type { Core, ReadContext, Reading } from '../reading.js';
import { explainCut } from '../truncation.js';
import { describeGpus, gpuFault, loggedFaultOf } from './fault.js';
import { isGpuNote, parseGpuNote } from './note.js';
import { placeAddress } from './place-address.js';

/** What an AMD GPU core tells without rocgdb. It names no kernel and no address. */
export function readAmdCore(bytes: Bytes, core: Core, context: ReadContext): Reading {
  const header = readHeader(bytes);
  const announced = announcedSize(bytes);
  const segments = readSegments(bytes, header);
  // At its size limit, the older writer leaves the remaining program headers blank.
  const lost = header.segmentCount - segments.filter(({ type }) => type !== SEGMENT.unused).length;
  const endsEarly = announced > bytes.size;
  const cut =
    endsEarly || lost > 0 ? explainCut(core, bytes.size, endsEarly ? announced : undefined, context) : undefined;
  const reading: Reading = { status: cut ? 'truncated' : 'complete', notes: [...(cut?.notes ?? [])], cut };
  if (lost > 0) reading.notes.push(`It lacks ${lost} of ${plural(header.segmentCount, 'segment')}.`);

  const raw = [...readNotes(bytes, segments)].find(isGpuNote);
  if (!raw && !cut) throw new Damaged('it has no note that describes the GPUs');
  if (!raw) return reading;
  const note = parseGpuNote(raw.data);
  const mappings = segments.filter(({ type }) => type === SEGMENT.load);
  reading.notes.push(`From ${describeGpus(note)} and ${plural(mappings.length, 'mapping')}.`);

  const logged = loggedFaultOf(core, context.logged);
  if (cut && !note.exception && !logged) return reading;
  const placement = logged?.address && placeAddress(Number(logged.address), mappings, lost === 0);
  if (placement) reading.notes.push(placement);
  return { ...reading, fault: { ...gpuFault(note, logged), notes: placement ? [placement] : [] } };
}
