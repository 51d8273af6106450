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

  add(stream: 0 | 1, chunk: Buffer): void {
    if (this.midLine === 1 - stream) {
      this.waiting.push(chunk);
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
