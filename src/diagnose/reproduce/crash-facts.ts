import type { Frame, SourceLocation, Vendor } from '../../report/finding.js';
import type { Kind } from '../../report/kinds.js';

/** `pytest` includes xdist. */
export type TestRunner = 'pytest' | 'unittest' | 'gtest' | 'ctest' | 'catch2' | 'cargo';

export type Framework =
  | 'python'
  | 'pytorch'
  | 'jax'
  | 'tensorflow'
  | 'triton'
  | 'rapids'
  | 'vllm'
  | 'warp'
  | 'julia'
  | 'kokkos'
  | 'gromacs'
  | 'openacc'
  | 'openmp-offload'
  | 'cuda-graphs'
  | 'nccl'
  | 'mpi';

/** What watched the crashed run. `sanitizer` is compute-sanitizer; `host-sanitizer` is ASan, valgrind or their like. */
export type Instrument = 'sanitizer' | 'host-sanitizer' | 'debugger' | 'debug-agent' | 'core-dump';

/** What diagnosis knows about one root cause. Only the kind is required; each further fact sharpens the advice. */
export interface CrashFacts {
  kind: Kind;
  vendor?: Vendor;
  /** The failure in a few words, such as "Misaligned address". */
  what?: string;
  kernel?: string;
  location?: SourceLocation;
  /** As its runner prints it, with parameters: a pytest node id, `Suite.Case`, `module.Class.method`. */
  test?: string;
  runner?: TestRunner;
  /** The ctest entry around a gtest or Catch2 case. */
  ctestEntry?: string;
  /** The test program, where the log names it. */
  executable?: string;
  rank?: number;
  /** Seen anywhere in the job. Those that `evidence`, `frames` or the command show need not be listed. */
  frameworks?: Framework[];
  /** Whole lines about this crash, the decisive one first; may hold more than the finding shows. */
  evidence?: string[];
  /** Innermost first. */
  frames?: Frame[];
  /** Such as SIGSEGV. */
  signal?: string;
  /** The address that was touched, in hexadecimal. */
  address?: string;
  /** Names of the variables that the log shows to have been set. */
  variablesSet?: string[];
  under?: Instrument[];
  /** The Xids of this crash, the decisive one first. */
  xids?: number[];
  /** NVIDIA's, such as "510.47.03". */
  driverVersion?: string;
  /** Its signature and aliases, by which a project's rules may pick it out. */
  signatures?: string[];
  /** Next steps that only an observation or one of the project's patterns could know. They come first. */
  advice?: string[];
}
