import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { LogSource } from './log-source.js';
import { peek } from './peek.js';

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** UTF-8 passes through undecoded, since the scanner works on bytes. */
export async function* asUtf8(source: LogSource['chunks']): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peek(source);
  const encoding = getBOMEncoding(head) ?? 'utf-8';
  if (encoding === 'utf-8') return yield* chunks;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
