export const LONGEST_LINE = 64 << 10;
/** Enough for the `::` or `##[` before a workflow command's name. */
const LEAD_BYTES = 3;

/** Picks the lines that hold a phrase out of a stream of bytes, without decoding the others. */
export class LinePicker {
  private readonly lines = new Set<string>();
  private unfinished: Buffer = Buffer.alloc(0);

  constructor(private readonly phrase: string) {}

  add(chunk: Buffer): void {
    const firstEnd = chunk.indexOf('\n') + 1;
    if (firstEnd === 0) {
      // Of a long line, keeps what follows the phrase, or else the end, where the phrase may be beginning.
      const line = Buffer.concat([this.unfinished, chunk]);
      const at = line.indexOf(this.phrase);
      this.unfinished =
        at < 0
          ? line.subarray(-(this.phrase.length + LEAD_BYTES))
          : line.subarray(Math.max(0, at - LEAD_BYTES), at + LONGEST_LINE);
      return;
    }
    const lastEnd = chunk.lastIndexOf('\n') + 1;
    this.pick(Buffer.concat([this.unfinished, chunk.subarray(0, firstEnd)]));
    this.pick(chunk.subarray(firstEnd, lastEnd));
    // A copy, since the caller may reuse its buffer.
    this.unfinished = Buffer.from(chunk.subarray(lastEnd));
  }

  private pick(wholeLines: Buffer): void {
    for (let at = wholeLines.indexOf(this.phrase); at >= 0; ) {
      const end = wholeLines.indexOf('\n', at);
      this.lines.add(wholeLines.toString('utf8', wholeLines.lastIndexOf('\n', at) + 1, end));
      at = wholeLines.indexOf(this.phrase, end);
    }
  }

  /** The distinct lines, once the stream has ended. */
  finish(): string[] {
    this.add(Buffer.from('\n'));
    return [...this.lines];
  }
}
