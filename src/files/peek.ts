import { HEAD_BYTES } from './formats.js';
import type { LogSource } from './log-source.js';

/** The first bytes of a stream, and the stream again from its start. */
export async function peek(source: LogSource['chunks']): Promise<{ head: Buffer; chunks: AsyncGenerator<Uint8Array> }> {
  const rest = (async function* () {
    yield* source;
  })();
  let start: Uint8Array = Buffer.alloc(0);
  while (start.length < HEAD_BYTES) {
    // Copied first, because asking for the next chunk may overwrite this one.
    start = Buffer.from(start);
    const next = await rest.next();
    if (next.done) break;
    start = start.length === 0 ? next.value : Buffer.concat([start, next.value]);
  }

  async function* replay(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head: Buffer.from(start.subarray(0, HEAD_BYTES)), chunks: replay() };
}

/** Closes whatever a stream from `peek` holds open, without reading it. */
export async function discard(chunks: AsyncGenerator<Uint8Array>): Promise<void> {
  await chunks.next();
  await chunks.return(undefined);
}
