import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  NOT_A_LOG,
  asUtf8,
  discard,
  unpack
} from "./shared-system-files-formats.js";
import {
  LONGEST_PRIVATE_KEY,
  PRIVATE_KEY_START,
  holds
} from "./shared-redact-shaped-secrets.js";
import {
  capped,
  fileChunks
} from "./shared-system-files-chunks.js";

// src/redact/file.ts
import { open } from "node:fs/promises";
import { StringDecoder } from "node:string_decoder";
var COLOUR = /\x1b\[[0-9;]{0,40}[mK]/g;
var NEWLINE = 10;
var LONGEST_HELD_LINE = 1 << 20;
var OVERLAP = 1 << 16;
var PIECE_BYTES = 1 << 16;
var BATCH_BYTES = 384 << 10;
async function redactFile(from, to, redactor, maxBytes = Infinity) {
  const { format, chunks } = await unpack(fileChunks(from));
  if (format !== "text") {
    await discard(chunks);
    throw new Error(format === "zip" ? "it is a ZIP archive, which cannot be redacted" : NOT_A_LOG[format]);
  }
  await writeRedacted(capped(asUtf8(chunks), maxBytes), to, redactor);
}
async function writeRedacted(chunks, to, redactor) {
  const file = await open(to, "w");
  let [filling, draining] = [Buffer.allocUnsafe(BATCH_BYTES), Buffer.allocUnsafe(BATCH_BYTES)];
  let filled = 0;
  let drained = Promise.resolve();
  async function swap() {
    await drained;
    drained = file.writeFile(filling.subarray(0, filled));
    drained.catch(() => {
    });
    [filling, draining, filled] = [draining, filling, 0];
  }
  try {
    for await (const text of redacted(chunks, redactor)) {
      const mostBytes = 3 * text.length;
      if (filled + mostBytes > filling.length) await swap();
      if (mostBytes > filling.length) filling = Buffer.allocUnsafe(mostBytes);
      filled += filling.write(text, filled);
    }
    await swap();
    await drained;
  } finally {
    await file.close();
  }
}
async function* redacted(chunks, redactor) {
  const decoder = new StringDecoder();
  const plain = (text) => (text.includes("\x1B") ? text.replace(COLOUR, "") : text).replaceAll("\0", "").replace(/^\ufeff/, "");
  const clean = (text) => redactor.redactOutput(plain(text));
  let held = "";
  for await (const piece of piecesOf(chunks)) {
    held += decoder.write(piece);
    const cut = safeCut(held);
    if (cut > 0) {
      yield clean(held.slice(0, cut));
      held = held.slice(cut);
    }
    if (held.length > LONGEST_HELD_LINE) {
      held = plain(held);
      const end = redactor.cutNear(held, Math.max(0, held.length - OVERLAP), OVERLAP);
      yield clean(held.slice(0, end));
      held = held.slice(end);
    }
  }
  yield clean(held + decoder.end());
}
async function* piecesOf(chunks) {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const most = chunk.subarray(at, at + PIECE_BYTES);
      const piece = most.subarray(0, most.lastIndexOf(NEWLINE) + 1 || most.length);
      at += piece.length;
      yield piece;
    }
  }
}
function safeCut(text) {
  let cut = text.lastIndexOf("\n") + 1;
  while (text[cut - 2] === "\\") cut = text.lastIndexOf("\n", cut - 2) + 1;
  const tail = text.slice(Math.max(0, cut - LONGEST_PRIVATE_KEY), cut);
  const key = holds(tail, "-----BEGIN") ? tail.slice(tail.lastIndexOf("-----BEGIN")) : "";
  const isOpenKey = PRIVATE_KEY_START.test(key) && !key.includes("-----END");
  return isOpenKey ? text.lastIndexOf("\n", cut - key.length) + 1 : cut;
}

export {
  redactFile,
  writeRedacted
};
