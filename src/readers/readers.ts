// The formats that can be read. A new one is one more entry in `createReaders`.
import type { Observation } from '../model/observation.js';
import type { CoreFile } from '../model/report.js';
import type { Rules } from '../rules/rules.js';
import type { Warn } from '../system/errors.js';
import type { Archive } from '../system/files/archive.js';
import { formatOf, NOT_A_LOG } from '../system/files/formats.js';
import { asUtf8, decodeText } from '../system/files/unpack.js';
import { coreFormatOf } from './cores/identify.js';
import { readCores } from './cores/read.js';
import { isFlightDump } from './flight/identify.js';
import type { FlightDumps } from './flight/read.js';
import type { ScanOptions } from './logs/scan.js';

/** One file, archive entry or stream. A reader takes it once: as `chunks` or as a `file`. */
export interface Input {
  /** As the report calls it. */
  name: string;
  /** Those that hold it, the outermost first. */
  archives?: Archive[];
  /** Its first bytes, without gzip. */
  head: Buffer;
  /** All its bytes, without gzip. */
  chunks(): AsyncIterable<Uint8Array>;
  /** The path of the file, which may be gzip, or of a temporary copy. A stream has none. */
  file?(): Promise<string>;
  /** Warns that some of it could not be read, for a reason that begins with "it". */
  missPart(reason: string): void;
}

export interface ReaderContext extends Pick<ScanOptions, 'watchLog'> {
  rules?: Rules;
  env?: Record<string, string | undefined>;
  executables?: string[];
  warn: Warn;
}

/** A reader reports what it sees, and judges nothing. */
export interface Reader {
  accepts(name: string, head: Buffer): boolean;
  /** Rejects, with the reason, if nothing of the input can be read. */
  read(input: Input, context: ReaderContext): Promise<Observation[]>;
  /** For inputs that can only be understood together. Called once, with all that was `seen` of the job. */
  finish?(seen: Observation[], context: ReaderContext): Promise<{ observations: Observation[]; cores?: CoreFile[] }>;
}

const MOST_FULL_OUTLINES = 200;
/** The root element, after any declaration, comments and document type. */
const JUNIT_START = /^\s*(?:<[?!].*?>\s*)?<testsuites?[\s/>]/s;

/** The readers for one analysis. The first that accepts an input reads it, so that of plain text stays last. */
export function createReaders(withoutDebuggers = false): Reader[] {
  let logsRead = 0;
  const scanOptions = ({ rules, warn, watchLog }: ReaderContext): ScanOptions => ({
    rules,
    warn,
    watchLog,
    isOneOfMany: ++logsRead > MOST_FULL_OUTLINES,
  });
  return [
    createCoreReader(withoutDebuggers),
    createFlightReader(),
    createJUnitReader(scanOptions),
    createLogReader(scanOptions),
  ];
}

/** Cores are read last and together: a GPU core needs its host core, and the log's fault address. */
function createCoreReader(withoutDebuggers: boolean): Reader {
  const inputs = new Map<string, Pick<Input, 'name' | 'archives'>>();
  return {
    accepts: (name, head) => coreFormatOf(head, name) !== undefined,
    async read(input): Promise<Observation[]> {
      if (!input.file) throw new Error(NOT_A_LOG.elf);
      inputs.set(await input.file(), { name: input.name, archives: input.archives });
      return [];
    },
    finish: (logged, context) =>
      readCores([...inputs.keys()], { ...context, logged, withoutDebuggers, originOf: (path) => inputs.get(path) }),
  };
}

function createFlightReader(): Reader {
  let dumps: FlightDumps | undefined;
  return {
    accepts: isFlightDump,
    async read(input): Promise<Observation[]> {
      dumps ??= new (await import('./flight/read.js')).FlightDumps();
      await dumps.read(input);
      return [];
    },
    finish: async (_seen, { warn }) => ({ observations: dumps?.states(warn) ?? [] }),
  };
}

function createJUnitReader(scanOptions: (context: ReaderContext) => ScanOptions): Reader {
  return {
    accepts: (_name, head) => head.includes('<') && formatOf(head) === 'text' && JUNIT_START.test(decodeText(head)),
    async read({ name, head, chunks, missPart }, context): Promise<Observation[]> {
      const { readJUnit } = await import('./junit/read.js');
      return readJUnit({ name, chunks: asUtf8(chunks(), head) }, missPart, scanOptions(context));
    },
  };
}

/** The patterns are a quarter of the program, and cores alone need none of them. */
const loadLogReader = (): Promise<[typeof import('./logs/forms/forms.js'), typeof import('./logs/scan.js')]> =>
  Promise.all([import('./logs/forms/forms.js'), import('./logs/scan.js')]);

function createLogReader(scanOptions: (context: ReaderContext) => ScanOptions): Reader {
  let loaded: ReturnType<typeof loadLogReader> | undefined;
  return {
    accepts: (_name, head) => formatOf(head) === 'text',
    async read({ name, head, chunks, missPart }, context): Promise<Observation[]> {
      loaded ??= loadLogReader();
      const [{ transcriptOfLog }, { scanLog }] = await loaded;
      return scanLog(
        { name, ...transcriptOfLog({ name, head, chunks: asUtf8(chunks(), head) }, missPart) },
        scanOptions(context),
      );
    },
  };
}
