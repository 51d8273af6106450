/** One log, already unpacked and turned into UTF-8. */
export interface LogSource {
  name: string;
  /** Cut anywhere, even inside a character. A chunk is overwritten once the next one is asked for. */
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function textSource(name: string, text: string): LogSource {
  return { name, chunks: [Buffer.from(text)] };
}
