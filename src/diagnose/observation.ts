import type { Coordinates, Evidence, Frame, SourceLocation, Vendor } from '../report/finding.js';
import type { Kind } from '../report/kinds.js';

/** Something went wrong in one process, as one source saw it. It may turn out to be a consequence of another. */
export interface Fault {
  type: 'fault';
  /** A `core` outranks a log on kernel, place and stack. A `supervisor` watched the process or asked the machine. */
  origin: 'log' | 'core' | 'supervisor';
  kind: Kind;
  /** Never empty; the decisive line first. */
  evidence: Evidence[];
  /** The failure in a few stable words, such as "Misaligned address" or "Segmentation fault". */
  what?: string;
  vendor?: Vendor;
  /** Demangled. */
  kernel?: string;
  location?: SourceLocation;
  block?: Coordinates;
  thread?: Coordinates;
  /** Innermost first. Diagnosis drops signal handlers and false names, and tells driver and teardown crashes. */
  frames?: Frame[];
  /** Such as SIGSEGV. */
  signal?: string;
  /** The address that was touched, in hexadecimal. */
  address?: string;
  /** The faulting device instruction, in hexadecimal. */
  pc?: string;
  pid?: number;
  rank?: number;
  test?: string;
  gpu?: string;
  /** Sentences that only this source can add to the explanation. */
  notes?: string[];
  /** Next steps that only this source can know. */
  advice?: string[];
}

/** A value that the log asks to have masked. */
export interface Secret {
  type: 'secret';
  value: string;
}

/** One thing seen. Logs, cores and debuggers all yield these. */
export type Observation = Fault | Secret;
