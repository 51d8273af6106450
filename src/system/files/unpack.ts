import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { LogSource } from './chunks.js';
import { gunzipped } from './chunks.js';
import { type Format, formatOf, HEAD_BYTES } from './formats.js';

export interface Unpacked {
  format: Format;
  head: Buffer;
  chunks: AsyncGenerator<Uint8Array>;
}

/** Takes off one layer of gzip, and tells by content what lies under it. */
export async function unpack(source: LogSource['chunks']): Promise<Unpacked> {
  const outer = await peek(source);
  const { head, chunks } = formatOf(outer.head) === 'gzip' ? await peek(gunzipped(outer.chunks)) : outer;
  return { format: formatOf(head), head, chunks };
}

/** The first bytes of a stream, and the stream again from its start. */
export async function peek(source: LogSource['chunks']): Promise<{ head: Buffer; chunks: AsyncGenerator<Uint8Array> }> {
  const rest = generatorOf(source);
  let start: Uint8Array = Buffer.alloc(0);
  while (start.length < HEAD_BYTES) {
    // Copied first, because asking for the next chunk may overwrite this one.
    start = Buffer.from(start);
    const next = await rest.next();
    if (next.done) break;
    start = start.length === 0 ? next.value : Buffer.concat([start, next.value]);
  }
  return { head: Buffer.from(start.subarray(0, HEAD_BYTES)), chunks: replay(start, rest) };
}

async function* generatorOf(source: LogSource['chunks']): AsyncGenerator<Uint8Array, void> {
  yield* source;
}

async function* replay(start: Uint8Array, rest: AsyncGenerator<Uint8Array, void>): AsyncGenerator<Uint8Array> {
  try {
    yield start;
    yield* rest;
  } finally {
    await rest.return();
  }
}

/** Closes whatever a stream from `peek` holds open, without reading it. */
export async function discard(chunks: AsyncGenerator<Uint8Array>): Promise<void> {
  await chunks.next();
  await chunks.return(undefined);
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** UTF-8 passes through undecoded, since the scanner works on bytes. `head` is the start of `chunks`. */
export function asUtf8(chunks: AsyncIterable<Uint8Array>, head: Buffer): AsyncIterable<Uint8Array> {
  const encoding = getBOMEncoding(head) ?? 'utf-8';
  return encoding === 'utf-8' ? chunks : recoded(chunks, encoding);
}

async function* recoded(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
