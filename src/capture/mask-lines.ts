import { textSource } from '../files/log-source.js';

const WORD = 'add-mask';
const LONGEST_LINE = 64 << 10;

/** Picks out, as output passes, the lines that ask for a value to be masked: they matter even if nothing else is read. */
export class MaskLines {
  private readonly lines = new Set<string>();
  private unfinished: Buffer = Buffer.alloc(0);

  add(chunk: Buffer): void {
    const firstEnd = chunk.indexOf('\n') + 1;
    if (firstEnd === 0) {
      // Keeps the start of a long line if that is a request, and otherwise its end.
      const line = Buffer.concat([this.unfinished, chunk]);
      const at = line.indexOf(WORD);
      this.unfinished =
        at < 0 ? line.subarray(-2 * WORD.length) : line.subarray(Math.max(0, at - 3), at + LONGEST_LINE);
      return;
    }
    const lastEnd = chunk.lastIndexOf('\n') + 1;
    this.pick(Buffer.concat([this.unfinished, chunk.subarray(0, firstEnd)]));
    this.pick(chunk.subarray(firstEnd, lastEnd));
    this.unfinished = chunk.subarray(lastEnd);
  }

  private pick(wholeLines: Buffer): void {
    for (let at = wholeLines.indexOf(WORD); at >= 0; ) {
      const end = wholeLines.indexOf('\n', at);
      this.lines.add(wholeLines.toString('utf8', wholeLines.lastIndexOf('\n', at) + 1, end));
      at = wholeLines.indexOf(WORD, end);
    }
  }

  async values(): Promise<string[]> {
    this.add(Buffer.from('\n'));
    if (this.lines.size === 0) return [];
    const { scanLog } = await import('../logs/scan.js');
    const seen = await scanLog(textSource('masks', [...this.lines].join('\n')), { warn: () => {} });
    return seen.flatMap((observation) => (observation.type === 'secret' ? observation.value : []));
  }
}
