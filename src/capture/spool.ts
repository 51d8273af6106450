import fs from 'node:fs';
import path from 'node:path';
import { attempt } from '../system/errors.js';
import { fileChunks } from '../system/files/chunks.js';
import { removeOurs } from './folders.js';

const PART_BYTES = 64 << 20;

/** Bytes on disk, in parts, so that a copy of them can take their place and needs no room of its own. */
export class Spool {
  private readonly descriptors: number[] = [];
  written = 0;

  constructor(
    readonly folder: string,
    private readonly partBytes: number = PART_BYTES,
  ) {}

  private fileOf(part: number): string {
    return path.join(this.folder, `output-${part}.log`);
  }

  private placeOf(position: number): [part: number, offset: number] {
    return [Math.floor(position / this.partBytes), position % this.partBytes];
  }

  /** If it throws, `written` tells how far it came. */
  append(bytes: Buffer): void {
    for (let done = 0; done < bytes.length; ) {
      const [part, offset] = this.placeOf(this.written);
      this.descriptors[part] ??= fs.openSync(this.fileOf(part), 'a+', 0o600);
      const length = fs.writeSync(this.descriptors[part], bytes.subarray(done, done + this.partBytes - offset));
      this.written += length;
      done += length;
    }
  }

  /** Until `close`, it reads even files that have been removed. */
  *appendedSince(from: number): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(1 << 16);
    for (let at = from; at < this.written; ) {
      const [part, position] = this.placeOf(at);
      const length = attempt(() => fs.readSync(this.descriptors[part] as number, buffer, { position }));
      if (!length) return;
      at += length;
      yield buffer.subarray(0, length);
    }
  }

  close(): void {
    for (const descriptor of this.descriptors.splice(0)) attempt(() => fs.closeSync(descriptor));
  }

  /** It asks the files, which another process may be writing. Undefined if there are none. */
  stat(): { size: number; mtimeMs: number } | undefined {
    let whole: { size: number; mtimeMs: number } | undefined;
    for (let part = 0; ; part++) {
      const stats = attempt(() => fs.statSync(this.fileOf(part)));
      if (!stats) return whole;
      whole = { size: part * this.partBytes + stats.size, mtimeMs: stats.mtimeMs };
    }
  }

  /** With `removes`, each part goes once it has been read. */
  async *read(from: number, to: number, removes = false): AsyncGenerator<Uint8Array> {
    for (let [part, offset] = this.placeOf(from); part * this.partBytes < to; part++, offset = 0) {
      yield* fileChunks(this.fileOf(part), offset, to - part * this.partBytes);
      if (removes) removeOurs(this.fileOf(part));
    }
  }
}
