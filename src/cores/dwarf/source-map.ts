import { attempt, cString } from '../elf/bytes.js';
import type { ObjectFile } from '../elf/sections.js';
import { Cursor, units } from './cursor.js';
import { type InlinedCall, readInlinedCalls } from './inlined-calls.js';
import { type LineUnit, type Row, readLineUnit, readSequence } from './line-program.js';

export interface SourcePlace {
  /** The inlined function that this place is in; none for the outermost place. */
  symbol?: string;
  file?: string;
  line?: number;
}

interface Sequence {
  unit: LineUnit;
  at: number;
  start: number;
  end: number;
}

/** Maps the code addresses of one loaded cubin to its source. */
export class SourceMap {
  private readonly program: Buffer;
  private readonly strings: Buffer;
  private readonly calls: InlinedCall[];
  /** Rows are not kept: a library's cubin has millions, and a stack needs a handful. */
  private readonly sequences: Sequence[] = [];

  constructor(cubin: ObjectFile) {
    this.program = cubin.relocated('.debug_line');
    this.strings = cubin.contents(cubin.named('.debug_str'));
    const abbreviations = cubin.contents(cubin.named('.debug_abbrev'));
    this.calls = attempt(() => readInlinedCalls(cubin.relocated('.debug_info'), abbreviations, this.strings)) ?? [];
    for (const { end, cursor } of units(this.program)) {
      const unit = readLineUnit(cursor, end);
      while (unit && cursor.at < end) {
        const { at } = cursor;
        const rows = readSequence(cursor, unit);
        this.sequences.push({ unit, at, start: rows[0]?.address ?? 0, end: rows.at(-1)?.address ?? 0 });
      }
    }
  }

  /** The inline chain, innermost first. Empty without line information. */
  placesOf(address: number): SourcePlace[] {
    const holds = ({ start, end }: { start: number; end: number }): boolean => start <= address && address < end;
    const sequence = this.sequences.findLast(holds);
    if (!sequence) return [];
    const { unit } = sequence;
    const rows = readSequence(new Cursor(this.program, sequence.at), unit);
    const place = ({ file, line }: Pick<Row, 'file' | 'line'>, symbol?: string): SourcePlace =>
      unit.files[file] && line > 0 && line < 2 ** 31 ? { symbol, file: unit.files[file], line } : { symbol };

    const places: SourcePlace[] = [];
    let index = rows.findLastIndex((row) => row.address <= address);
    let row = rows[index] as Row;
    // A call's row always comes earlier, which also rules out cycles.
    while (row.callRow > 0 && row.callRow <= index) {
      places.push(place(row, cString(this.strings, unit.namesAt + row.nameAt)));
      index = row.callRow - 1;
      row = rows[index] as Row;
    }
    if (places.length > 0) return [...places, place(row)];

    const calls = this.calls.filter(holds).reverse();
    return [row, ...calls].map((site, depth) => place(site, calls[depth]?.symbol));
  }
}
