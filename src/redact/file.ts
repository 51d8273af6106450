import { closeSync, openSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { capped, fileChunks, type LogSource } from '../system/files/chunks.js';
import { NOT_A_LOG } from '../system/files/formats.js';
import { asUtf8, discard, unpack } from '../system/files/unpack.js';
import type { Redactor } from './redactor.js';
import { holds } from './shaped-secrets.js';
import { LONGEST_PRIVATE_KEY, PRIVATE_KEY_START } from './shapes.js';

const COLOUR = /\x1b\[[0-9;]{0,40}[mK]/g;
const NEWLINE = 0x0a;
const LONGEST_HELD_LINE = 1 << 20;
const OVERLAP = 1 << 16;
/** A small piece triggers few shapes, and stays in the processor's cache. */
const PIECE_BYTES = 1 << 16;

/**
 * Copies a log, plain or gzip, as redacted UTF-8. Colours go, since one in the middle of a secret would hide it from us.
 * Rejects a file that is not text, or that holds more than `maxBytes`.
 */
export async function redactFile(from: string, to: string, redactor: Redactor, maxBytes = Infinity): Promise<void> {
  const { format, head, chunks } = await unpack(fileChunks(from));
  if (format !== 'text') {
    await discard(chunks);
    throw new Error(format === 'zip' ? 'it is a ZIP archive, which cannot be redacted' : NOT_A_LOG[format]);
  }
  await writeRedacted(capped(asUtf8(chunks, head), maxBytes), to, redactor);
}

/** Handing each piece to a thread, as a stream would, costs more than writing it. */
export async function writeRedacted(chunks: LogSource['chunks'], to: string, redactor: Redactor): Promise<void> {
  const file = openSync(to, 'w');
  try {
    for await (const text of redacted(chunks, redactor)) writeFileSync(file, text);
  } finally {
    closeSync(file);
  }
}

export async function* redacted(chunks: LogSource['chunks'], redactor: Redactor): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  // NULs go too: UTF-16 without a byte-order mark has one after each letter of a secret.
  const plain = (text: string): string =>
    (text.includes('\x1b') ? text.replace(COLOUR, '') : text).replaceAll('\0', '').replace(/^\ufeff/, '');
  const clean = (text: string): string => redactor.redactOutput(plain(text));
  let held = '';
  for await (const piece of piecesOf(chunks)) {
    held += decoder.write(piece);
    const cut = safeCut(held);
    if (cut > 0) {
      yield clean(held.slice(0, cut));
      held = held.slice(cut);
    }
    if (held.length > LONGEST_HELD_LINE) {
      // A secret that has not all arrived may look whole, so the end is kept back as it came.
      held = plain(held);
      const end = redactor.cutNear(held, Math.max(0, held.length - OVERLAP), OVERLAP);
      yield clean(held.slice(0, end));
      held = held.slice(end);
    }
  }
  yield clean(held + decoder.end());
}

/** Whole lines where it can, since joining a piece to the rest of another copies both. */
async function* piecesOf(chunks: LogSource['chunks']): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const most = chunk.subarray(at, at + PIECE_BYTES);
      const piece = most.subarray(0, most.lastIndexOf(NEWLINE) + 1 || most.length);
      at += piece.length;
      yield piece;
    }
  }
}

/** After the last whole line, but before a command or a private key that may not be whole yet. */
function safeCut(text: string): number {
  let cut = text.lastIndexOf('\n') + 1;
  while (text[cut - 2] === '\\') cut = text.lastIndexOf('\n', cut - 2) + 1;
  const tail = text.slice(Math.max(0, cut - LONGEST_PRIVATE_KEY), cut);
  const key = holds(tail, '-----BEGIN') ? tail.slice(tail.lastIndexOf('-----BEGIN')) : '';
  const isOpenKey = PRIVATE_KEY_START.test(key) && !key.includes('-----END');
  return isOpenKey ? text.lastIndexOf('\n', cut - key.length) + 1 : cut;
}
