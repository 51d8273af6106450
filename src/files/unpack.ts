import { gunzipped } from './chunks.js';
import { type Format, formatOf } from './formats.js';
import type { LogSource } from './log-source.js';
import { peek } from './peek.js';

export interface Unpacked {
  format: Format;
  chunks: AsyncGenerator<Uint8Array>;
}

/** Takes off one layer of gzip, and tells by content what lies under it. */
export async function unpack(source: LogSource['chunks']): Promise<Unpacked> {
  const outer = await peek(source);
  const { head, chunks } = formatOf(outer.head) === 'gzip' ? await peek(gunzipped(outer.chunks)) : outer;
  return { format: formatOf(head), chunks };
}
