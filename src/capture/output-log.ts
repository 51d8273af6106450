import { messageOf, type Warn } from '../system/errors.js';
import { type LogSource, textSource } from '../system/files/chunks.js';
import { freeBytes } from './folders.js';
import { LinePicker, LONGEST_LINE } from './line-picker.js';
import { Spool } from './spool.js';

const FIRST_CHECK_BYTES = 64 << 10;
const MOST_UNCHECKED_BYTES = 16 << 20;
/** A disk with less than this is left to the command. */
const LEAST_FREE_BYTES = 64 << 20;
const MEMORY_BYTES = 16 << 20;
const OUTPUT_NAME = 'command output';

/** A command's raw output. It goes to the disk; when the disk will take no more, its end is kept in memory. */
export class OutputLog {
  private readonly spool?: Spool;
  private nextCheckAt = FIRST_CHECK_BYTES;
  private problem?: string;
  private readonly overflow: Buffer[] = [];
  private overflowBytes = 0;
  private overflowStart = 0;
  /** From the output that the disk lacks, since they matter even if their part of it is lost. */
  private readonly masks = new LinePicker('add-mask');

  /** Without a folder it holds only what fits in memory. */
  constructor(folder: string | undefined) {
    this.spool = folder === undefined ? undefined : new Spool(folder);
  }

  /** The caller may reuse `bytes`. */
  append(bytes: Buffer): void {
    const unwritten = this.problem ? bytes : this.writeToDisk(bytes);
    if (unwritten.length === 0) return;
    // A line may have begun on disk.
    if (this.overflowBytes === 0) this.pickMasksInLast(LONGEST_LINE);
    this.masks.add(unwritten);
    this.overflow.push(Buffer.from(unwritten));
    this.overflowBytes += unwritten.length;
    if (this.overflowBytes > 2 * MEMORY_BYTES) this.dropOldest();
  }

  private writeToDisk(bytes: Buffer): Buffer {
    const { spool } = this;
    const written = spool?.written ?? 0;
    try {
      if (!spool) throw new Error('no temporary folder is writable');
      if (written + bytes.length > this.nextCheckAt) {
        const spare = freeBytes(spool.folder) - Math.max(written, LEAST_FREE_BYTES);
        if (spare < bytes.length) throw new Error('it would take too much of the free disk');
        this.nextCheckAt = written + Math.min(spare / 2, MOST_UNCHECKED_BYTES);
      }
      spool.append(bytes);
    } catch (error) {
      this.problem = messageOf(error);
    }
    return bytes.subarray((spool?.written ?? 0) - written);
  }

  private pickMasksInLast(bytesOnDisk: number): void {
    const { spool, masks } = this;
    masks.add(Buffer.from('\n'));
    for (const chunk of spool?.appendedSince(Math.max(0, spool.written - bytesOnDisk)) ?? []) masks.add(chunk);
  }

  private dropOldest(): void {
    const held = Buffer.concat(this.overflow.splice(0));
    const cut = held.indexOf('\n', held.length - MEMORY_BYTES) + 1 || held.length - MEMORY_BYTES;
    this.overflow.push(held.subarray(cut));
    this.overflowBytes = held.length - cut;
    this.overflowStart += cut;
  }

  close(warn: Warn): void {
    // The command may have emptied the temporary folder.
    if (this.bytesOnDisk() < (this.spool?.written ?? 0)) this.pickMasksInLast(Infinity);
    this.spool?.close();
    if (this.overflowStart > 0)
      warn(`The middle of the command's output was not analysed, since it could not be stored: ${this.problem}.`);
  }

  /** Values that the output asked to have masked, and that `source` may lack. */
  async unstoredSecrets(): Promise<string[]> {
    const lines = this.masks.finish();
    if (lines.length === 0) return [];
    const { scanLog } = await import('../readers/logs/scan.js');
    const seen = await scanLog(textSource('masks', lines.join('\n')), { warn: () => {} });
    return seen.flatMap((observation) => (observation.type === 'secret' ? observation.value : []));
  }

  private bytesOnDisk(): number {
    return this.spool?.stat()?.size ?? 0;
  }

  /** The position of the next byte. */
  end(): number {
    return this.bytesOnDisk() + this.overflowStart + this.overflowBytes;
  }

  storedBytes(): number {
    return this.end() - this.overflowStart;
  }

  lastWrittenAt(): number | undefined {
    return this.spool?.stat()?.mtimeMs;
  }

  /** The output between two positions. */
  source(from = 0, to: number = this.end()): LogSource {
    return { name: OUTPUT_NAME, chunks: this.read(from, to) };
  }

  /** All of the output, for its last reader: the disk is freed as it goes. */
  drain(): LogSource['chunks'] {
    return this.read(0, this.end(), true);
  }

  async text(from: number): Promise<string> {
    const chunks: Buffer[] = [];
    const to = this.end();
    for await (const chunk of this.read(Math.max(0, from, to - MEMORY_BYTES), to)) chunks.push(Buffer.from(chunk));
    return Buffer.concat(chunks).toString();
  }

  private async *read(from: number, to: number, removes = false): AsyncGenerator<Uint8Array> {
    const onDisk = this.bytesOnDisk();
    const end = Math.min(to, onDisk);
    if (this.spool && from < end) yield* this.spool.read(from, end, removes);
    const inMemory = onDisk + this.overflowStart;
    if (this.overflowStart > 0 && from < inMemory) yield Buffer.from('…\n');
    if (to > inMemory) yield Buffer.concat(this.overflow).subarray(Math.max(0, from - inMemory), to - inMemory);
  }
}
