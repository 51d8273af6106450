// Turns paths and streams into inputs: walks folders, opens archives and takes off gzip.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { startOfFile, withoutGzip } from '../readers/cores/gzip.js';
import type { Input } from '../readers/readers.js';
import { describeFailure, type Warn } from '../system/errors.js';
import { type Archive, entryCheck } from '../system/files/archive.js';
import { capped, counted, fileChunks, type LogSource } from '../system/files/chunks.js';
import { formatOf } from '../system/files/formats.js';
import { tarEntries } from '../system/files/tar.js';
import { discard, unpack } from '../system/files/unpack.js';
import { type FoundFile, walk } from '../system/files/walk.js';
import { openZip } from '../system/files/zip.js';

export interface OpenedInput extends Omit<Input, 'missPart'> {
  /** Named by the user, not met in a folder or an archive. */
  named: boolean;
  /** Set where an archive is known to hold several independent jobs. */
  job?: string;
}

type Origin = Pick<OpenedInput, 'name' | 'archives' | 'named' | 'job'>;
type EntryCheck = ReturnType<typeof entryCheck>;

interface Handlers {
  /** The input is closed once this has settled. */
  read(input: OpenedInput): Promise<void>;
  /** Takes a sentence on what could not be opened or read. */
  miss: Warn;
  onProgress?(bytesRead: number, bytesInAll: number): void;
}

const MAX_EXPANDED_BYTES = 64 * 2 ** 30;
const ARCHIVE_LIMITS = { entries: 250_000, expandedBytes: MAX_EXPANDED_BYTES };

export const notRead = (name: string, reason: string): string => `${name} was not read: ${reason}.`;
export const readInPart = (name: string, reason: string): string => `${name} was read only in part: ${reason}.`;

export class Opener {
  private readonly scratchFolders: string[] = [];

  constructor(private readonly handlers: Handlers) {}

  async openAll(paths: string[], sources: LogSource[]): Promise<void> {
    const files = walk(paths, (path, reason) => this.handlers.miss(notRead(path, reason)));
    const bytesInAll = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
    let bytesRead = 0;
    const onBytes = (bytes: number): void => {
      bytesRead += bytes;
      this.handlers.onProgress?.(bytesRead, bytesInAll);
    };
    for (const file of files) {
      const bytesBefore = bytesRead;
      await this.openFile(file, onBytes).catch(this.missing(file.path));
      bytesRead = bytesBefore + (file.bytes ?? 0);
      // Signals and timers get their turn.
      await setImmediate();
    }
    for (const { name, chunks } of sources)
      await this.openStream(chunks, { name, named: true }).catch(this.missing(name));
  }

  /** Removes what was copied out of archives. */
  async removeCopies(): Promise<void> {
    for (const folder of this.scratchFolders) await rm(folder, { recursive: true, force: true });
  }

  private missing(name: string): (error: unknown) => void {
    return (error) => this.handlers.miss(notRead(name, describeFailure(error)));
  }

  private async openFile({ path, bytes, named }: FoundFile, onBytes: (bytes: number) => void): Promise<void> {
    const stored = counted(fileChunks(path), onBytes);
    const isPipe = bytes === undefined;
    if (isPipe) return this.openStream(stored, { name: path, named });
    const start = startOfFile(path);
    const head = withoutGzip(start);
    const format = formatOf(head);
    if (format === 'zip') return this.openZip(path);
    if (format === 'tar') return this.openStream(stored, { name: path, named });
    // There may be very many small logs, and opening one again costs as much as searching it.
    const isWhole = head === start && start.length === bytes;
    const chunks = (): AsyncIterable<Uint8Array> => (isWhole ? counted([start], onBytes) : contentOf(stored));
    return this.handlers.read({ name: path, named, head, chunks, file: async () => path });
  }

  private async openZip(path: string): Promise<void> {
    const entries = await openZip(path, ARCHIVE_LIMITS);
    const jobOf = jobsOfLogArchive(entries.map((entry) => entry.name));
    const archives: Archive[] = [{ format: 'zip', name: path }];
    // The tar archives in it share one allowance.
    const check = entryCheck(ARCHIVE_LIMITS);
    for (const entry of entries) {
      if (jobOf && !jobOf.has(entry.name)) continue;
      const name = `${path}/${entry.name}`;
      const origin = { name, archives, named: false, job: jobOf?.get(entry.name) };
      await this.openStream(entry.chunks(), origin, check).catch(this.missing(name));
    }
  }

  private async openTar(chunks: LogSource['chunks'], origin: Origin, check: EntryCheck): Promise<void> {
    const archives: Archive[] = [...(origin.archives ?? []), { format: 'tar', name: origin.name }];
    let isBegun = false;
    try {
      for await (const entry of tarEntries(chunks, check)) {
        isBegun = true;
        const name = `${origin.name}/${entry.name}`;
        await this.openStream(entry.chunks(), { ...origin, name, archives, named: false }).catch(this.missing(name));
      }
    } catch (error) {
      this.handlers.miss((isBegun ? readInPart : notRead)(origin.name, describeFailure(error)));
    }
  }

  /** For bytes that can be read only once: standard input, a download, or an entry of an archive. */
  private async openStream(
    stored: LogSource['chunks'],
    origin: Origin,
    check: EntryCheck = entryCheck(ARCHIVE_LIMITS),
  ): Promise<void> {
    const { format, head, chunks: unpacked } = await unpack(stored);
    const chunks = (): AsyncIterable<Uint8Array> => capped(unpacked, MAX_EXPANDED_BYTES);
    const file = origin.archives ? (): Promise<string> => this.copy(origin.name, chunks()) : undefined;
    try {
      if (format === 'tar' && origin.archives?.at(-1)?.format !== 'tar') await this.openTar(chunks(), origin, check);
      else await this.handlers.read({ ...origin, head, chunks, file });
    } finally {
      await discard(unpacked);
    }
  }

  private async copy(name: string, chunks: AsyncIterable<Uint8Array>): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), 'gpu-triage-'));
    this.scratchFolders.push(folder);
    // A GPU core's name holds its pid, so the harmless part of the name is kept.
    const fileName = name.replace(/^.*[/\\]|\.gz$/g, '').replace(/[^\w.-]|^\./g, '_');
    const path = join(folder, fileName.slice(-200) || 'core');
    await pipeline(chunks, createWriteStream(path));
    return path;
  }
}

async function* contentOf(stored: LogSource['chunks']): AsyncGenerator<Uint8Array> {
  yield* capped((await unpack(stored)).chunks, MAX_EXPANDED_BYTES);
}

const JOB_LOG = /^-?\d+_([^/]+)\.txt$/;
const STEP_LOG = /^([^/]+)\/(?:-?\d+_[^/]+|system)\.txt$/;

/**
 * For GitHub's ZIP of a run's logs: the files to read, each with its job. Undefined for any other archive.
 * Such a ZIP can hold a job twice, whole and step by step; the steps count only where the whole log is missing.
 */
export function jobsOfLogArchive(names: string[]): Map<string, string> | undefined {
  if (!names.every((name) => JOB_LOG.test(name) || STEP_LOG.test(name))) return undefined;
  const wholeJobs = new Set(names.map((name) => JOB_LOG.exec(name)?.[1]));
  const jobOf = new Map<string, string>();
  for (const name of names) {
    const folder = STEP_LOG.exec(name)?.[1];
    if (folder === undefined || !wholeJobs.has(folder)) jobOf.set(name, folder ?? name);
  }
  return jobOf;
}
