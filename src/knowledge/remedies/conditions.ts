// The vocabulary of the tables of advice and variables: when a row applies, and how much it says.
import type { CrashFacts, Framework, Instrument } from '../../model/crash-facts.js';
import type { Vendor } from '../../model/finding.js';
import type { StandoffSort } from '../../model/rank-state.js';
import { type ErrorId, kebabCase } from '../errors/known-errors.js';
import { isOwnFrame } from '../frames.js';

/** The library through which ranks talk. `nccl` includes RCCL. */
export type Backend = 'nccl' | 'gloo' | 'deepep' | 'mpi';

/** The facts about a crash, ready to be searched. `vendor` is the machine's where the crash has none of its own. */
export interface Situation extends CrashFacts {
  /** The evidence, in lower case. */
  messages: string;
  /** The names of its kernel, functions, modules and files, in lower case. */
  stack: string;
  /** The shell text that ran, as the caller or the log gives it. It is only searched, and never run or shown. */
  command: string;
  /** The command that the report offers for reproducing the crash. */
  offeredCommand: string;
  backend?: Backend;
  /** Whether core dumps were already turned on, or a core was read. */
  dumpsOn: boolean;
  /** Whether the run already had this variable at this value, or at one that helps as much. */
  isSet(name: string, value: string): boolean;
}

/** Something that must be true for advice or a variable to help. */
export type Condition = (crash: Situation) => boolean;

/** One thing to do next. */
export interface Advice {
  /**
   * A `cure` is the whole answer, so it is shown alone. `specific` advice names a likely cause that the input points to,
   * and a `probe` is a way to learn more. `general` advice fits any crash of its kind, so it yields to specific advice.
   */
  type: 'cure' | 'specific' | 'probe' | 'general';
  when: Condition[];
  text: string;
}

export const cure = (when: Condition[], text: string): Advice => ({ type: 'cure', when, text });
export const specific = (when: Condition[], text: string): Advice => ({ type: 'specific', when, text });
export const probe = (when: Condition[], text: string): Advice => ({ type: 'probe', when, text });
export const general = (when: Condition[], text: string): Advice => ({ type: 'general', when, text });

const containsAny = (text: string, words: string[]): boolean => words.some((word) => text.includes(word.toLowerCase()));

export const is =
  (...wanted: ErrorId[]): Condition =>
  ({ errors = [] }) =>
    wanted.some((id) => errors.includes(id));

export const says =
  (...words: string[]): Condition =>
  ({ messages }) =>
    containsAny(messages, words);

/**
 * Words from the name or message of a vendor's status. A log may give only the status's number, so this also looks in
 * the error's id, which is made of those words. The id of a project's own pattern is the project's text, and is skipped.
 */
export const status =
  (...words: string[]): Condition =>
  ({ messages, errors = [] }) =>
    containsAny(messages, words) ||
    errors.some((id) => !id.startsWith('rule:') && containsAny(id, words.map(kebabCase)));

export const inStack =
  (...words: string[]): Condition =>
  ({ stack }) =>
    containsAny(stack, words);

export const uses =
  (...wanted: Framework[]): Condition =>
  ({ frameworks = [] }) =>
    wanted.some((framework) => frameworks.includes(framework));

export const standoff =
  (...wanted: StandoffSort[]): Condition =>
  (crash) =>
    crash.standoff !== undefined && wanted.includes(crash.standoff);

export const HAS_FLIGHT_DUMPS: Condition = ({ hasFlightDumps }) => Boolean(hasFlightDumps);

export const over =
  (wanted: Backend): Condition =>
  ({ backend }) =>
    backend === wanted;

export const under =
  (...wanted: Instrument[]): Condition =>
  (crash) =>
    wanted.some((instrument) => crash.under?.includes(instrument));

export const ranWith =
  (option: RegExp): Condition =>
  ({ command }) =>
    option.test(command);

export const unset =
  (name: string, value = '1'): Condition =>
  ({ isSet }) =>
    !isSet(name, value);

export const not =
  (holds: Condition): Condition =>
  (crash) =>
    !holds(crash);

export const anyOf =
  (...conditions: Condition[]): Condition =>
  (crash) =>
    conditions.some((holds) => holds(crash));

const madeBy =
  (wanted: Vendor): Condition =>
  ({ vendor }) =>
    vendor === wanted;

export const NVIDIA = madeBy('nvidia');
export const AMD = madeBy('amd');
export const INTEL = madeBy('intel');

/** Words of the APIs that are not CUDA, in lower case. */
const OTHER_API = /sycl|\b(?:ur|ze)[_-]result[_-]|\bpi[_-]error[_-]|opencl|\bcl[_-]|\bhip(?!c)|amdhip|\brocm/;

/** A GPU error that names no vendor mostly comes from CUDA, so it gets CUDA's advice unless something speaks against that. */
export const CUDA: Condition = ({ vendor, platform, messages, stack }) =>
  vendor ? vendor === 'nvidia' : platform !== 'macos' && !OTHER_API.test(messages + stack);

export const LINUX: Condition = ({ platform }) => !platform;
export const WINDOWS: Condition = ({ platform }) => platform === 'windows';
export const MACOS: Condition = ({ platform }) => platform === 'macos';

export const NO_KERNEL: Condition = ({ kernel }) => !kernel;
export const NO_LINE: Condition = ({ location }) => !location;
export const HAS_LINE: Condition = ({ location }) => Boolean(location);
export const NO_STACK: Condition = ({ frames }) => !frames?.length;
export const HAS_OWN_FRAME: Condition = ({ frames = [] }) => frames.some(isOwnFrame);
export const ONLY_PYTHON_STACK: Condition = ({ frames = [] }) =>
  frames.length > 0 && frames.every(({ file = '' }) => /\.py$|^</.test(file));
export const NO_XID: Condition = ({ xids }) => !xids?.length;
export const IN_PYTEST: Condition = ({ runner }) => runner === 'pytest';
export const IN_CARGO: Condition = ({ runner }) => runner === 'cargo';

/** gpu-triage turns dumps on only on Linux. */
export const DUMPS_OFF: Condition = (crash) => !crash.dumpsOn && !crash.platform;

/** Under `hang-timeout`, gpu-triage has already run py-spy or gdb on every process, or has said why it could not. */
export const UNSUPERVISED: Condition = ({ origins }) => !origins?.includes('supervisor');

/** Nothing stopped the program at the faulting instruction, so the error surfaced in some later call. */
export const UNWATCHED: Condition = not(under('sanitizer', 'debugger', 'debug-agent', 'core-dump'));

export const DELIBERATE: Condition = ({ deliberate }) => Boolean(deliberate);

export const ABORTED: Condition = (crash) => (crash.signal ? crash.signal === 'SIGABRT' : is('abort')(crash));

export const HEAP_DAMAGE = anyOf(is('heap-corruption'), says('double free', 'free(): ', 'malloc(): '));

/** Python's multiprocessing keeps its locks in synchronize.py, and libc has a memcpy too. Neither waits for a GPU. */
export const WAITING_FOR_GPU: Condition = ({ messages, stack }) =>
  /synchronize(?!\.py|d)|(?:cuda|hip|\bcu)memcpy/.test(messages + stack);

/** Linux maps nothing this low, and GPU allocations lie far above it. */
const FIRST_PLAUSIBLE_ADDRESS = 0x100000;

export const NEAR_NULL: Condition = ({ address }) =>
  address !== undefined && Number.parseInt(address, 16) < FIRST_PLAUSIBLE_ADDRESS;

export const driverBefore =
  (release: number): Condition =>
  ({ driverVersion = '0' }) =>
    Number.parseInt(driverVersion, 10) < release;

/** nextest starts each result line with the verdict and the time in brackets, which `cargo test` never does. */
export const ranUnderNextest = ({ loggedCommand = '', evidence = [] }: CrashFacts): boolean =>
  /\bcargo (?:\+\S+ )?nextest\b/.test(loggedCommand) ||
  evidence.some((line) => /\b(?:SIG[A-Z]+|ABORT|FAIL|TIMEOUT|TRY \d+ [A-Z]+) \[ *[\d.]+s\]/.test(line));
