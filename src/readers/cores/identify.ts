import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { CoreFile } from '../../model/report.js';
import { attempt } from '../../system/errors.js';
import { Dump } from './cuda/dump.js';
import { type Bytes, bytesOfBuffer, withFile } from './elf/bytes.js';
import { ELF_MAGIC, FILE_TYPE, hasElfMagic, MACHINE } from './elf/header.js';
import { announcedSize, segmentsOf } from './elf/segments.js';
import { isGzip, START_BYTES, unpackStart, withoutGzip, withUnpacked } from './gzip.js';
import { readProcessIds } from './host/notes.js';

export interface CoreIdentity {
  /** A merged AMD core counts as `host`, since it holds the process's memory. */
  format: CoreFile['format'];
  compressed: boolean;
  /** As it is stored. */
  bytes: number;
  /** Whether it is as long as its headers announce. Unknown for a compressed core. */
  complete?: boolean;
  pid?: number;
  /** Of a host core's process. */
  session?: number;
}

/** Enough of a compressed host core to reach its notes, which follow the program headers. */
const COMPRESSED_NOTES_BYTES = 32 << 10;
const BYTES_THAT_TELL = 20;

/** Says by its content whether a file is a core, even a compressed, cut or damaged one. Rejects if it cannot be opened. */
export async function identifyCore(path: string): Promise<CoreIdentity | undefined> {
  // Opening a pipe would block, and reading it would take a log's first bytes.
  if (!statSync(path).isFile()) return undefined;
  return withFile(path, (bytes) => {
    const raw = bytes.read(0, START_BYTES);
    const compressed = isGzip(raw);
    const format = coreFormatOf(withoutGzip(raw), path);
    if (!format) return undefined;
    const plain = compressed && format === 'host' ? unpackedNotes(bytes) : bytes;
    const segments = attempt(() => segmentsOf(plain));
    const ids = format === 'host' ? attempt(() => readProcessIds(plain, segments ?? [])) : undefined;
    const complete = compressed ? undefined : (attempt(() => announcedSize(bytes, segments) <= bytes.size) ?? false);
    return { format, compressed, bytes: bytes.size, complete, pid: pidByName(path), ...ids };
  });
}

export function coreFormatOf(start: Buffer, path: string): CoreFile['format'] | undefined {
  if (start.length >= BYTES_THAT_TELL && hasElfMagic(start)) {
    const bigEndian = start[5] === 2;
    if ((bigEndian ? start.readUInt16BE(16) : start.readUInt16LE(16)) !== FILE_TYPE.core) return undefined;
    const machine = start.readUInt16LE(18);
    return machine === MACHINE.cuda ? 'cuda' : machine === MACHINE.amdgpu ? 'amdgpu' : 'host';
  }
  // A text file is no core, even if it is called `core`.
  return couldStartElf(start) || start.includes(0) ? formatByName(path) : undefined;
}

export function couldStartElf(start: Buffer): boolean {
  return hasElfMagic(start) || ELF_MAGIC.subarray(0, start.length).equals(start);
}

function unpackedNotes(bytes: Bytes): Bytes {
  return bytesOfBuffer(unpackStart(bytes.read(0, COMPRESSED_NOTES_BYTES)));
}

const plainName = (path: string): string => basename(path).replace(/\.gz$/, '');

/** The format that a file's name promises, for a file too short or too damaged to tell. */
function formatByName(path: string): CoreFile['format'] | undefined {
  const name = plainName(path);
  if (/\.nvcudmp$|^cuda_coredump_.*\.\d+$/.test(name)) return 'cuda';
  if (/^gpucore\.(.*\.)?\d+$|core.*\.gpu$/.test(name)) return 'amdgpu';
  return /^core(\.\d+)?$/.test(name) ? 'host' : undefined;
}

const PID_IN_NAME = [
  // The CUDA driver's default, core_TIME_HOST_PID.nvcudmp.
  /^core_\d{10}_.*_(\d{1,7})\.nvcudmp$/,
  // Our own name for AMD cores, gpucore.PID.HOST.TIME.
  /^gpucore\.(\d{1,7})\./,
  // Patterns that end in %p.%t.
  /[._-](\d{1,7})[._-]\d{10}(?:\.nvcudmp|\.gpu)?$/,
  // gpucore.PID, core.PID.gpu and the like.
  /core\.(\d{1,7})(?:\.nvcudmp|\.gpu)?$/,
  /\.(\d{1,7})\.gpu$/,
];

/** GPU cores do not record their process, but their usual names do. */
function pidByName(path: string): number | undefined {
  const name = plainName(path);
  const digits = PID_IN_NAME.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
  return digits ? Number(digits) : undefined;
}

/** False only for a whole CUDA core whose section headers show no device memory. True when in doubt. */
export async function holdsDeviceMemory(path: string): Promise<boolean> {
  try {
    const identity = await identifyCore(path);
    if (identity?.format !== 'cuda') return true;
    const dump = await withUnpacked({ ...identity, path }, (core) => withFile(core.path, (bytes) => new Dump(bytes)));
    return dump.isCut || dump.deviceMemoryBytes > 0;
  } catch {
    return true;
  }
}
