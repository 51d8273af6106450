import fs from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt, codeOf } from '../../system/errors.js';
import type { OutputLog } from '../output-log.js';
import { within } from '../waiting.js';
import { handOver } from './pipes.js';

/** As long as GitHub's runner waits for the output of a step's background processes. */
const LINGER_MS = 5000;
const DRAIN_MS = 20;

/** Copies a command's stdout and stderr to its log and, if `echo` is set, unchanged to our own. */
export class Tee {
  private readonly merger: LineMerger;
  private readonly closed: Promise<unknown>;
  private lastOutputAt = performance.now();
  private draining = false;

  constructor(
    private readonly readers: Readable[],
    log: OutputLog,
    private readonly echo: boolean,
  ) {
    this.merger = new LineMerger((bytes) => log.append(bytes));
    this.closed = Promise.all(readers.map((reader) => new Promise((resolve) => reader.on('close', resolve))));
    readers.forEach((reader, index) => {
      reader.on('error', () => {});
      reader.on('data', (chunk: Buffer) => {
        this.lastOutputAt = performance.now();
        this.merger.add(index === 0 ? 0 : 1, chunk);
      });
      if (echo) this.echoTo(index === 0 ? process.stdout : process.stderr, reader);
    });
  }

  // Not pipe(): when our own output is a full disk, the command must still be read to its end.
  private echoTo(output: Writable, reader: Readable): void {
    let broken = false;
    const resume = (): void => {
      this.lastOutputAt = performance.now();
      reader.resume();
    };
    output.on('drain', resume).on('error', (error) => {
      broken = true;
      // The command then gets SIGPIPE, as it would from our reader.
      if (readerHasLeft(error)) reader.destroy();
      resume();
    });
    reader.on('data', (chunk: Buffer) => {
      if (!broken && !output.write(chunk) && !this.draining) reader.pause();
    });
  }

  /** Zero while the command is blocked because whoever reads our output is slow. */
  silentSeconds(): number {
    return this.readers.some((reader) => reader.isPaused()) ? 0 : (performance.now() - this.lastOutputAt) / 1000;
  }

  /** Gives background processes a moment to finish what they are printing. */
  async linger(): Promise<void> {
    await within(LINGER_MS, this.closed);
  }

  /** Stops copying. Background processes that still hold the pipes can go on writing. */
  async release(): Promise<void> {
    this.draining = true;
    for (const reader of this.readers) reader.resume();
    // Twice, since a timer can fire before a starved process has polled its pipes.
    for (let turn = 0; turn < 2; turn++) await Promise.race([this.closed, sleep(DRAIN_MS)]);
    this.readers.forEach((reader, index) => {
      if (!reader.destroyed) handOver(reader, this.echo && !outputIsAwaited() ? index + 1 : 'ignore');
    });
    this.merger.flush();
  }
}

/** Whether a write failed because nobody reads the pipe or socket any more. */
export function readerHasLeft(error: unknown): boolean {
  return ['EPIPE', 'ECONNRESET'].includes(codeOf(error) ?? '');
}

/** Whether our output is a pipe, whose reader waits until every process that holds it has closed it. */
export function outputIsAwaited(): boolean {
  return [1, 2].some((descriptor) => {
    const output = attempt(() => fs.fstatSync(descriptor));
    return !output || output.isFIFO() || output.isSocket();
  });
}

/** Whether our stdout and stderr are one file, as after `2>&1`. One pipe then serves both, which keeps their order. */
export function outputsAreJoined(): boolean {
  const [stdout, stderr] = [1, 2].map((descriptor) => attempt(() => fs.fstatSync(descriptor, { bigint: true })));
  if (!stdout?.ino || (stdout.isCharacterDevice() && !process.stdout.isTTY)) return false;
  return stdout.dev === stderr?.dev && stdout.ino === stderr.ino;
}

const NEWLINE = 0x0a;
const LONGEST_WAIT_MS = 250;
const MOST_WAITING_BYTES = 1 << 20;

/** Joins stdout and stderr so that lines stay whole, in the order in which they began. */
export class LineMerger {
  /** The stream whose last line is unfinished. The other one waits for it, briefly. */
  private midLine?: number;
  private waiting: Buffer[] = [];
  private waitingBytes = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly write: (bytes: Buffer) => void) {}

  /** The caller may reuse `chunk`. */
  add(stream: 0 | 1, chunk: Buffer): void {
    if (this.midLine === 1 - stream) {
      this.waiting.push(Buffer.from(chunk));
      this.waitingBytes += chunk.length;
      this.timer ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
      if (this.waitingBytes > MOST_WAITING_BYTES) this.flush();
      return;
    }
    const lineEnd = this.waiting.length > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
    if (lineEnd === 0) {
      this.pass(stream, chunk);
      return;
    }
    this.write(chunk.subarray(0, lineEnd));
    this.passWaiting(1 - stream);
    if (lineEnd < chunk.length) this.add(stream, chunk.subarray(lineEnd));
  }

  /** Stops waiting for the unfinished line. */
  flush(): void {
    if (this.midLine === undefined || this.waiting.length === 0) return;
    this.write(Buffer.of(NEWLINE));
    this.passWaiting(1 - this.midLine);
  }

  private passWaiting(stream: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waitingBytes = 0;
    for (const chunk of this.waiting.splice(0)) this.pass(stream, chunk);
  }

  private pass(stream: number, chunk: Buffer): void {
    this.write(chunk);
    this.midLine = chunk.at(-1) === NEWLINE ? undefined : stream;
  }
}
