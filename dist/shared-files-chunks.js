import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  formatOf,
  peek
} from "./shared-files-formats.js";
import {
  formatBytes
} from "./shared-render-words.js";

// src/files/chunks.ts
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createGunzip } from "node:zlib";
var CHUNK_BYTES = 1 << 20;
var SMALLEST_BUFFER = 1 << 12;
async function* fileChunks(path) {
  const file = openSync(path, "r");
  try {
    const stats = fstatSync(file);
    const size = stats.isFile() ? Math.min(Math.max(stats.size, SMALLEST_BUFFER), CHUNK_BYTES) : CHUNK_BYTES;
    const buffer = Buffer.allocUnsafe(size);
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield buffer.subarray(0, length);
      await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}
function gunzipped(chunks) {
  async function* copies() {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  return pipeline(copies, createGunzip({ chunkSize: 1 << 16 }), () => {
  });
}
async function* untilFailure(chunks, onFailure) {
  try {
    yield* chunks;
  } catch (error) {
    onFailure(error);
  }
}
async function* counted(chunks, onBytes) {
  for await (const chunk of chunks) {
    onBytes(chunk.length);
    yield chunk;
  }
}
function capped(chunks, maxBytes) {
  let total = 0;
  return counted(chunks, (bytes) => {
    total += bytes;
    if (total > maxBytes) throw new Error(`it is larger than the limit of ${formatBytes(maxBytes)}`);
  });
}

// src/redact/report.ts
var OUR_OWN = /* @__PURE__ */ new Set([
  "kind",
  "signature",
  "aliases",
  "testSignature",
  "identity",
  "vendor",
  "format",
  "status",
  "verdict",
  "outcome",
  "sha",
  "url",
  "artifactUrl"
]);
var RECORDS = /* @__PURE__ */ new Set(["env", "reasons", "matrix", "sourcePaths"]);
function redactReport(report, redactor) {
  function visit(value, isRecord) {
    if (typeof value === "string") return redactor.redact(value);
    if (Array.isArray(value)) return value.map((item) => visit(item, false));
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).map(([key, field]) => {
      if (isRecord) return [redactor.redact(key), visit(field, false)];
      return [key, OUR_OWN.has(key) ? field : visit(field, RECORDS.has(key))];
    });
    return Object.fromEntries(entries);
  }
  return visit(report, false);
}

// src/files/log-source.ts
function textSource(name, text) {
  return { name, chunks: [Buffer.from(text)] };
}

// src/files/unpack.ts
async function unpack(source) {
  const outer = await peek(source);
  const { head, chunks } = formatOf(outer.head) === "gzip" ? await peek(gunzipped(outer.chunks)) : outer;
  return { format: formatOf(head), chunks };
}

export {
  textSource,
  fileChunks,
  untilFailure,
  counted,
  capped,
  redactReport,
  unpack
};
