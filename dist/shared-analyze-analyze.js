import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  NOT_A_LOG,
  asUtf8,
  discard,
  formatOf,
  peek
} from "./shared-files-formats.js";
import {
  XIDS,
  frameworksIn,
  isIgnored,
  reproduce
} from "./shared-diagnose-reproduce-command.js";
import {
  quote
} from "./shared-shlex-shlex.js";
import {
  attempt,
  findTool,
  runTool
} from "./shared-system-attempt.js";
import {
  clip,
  firstOf,
  formatBytes,
  plural
} from "./shared-render-words.js";
import {
  UsageError,
  codeOf,
  describeFailure,
  messageOf
} from "./shared-system-errors.js";
import {
  __export
} from "./shared-runtime.js";

// src/analyze/analyze.ts
import { mkdtemp as mkdtemp2, rm as rm2 } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join7 } from "node:path";

// src/cores/read.ts
import { statSync as statSync5 } from "node:fs";

// src/cores/amd/pair.ts
import { dirname } from "node:path";
function hostCoreOf(gpuCore, cores) {
  const hosts = cores.filter(({ format }) => format === "host");
  const isBeside = ({ name }) => dirname(name) === dirname(gpuCore.name);
  const stem = ({ name }) => name.replace(/(\.gpu)?(\.gz)?$/, "");
  const samePid = hosts.filter(({ pid }) => pid !== void 0 && pid === gpuCore.pid);
  const isOnlyGpuCore = cores.filter((core) => core.format === "amdgpu" && isBeside(core)).length === 1;
  const choices = [
    hosts.filter((host) => stem(host) === stem(gpuCore)),
    samePid,
    samePid.filter(isBeside),
    gpuCore.pid === void 0 && isOnlyGpuCore ? hosts.filter(isBeside) : []
  ];
  return choices.find((matches) => matches.length === 1)?.[0];
}

// src/cores/debuggers/rocgdb.ts
import { statfsSync, statSync as statSync2 } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/logs/stacks/debugger-frame.ts
var START = /^\s*(?:#(?<index>\d+)\s+(?:(?<address>0x[0-9a-f]+)\s+)?(?:in )?|0x[0-9a-f]{8,16} in )(?<rest>.*)/;
var MOST_CONTINUATIONS = 16;
var PLACES = [
  / at (?<file>[^\s:]+):(?<line>\d+)(?: in \S+ inlined from \S+)*$/,
  / from (?<module>\S+)$/,
  /(?:^| )\((?<module>[^\s()+]+) ?\+ ?(?<offset>0x[0-9a-f]+)\)(?: \(BuildId: \w+\))?$/,
  / (?<file>[^\s:()]+\.\w+):(?<line>\d+)(?::\d+)?$/
];
function readDebuggerFrame(bodyAt) {
  const start = START.exec(bodyAt(0) ?? "")?.groups;
  if (!start) return void 0;
  let text = start.rest ?? "";
  let extraLines = 0;
  for (; extraLines < MOST_CONTINUATIONS; extraLines++) {
    const next = bodyAt(extraLines + 1);
    if (!next || START.test(next) || /^\((?:cuda-)?gdb\)/.test(next)) break;
    const startsPlace = /^\s+(?:at|from) \S/.test(next);
    const endsOpen = / (?:at|from)$|,$/.test(text);
    if (!startsPlace && !endsOpen && !isUnbalanced(text) && !/ in _Z\w*$/.test(text)) break;
    text += startsPlace || endsOpen ? ` ${next.trim()}` : next;
  }
  return { frame: parse(text), index: Number(start.index ?? 0), extraLines };
}
function isUnbalanced(text) {
  const unquoted = text.replace(/"[^"]*"|'.'/g, "");
  return unquoted.split("(").length > unquoted.split(")").length;
}
function parse(text) {
  const place = PLACES.map((pattern) => pattern.exec(text)).find(Boolean);
  const { file, line, module: module2, offset } = place?.groups ?? {};
  const name = withoutArguments(text.slice(0, place?.index).trim());
  return { function: name, module: module2, offset, file, line: line === void 0 ? void 0 : Number(line) };
}
function withoutArguments(call) {
  let depth = 0;
  for (const { 0: bracket, index } of call.matchAll(/[()<>]/g)) {
    const startsArguments = bracket === "(" && call[index - 1] === " " && !call.startsWith("(anonymous", index);
    if (startsArguments && depth <= 0) return call.slice(0, index - 1);
    depth += "(<".includes(bracket) ? 1 : -1;
  }
  return call.replace(/ \((?:\w+=.*)?\)$/, "");
}

// src/cores/reading.ts
function innermostLine(frames) {
  const caller = frames.findLastIndex((frame) => /^__assert_?fail\b/.test(frame.function ?? "")) + 1;
  const { file, line } = frames.slice(caller).find((frame) => frame.file && frame.line) ?? {};
  return file && line ? { file, line } : void 0;
}
function placeOf(frame) {
  const name = frame?.function ?? (frame?.module && `${frame.module}+${frame.offset}`);
  return `${name ? ` in ${name}` : ""}${frame?.line ? ` at ${frame.file}:${frame.line}` : ""}`;
}

// src/cores/scratch.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function withScratchFolder(use) {
  const folder = await mkdtemp(join(tmpdir(), "gpu-triage-core-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

// src/cores/debuggers/debuggers.ts
import { statSync } from "node:fs";
var DEFAULT_LIMITS = { runMs: 3e4, totalMs: 3e5, runs: 64 };
var MS_PER_GIB = 1e4;
var OUTPUT_CAP = 32 << 20;
var MISHAPS = {
  "timed-out": "did not finish in time, and was ended",
  "too-much-output": "printed too much, and was ended",
  crashed: "crashed",
  missing: "could not be started"
};
var SAFE_GDB_FLAGS = [
  ...["-nx", "-batch", "-eiex", "set python ignore-environment on"],
  ...["auto-load off", "debuginfod enabled off", "print frame-arguments none", "width 0"].flatMap((setting) => [
    "-iex",
    `set ${setting}`
  ])
];
var Debuggers = class {
  constructor(warn, limits = {}) {
    this.warn = warn;
    this.limits = { ...DEFAULT_LIMITS, ...limits };
  }
  warn;
  limits;
  usable = /* @__PURE__ */ new Map();
  spentMs = 0;
  runs = 0;
  /** Whether the program is installed, and has not hung. */
  has(tool) {
    if (!this.usable.has(tool)) this.usable.set(tool, Boolean(findTool(tool)));
    return this.usable.get(tool) === true;
  }
  /** Undefined unless it ran to its end. Paths in `args` must be absolute. */
  async run(tool, args, subject) {
    if (!this.has(tool)) return void 0;
    const { runMs, totalMs, runs } = this.limits;
    if (this.runs >= runs || this.spentMs >= totalMs) {
      this.warn(
        `Debuggers get ${runs} runs and ${totalMs / 1e3} s in all. That was used up, so some stacks are missing.`
      );
      return void 0;
    }
    const gib = subject.path ? statSync(subject.path).blocks * 512 / 2 ** 30 : 0;
    const timeoutMs = Math.min(runMs + gib * MS_PER_GIB, totalMs - this.spentMs);
    const started = Date.now();
    const result = await withScratchFolder(
      (cwd) => runTool(tool, args, { timeoutMs, cwd, maxOutputBytes: OUTPUT_CAP })
    );
    this.spentMs += Date.now() - started;
    this.runs++;
    if (result.ending === "exited") return result;
    if (result.ending === "timed-out") this.usable.set(tool, false);
    this.warn(`\`${tool}\` ${MISHAPS[result.ending]} (on ${subject.name}).`);
    return void 0;
  }
};
function complaintOf({ stderr, exitCode }) {
  const lines = stderr.split("\n").filter((line) => line.trim() && !/^warning: /i.test(line));
  return (lines.find((line) => /ptrace|permi/i.test(line)) ?? lines.at(-1) ?? `exit code ${exitCode}`).trim();
}

// src/symbols/demangle.ts
import { readFileSync } from "node:fs";

// node_modules/gecko-profiler-demangle/index_bg.js
var index_bg_exports = {};
__export(index_bg_exports, {
  __wbg_set_wasm: () => __wbg_set_wasm,
  __wbindgen_init_externref_table: () => __wbindgen_init_externref_table,
  demangle_any: () => demangle_any
});
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var WASM_VECTOR_LEN = 0;
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
var lTextEncoder = typeof TextEncoder === "undefined" ? (0, module.require)("util").TextEncoder : TextEncoder;
var cachedTextEncoder = new lTextEncoder("utf-8");
var encodeString = typeof cachedTextEncoder.encodeInto === "function" ? function(arg, view) {
  return cachedTextEncoder.encodeInto(arg, view);
} : function(arg, view) {
  const buf = cachedTextEncoder.encode(arg);
  view.set(buf);
  return {
    read: arg.length,
    written: buf.length
  };
};
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = encodeString(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var lTextDecoder = typeof TextDecoder === "undefined" ? (0, module.require)("util").TextDecoder : TextDecoder;
var cachedTextDecoder = new lTextDecoder("utf-8", { ignoreBOM: true, fatal: true });
cachedTextDecoder.decode();
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return cachedTextDecoder.decode(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
function demangle_any(name) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.demangle_any(ptr0, len0);
    deferred2_0 = ret[0];
    deferred2_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function __wbindgen_init_externref_table() {
  const table = wasm.__wbindgen_export_0;
  const offset = table.grow(4);
  table.set(0, void 0);
  table.set(offset + 0, void 0);
  table.set(offset + 1, null);
  table.set(offset + 2, true);
  table.set(offset + 3, false);
  ;
}

// src/symbols/demangle.ts
var LONGEST_SYMBOL = 16384;
var loaded = false;
function load() {
  const file = true ? new URL("./demangler.wasm", import.meta.url) : createRequire(import.meta.url).resolve("gecko-profiler-demangle/index_bg.wasm");
  const module2 = new WebAssembly.Module(readFileSync(file));
  const { exports } = new WebAssembly.Instance(module2, { "./index_bg.js": index_bg_exports });
  __wbg_set_wasm(exports);
  exports.__wbindgen_start();
  loaded = true;
}
function demangle(symbol) {
  if (!symbol.startsWith("_Z") || symbol.length > LONGEST_SYMBOL) return symbol;
  if (!loaded) load();
  try {
    const readable2 = demangle_any(symbol);
    return readable2 === symbol.slice(1) ? symbol : readable2;
  } catch {
    return symbol;
  }
}

// src/cores/debuggers/raw-stack.ts
var MOST_FRAMES = 128;
function plainName(symbol) {
  if (!symbol || symbol === "??") return void 0;
  return demangle(symbol.replace(/^__GI_|@@?[A-Z][\w.]*$/g, ""));
}

// src/cores/debuggers/rocgdb.ts
var SIGNALS = {
  SIGSEGV: ["gpu-memory-fault", "Memory access fault"],
  SIGBUS: ["gpu-memory-fault", "Aperture violation"],
  SIGABRT: ["gpu-assert", "Device-side assert"],
  SIGTRAP: ["gpu-assert", "Trap"],
  SIGILL: ["gpu-illegal-instruction", "Illegal instruction"],
  SIGFPE: ["gpu-launch-failure", "Arithmetic exception"]
};
var STOPPED = /^Thread .{0,200}?AMDGPU Wave (\d+:\d+:[\d?]+):.{0,200} stopped because of (SIG\w+).*/m;
var LANE = /AMDGPU Lane \S+ .{0,60}?\((\d+,\d+,\d+)\)\[(\d+,\d+,\d+)\]/;
var DISPATCH = /AMDGPU Dispatch (\S+) \(PKID \d+\) +\[[\d,]+\] +\[[\d,]+\] +(?:(?:B|[AR][as])[|ARas]* +)?(\S.*)$/gm;
function mergeAndAskRocgdb(gpu, host, executable, context) {
  return withScratchFolder(async (folder) => {
    const { bavail, bsize } = statfsSync(folder);
    if ((statSync2(gpu.path).blocks + statSync2(host.path).blocks) * 512 > bavail * bsize / 2) {
      context.warn(
        `${gpu.name} was not merged with its host core: that would take over half of the free space in the temporary folder.`
      );
      return void 0;
    }
    const path = join2(folder, "merged.core");
    const result = await context.debuggers.run("roccoremerge", [path, resolve(host.path), resolve(gpu.path)], gpu);
    if (result?.exitCode === 0 && statSync2(path, { throwIfNoEntry: false }))
      return askRocgdb({ ...gpu, path }, executable, context);
    if (result) context.warn(`\`roccoremerge\` could not merge ${gpu.name}: ${complaintOf(result)}`);
    return void 0;
  });
}
async function askRocgdb(merged, executable, { debuggers, warn }) {
  const commands = ["-ex", "bt 32", "-ex", "info dispatches"];
  const files = [...executable ? ["-se", executable] : [], "-c", resolve(merged.path)];
  const result = await debuggers.run("rocgdb", [...SAFE_GDB_FLAGS, ...commands, ...files], merged);
  const fault = result && parseWave(result.stdout);
  if (result && !fault) warn(`\`rocgdb\` showed no faulting wave in ${merged.name}: ${complaintOf(result)}`);
  return fault;
}
function parseWave(stdout) {
  const stopped = STOPPED.exec(stdout);
  if (!stopped) return void 0;
  const [line, dispatch, signal = ""] = stopped;
  const [kind5, what] = SIGNALS[signal] ?? ["gpu-launch-failure", "GPU fault"];
  const after = stdout.slice(stopped.index);
  const frames = parseBacktrace(after);
  const [, block, thread] = LANE.exec(after) ?? [];
  const dispatched = [...after.matchAll(DISPATCH)].find(([, id]) => id === dispatch)?.[2]?.trim();
  const coordinates2 = (text) => text?.split(",").map(Number);
  return {
    ...{ kind: kind5, what, frames },
    vendor: "amd",
    kernel: dispatched ?? frames.at(-1)?.function,
    location: innermostLine(frames),
    block: coordinates2(block),
    thread: coordinates2(thread),
    evidence: [line, ...frames[0] ? [`The wave stands${placeOf(frames[0]) || " in code with no name"}`] : []],
    notes: kind5 === "gpu-memory-fault" ? ["A wave runs on after a memory fault, so the faulting line may be a little earlier."] : []
  };
}
function parseBacktrace(text) {
  const lines = text.split("\n");
  const frames = /* @__PURE__ */ new Map();
  for (const at of lines.keys()) {
    const found = readDebuggerFrame((ahead) => lines[at + ahead]);
    if (found) frames.set(found.index, { ...found.frame, function: plainName(found.frame.function) });
  }
  return [...frames.values()];
}

// src/cores/gzip.ts
import { closeSync as closeSync2, createReadStream, ftruncateSync, openSync as openSync2, statfsSync as statfsSync2, writeSync } from "node:fs";
import { dirname as dirname2, join as join3 } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, gunzipSync } from "node:zlib";

// src/cores/elf/bytes.ts
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
var Damaged = class extends Error {
};
var LARGEST_READ = 512 << 20;
var LONGEST_STRING = 16 << 10;
function bytesOfDescriptor(descriptor) {
  const { size } = fstatSync(descriptor);
  return {
    size,
    read(offset, length, into) {
      const wanted = Math.min(length, size - offset);
      if (wanted <= 0) return Buffer.alloc(0);
      if (wanted > LARGEST_READ) throw new Damaged(`one of its tables claims ${length} bytes`);
      const buffer = into ?? Buffer.allocUnsafe(wanted);
      return buffer.subarray(0, readSync(descriptor, buffer, 0, wanted, offset));
    }
  };
}
function withFile(path, use) {
  const descriptor = openSync(path, "r");
  try {
    return use(bytesOfDescriptor(descriptor));
  } finally {
    closeSync(descriptor);
  }
}
function bytesOfBuffer(buffer) {
  return { size: buffer.length, read: (offset, length) => buffer.subarray(offset, offset + length) };
}
function slice(bytes, start, size) {
  return {
    size: Math.max(0, Math.min(size, bytes.size - start)),
    read: (offset, length, into) => bytes.read(start + offset, Math.min(length, size - offset), into)
  };
}
function u64(buffer, at) {
  return buffer.readUInt32LE(at) + buffer.readUInt32LE(at + 4) * 2 ** 32;
}
function cString(buffer, at = 0) {
  const text = buffer.subarray(at, at + LONGEST_STRING);
  const end = text.indexOf(0);
  return end < 0 ? `${text}${text.length === LONGEST_STRING ? "\u2026" : ""}` : text.toString("utf8", 0, end);
}
function hex(value) {
  return `0x${value.toString(16)}`;
}

// src/cores/elf/header.ts
var ELF_MAGIC = Buffer.from("\x7FELF", "latin1");
var HEADER_SIZE = 64;
var SECTION_HEADER_SIZE = 64;
var PROGRAM_HEADER_SIZE = 56;
var FILE_TYPE = { executable: 2, core: 4 };
var MACHINE = { ppc64: 21, x86_64: 62, aarch64: 183, cuda: 190, amdgpu: 224, riscv: 243 };
var LARGEST_CORE = 2 ** 45;
var SEE_SECTION_ZERO = 65535;
function hasElfMagic(start) {
  return start.subarray(0, ELF_MAGIC.length).equals(ELF_MAGIC);
}
function readHeader(bytes) {
  const raw = bytes.read(0, HEADER_SIZE);
  if (raw.length < HEADER_SIZE || !hasElfMagic(raw)) throw new Damaged("it does not start with an ELF header");
  if (raw[4] !== 2 || raw[5] !== 1) throw new Damaged("it is not a 64-bit little-endian ELF file");
  const header = {
    type: raw.readUInt16LE(16),
    machine: raw.readUInt16LE(18),
    segmentsAt: u64(raw, 32),
    sectionsAt: u64(raw, 40),
    segmentCount: raw.readUInt16LE(56),
    sectionCount: raw.readUInt16LE(60),
    namesIndex: raw.readUInt16LE(62)
  };
  const oddSegments = header.segmentCount > 0 && raw.readUInt16LE(54) !== PROGRAM_HEADER_SIZE;
  const oddSections = header.sectionsAt > 0 && raw.readUInt16LE(58) !== SECTION_HEADER_SIZE;
  if (oddSegments || oddSections) throw new Damaged("its header gives a wrong size for table entries");
  if (Math.max(header.segmentsAt, header.sectionsAt) > LARGEST_CORE) {
    throw new Damaged("its header places a table far past the end of the file");
  }
  const zero = bytes.read(header.sectionsAt, header.sectionsAt && SECTION_HEADER_SIZE);
  if (zero.length === SECTION_HEADER_SIZE) {
    if (header.sectionCount === 0) header.sectionCount = u64(zero, 32);
    if (header.namesIndex === SEE_SECTION_ZERO) header.namesIndex = zero.readUInt32LE(40);
    if (header.segmentCount === SEE_SECTION_ZERO) header.segmentCount = zero.readUInt32LE(44);
  }
  return header;
}

// src/cores/elf/sections.ts
var SECTION = { symbols: 2, strings: 3, relocationsWithAddend: 4, relocations: 9, dynamicSymbols: 11 };
var MOST_SECTIONS = 1 << 20;
var SYMBOL_SIZE = 24;
var STT_FUNC = 2;
var R_CUDA_64 = 2;
function parseSection(table, at, index) {
  return {
    index,
    nameAt: table.readUInt32LE(at),
    type: table.readUInt32LE(at + 4),
    address: u64(table, at + 16),
    offset: u64(table, at + 24),
    size: u64(table, at + 32),
    link: table.readUInt32LE(at + 40),
    info: table.readUInt32LE(at + 44),
    entrySize: u64(table, at + 56)
  };
}
var ObjectFile = class {
  constructor(bytes) {
    this.bytes = bytes;
    const { sectionsAt, sectionCount, namesIndex } = readHeader(bytes);
    if (sectionCount > MOST_SECTIONS) throw new Damaged(`a module claims ${sectionCount} sections`);
    const table = bytes.read(sectionsAt, sectionCount * SECTION_HEADER_SIZE);
    for (let index = 0; index < sectionCount; index++) {
      this.sections.push(parseSection(table, index * SECTION_HEADER_SIZE, index));
    }
    this.namesIndex = namesIndex;
  }
  bytes;
  sections = [];
  namesIndex;
  loaded = /* @__PURE__ */ new Map();
  contents(section) {
    if (!section) return Buffer.alloc(0);
    const contents = this.loaded.get(section) ?? this.bytes.read(section.offset, section.size);
    this.loaded.set(section, contents);
    return contents;
  }
  named(name) {
    const names = this.contents(this.sections[this.namesIndex]);
    const wanted = Buffer.from(`${name}\0`);
    return this.sections.find(({ nameAt }) => wanted.equals(names.subarray(nameAt, nameAt + wanted.length)));
  }
  /** The full symbol table, or the exported symbols of a stripped file. */
  symbolTable() {
    const ofType = (wanted) => this.sections.find(({ type }) => type === wanted);
    return ofType(SECTION.symbols) ?? ofType(SECTION.dynamicSymbols);
  }
  /** The functions that the file defines. */
  functions() {
    const table = this.contents(this.symbolTable());
    const functions = [];
    for (let at = 0; at + SYMBOL_SIZE <= table.length; at += SYMBOL_SIZE) {
      if ((table.readUInt8(at + 4) & 15) !== STT_FUNC || table.readUInt16LE(at + 6) === 0) continue;
      const [address, size] = [this.addressOf(table, at), u64(table, at + 16)];
      functions.push({ nameAt: table.readUInt32LE(at), flags: table.readUInt8(at + 5), address, size });
    }
    return functions;
  }
  /** Whether the file is stripped, and this is among the few names that it still has. */
  onlyExports(name) {
    const table = this.symbolTable();
    return table?.type === SECTION.dynamicSymbols && this.contents(this.sections[table.link]).includes(`${name}\0`);
  }
  nameOf(symbol) {
    return cString(this.contents(this.sections[this.symbolTable()?.link ?? -1]), symbol.nameAt);
  }
  /** A section of a loaded cubin with its addresses filled in, whether or not the driver has done so. */
  relocated(name) {
    const target = this.named(name);
    const contents = this.contents(target);
    const symbols = this.contents(this.symbolTable());
    for (const type of [SECTION.relocations, SECTION.relocationsWithAddend]) {
      const table = this.contents(
        this.sections.find((section) => section.type === type && section.info === target?.index)
      );
      const entrySize = type === SECTION.relocations ? 16 : 24;
      for (let at = 0; at + entrySize <= table.length; at += entrySize) {
        if (table.readUInt32LE(at + 8) !== R_CUDA_64) continue;
        const field = u64(table, at);
        const base = this.addressOf(symbols, table.readUInt32LE(at + 12) * SYMBOL_SIZE);
        if (u64(contents, field) >= base) continue;
        const addend = type === SECTION.relocations ? u64(contents, field) : u64(table, at + 16);
        contents.writeBigUInt64LE(BigInt.asUintN(64, BigInt(base + addend)), field);
      }
    }
    return contents;
  }
  addressOf(symbols, at) {
    const value = u64(symbols, at + 8);
    const base = this.sections[symbols.readUInt16LE(at + 6)]?.address ?? 0;
    return value < base ? base + value : value;
  }
};
function covering(functions, address) {
  return functions.filter((f) => f.address <= address && address < f.address + f.size).sort((a, b) => a.size - b.size);
}

// src/cores/elf/segments.ts
var SEGMENT = { unused: 0, load: 1, note: 4 };
var MOST_SEGMENTS = 1 << 20;
var MOST_NOTE_BYTES = 256 << 20;
var MOST_NOTES = 25e4;
var NOTE_HEADER_SIZE = 12;
var NT_GNU_BUILD_ID = 3;
function readSegments(bytes, header) {
  if (header.segmentCount > MOST_SEGMENTS) throw new Damaged(`it claims ${header.segmentCount} segments`);
  const table = bytes.read(header.segmentsAt, header.segmentCount * PROGRAM_HEADER_SIZE);
  const segments = [];
  for (let at = 0; at + PROGRAM_HEADER_SIZE <= table.length; at += PROGRAM_HEADER_SIZE) {
    segments.push({
      type: table.readUInt32LE(at),
      executable: (table.readUInt32LE(at + 4) & 1) === 1,
      offset: u64(table, at + 8),
      address: u64(table, at + 16),
      fileSize: u64(table, at + 32),
      memorySize: u64(table, at + 40)
    });
  }
  return segments;
}
function* readNotes(bytes, segments) {
  const padded = (size) => Math.ceil(size / 4) * 4;
  let room = MOST_NOTE_BYTES;
  let count = 0;
  for (const segment of segments.filter(({ type }) => type === SEGMENT.note)) {
    room -= segment.fileSize;
    if (room < 0) throw new Damaged(`its notes claim ${segment.fileSize} bytes`);
    const notes = bytes.read(segment.offset, segment.fileSize);
    for (let at = 0; at + NOTE_HEADER_SIZE <= notes.length; ) {
      const ownerSize = notes.readUInt32LE(at);
      if (ownerSize === 0) break;
      if (++count > MOST_NOTES) throw new Damaged(`it has over ${MOST_NOTES} notes`);
      const dataAt = at + NOTE_HEADER_SIZE + padded(ownerSize);
      const dataEnd = dataAt + notes.readUInt32LE(at + 4);
      if (dataEnd > segment.fileSize) throw new Damaged("a note runs past the end of its segment");
      if (dataEnd > notes.length) break;
      yield {
        owner: cString(notes.subarray(at + NOTE_HEADER_SIZE, dataAt)),
        type: notes.readUInt32LE(at + 8),
        data: notes.subarray(dataAt, dataEnd)
      };
      at = padded(dataEnd);
    }
  }
}
function readBuildId(bytes, segments) {
  for (const { owner, type, data } of readNotes(bytes, segments)) {
    if (owner === "GNU" && type === NT_GNU_BUILD_ID) return data.toString("hex");
  }
  return void 0;
}

// src/cores/elf/size.ts
var MOST_SECTIONS2 = 1 << 25;
function announcedSize(bytes) {
  const header = readHeader(bytes);
  if (header.sectionCount > MOST_SECTIONS2) throw new Damaged(`it claims ${header.sectionCount} sections`);
  let end = Math.max(
    header.sectionsAt && header.sectionsAt + Math.max(header.sectionCount, 1) * SECTION_HEADER_SIZE,
    header.segmentsAt + header.segmentCount * PROGRAM_HEADER_SIZE
  );
  for (const { offset, fileSize } of readSegments(bytes, header)) {
    if (fileSize > 0) end = Math.max(end, offset + fileSize);
  }
  if (end > LARGEST_CORE) throw new Damaged("a segment ends far past the end of the file");
  return end;
}

// src/cores/cuda/parts.ts
var FIRST_TYPE = 2147483648;
var PART = {
  managedMemory: 1,
  globalMemory: 2,
  localMemory: 3,
  sharedMemory: 4,
  cubin: 7,
  backtrace: 8,
  devices: 9,
  contexts: 10,
  sms: 11,
  grids: 12,
  blocks: 13,
  warps: 14,
  lanes: 15,
  modules: 16,
  parameters: 18,
  metadata: 22
};
var TABLES = {
  [PART.devices]: { rowSize: 72, mostRows: 1024 },
  [PART.metadata]: { rowSize: 32, mostRows: 1024 },
  [PART.contexts]: { parent: PART.devices, rowSize: 40, mostRows: 1 << 16 },
  [PART.modules]: { parent: PART.contexts, rowSize: 8, mostRows: 1 << 20 },
  [PART.cubin]: { parent: PART.modules, rowSize: 0, mostRows: 0 },
  [PART.grids]: { parent: PART.devices, rowSize: 104, mostRows: 1 << 20 },
  [PART.sms]: { parent: PART.devices, rowSize: 8, mostRows: 1 << 14 },
  [PART.blocks]: { parent: PART.sms, rowSize: 24, mostRows: 1024 },
  [PART.warps]: { parent: PART.blocks, rowSize: 32, mostRows: 1024 },
  [PART.lanes]: { parent: PART.warps, rowSize: 48, mostRows: 128 },
  [PART.backtrace]: { rowSize: 20, mostRows: 1 << 20 }
};
var DEVICE_MEMORY = [
  PART.managedMemory,
  PART.globalMemory,
  PART.localMemory,
  PART.sharedMemory,
  PART.parameters
];

// src/cores/cuda/scan-headers.ts
var WORDS_PER_HEADER = SECTION_HEADER_SIZE / 4;
var WORD = { type: 1, offset: 6, size: 8 };
var ROLE = { other: 0, table: 1, memory: 2 };
var ROLES = Uint8Array.from({ length: 256 }, (_, part) => {
  if (DEVICE_MEMORY.includes(part)) return ROLE.memory;
  return part in TABLES && part !== PART.backtrace ? ROLE.table : ROLE.other;
});
function scanHeaders(headers) {
  const count = Math.floor(headers.length / SECTION_HEADER_SIZE);
  const words = new Uint32Array(headers.buffer, headers.byteOffset, count * WORDS_PER_HEADER);
  const found = { end: 0, memoryBytes: 0, wanted: [] };
  for (let n = 0, at = 0; n < count; n++, at += WORDS_PER_HEADER) {
    const type = words[at + WORD.type];
    const offset = words[at + WORD.offset] + words[at + WORD.offset + 1] * 2 ** 32;
    const size = words[at + WORD.size] + words[at + WORD.size + 1] * 2 ** 32;
    const role = type >>> 8 === FIRST_TYPE >>> 8 ? ROLES[type & 255] : ROLE.other;
    if (type !== 0 && size > 0) found.end = Math.max(found.end, offset + size);
    found.memoryBytes += role === ROLE.memory ? size : 0;
    if (role === ROLE.table || type < 256) found.wanted.push(n);
  }
  return found;
}

// src/cores/cuda/dump.ts
var HEADERS_PER_READ = 4096;
var LARGEST_ROW = 4096;
var LONGEST_STRING2 = 512;
var Dump = class {
  constructor(bytes) {
    this.bytes = bytes;
    this.header = readHeader(bytes);
    this.announcedSize = announcedSize(bytes);
    if (this.header.sectionsAt === 0) throw new Damaged("it has no section headers");
    if (this.isCut && this.endsLikeAWholeDump())
      throw new Damaged("its header announces more than this whole file holds");
    this.index();
    if (!this.isCut && !this.table(PART.devices)) throw new Damaged("it has no device table");
  }
  bytes;
  /** A lower bound, where the section headers are lost. */
  announcedSize;
  deviceMemoryBytes = 0;
  header;
  /** By part, then by the parent's section index, then by its row. */
  tables = /* @__PURE__ */ new Map();
  strings;
  get isCut() {
    return this.announcedSize > this.bytes.size;
  }
  /** A table at the root, or the one that hangs from a row of `parent`. */
  table(part, parent, row = 0) {
    const section = this.section(part, parent, row);
    return section && this.load(section);
  }
  cubin(modules, row) {
    const section = this.section(PART.cubin, modules, row);
    return section && slice(this.bytes, section.offset, section.size);
  }
  /** Every thread has one of these, so they are not indexed. They follow their lane table closely. */
  backtrace(lanesIndex, row) {
    for (const from of [lanesIndex, 0]) {
      for (const [first, headers] of this.headersFrom(from)) {
        for (let at = 0; at + SECTION_HEADER_SIZE <= headers.length; at += SECTION_HEADER_SIZE) {
          if (headers.readUInt32LE(at + 40) !== lanesIndex) continue;
          const section = parseSection(headers, at, first + at / SECTION_HEADER_SIZE);
          if (section.type === FIRST_TYPE + PART.backtrace && section.info === row) return this.load(section);
        }
      }
    }
    return void 0;
  }
  string(offset) {
    return this.strings ? cString(slice(this.bytes, this.strings.offset, this.strings.size).read(offset, LONGEST_STRING2)) : "";
  }
  section(part, parent, row) {
    return this.tables.get(part)?.get(parent?.section.index ?? 0)?.[row];
  }
  load(section) {
    const { rowSize = 0, mostRows = 0 } = TABLES[section.type - FIRST_TYPE] ?? {};
    const { entrySize, size } = section;
    if (size > 0 && (entrySize < rowSize || entrySize > LARGEST_ROW || size > entrySize * mostRows)) {
      throw new Damaged(`section ${section.index} claims ${size} bytes in rows of ${entrySize}`);
    }
    const data = this.bytes.read(section.offset, size);
    return { section, data, rowSize: entrySize, rowCount: data.length && Math.floor(data.length / entrySize) };
  }
  *headersFrom(start) {
    const { sectionsAt, sectionCount } = this.header;
    const buffer = Buffer.allocUnsafeSlow(Math.min(HEADERS_PER_READ, sectionCount) * SECTION_HEADER_SIZE);
    for (let first = start; first < sectionCount; first += HEADERS_PER_READ) {
      const length = Math.min(HEADERS_PER_READ, sectionCount - first) * SECTION_HEADER_SIZE;
      const headers = this.bytes.read(sectionsAt + first * SECTION_HEADER_SIZE, length, buffer);
      if (headers.length === 0) return;
      yield [first, headers];
    }
  }
  /** A dump ends with its section headers, the last of which is for the names that come just before them. */
  endsLikeAWholeDump() {
    const { size } = this.bytes;
    const last = parseSection(this.bytes.read(size - SECTION_HEADER_SIZE, SECTION_HEADER_SIZE), 0, 0);
    const count = Math.floor((size - last.offset - last.size) / SECTION_HEADER_SIZE);
    if (last.type !== SECTION.strings || count < 2) return false;
    const zero = parseSection(this.bytes.read(size - count * SECTION_HEADER_SIZE, SECTION_HEADER_SIZE), 0, 0);
    return zero.type === 0 && [zero.link, this.header.namesIndex].includes(count - 1);
  }
  index() {
    const { size } = this.bytes;
    const furthest = this.announcedSize < size ? LARGEST_CORE : size;
    const kept = [];
    for (const [first, headers] of this.headersFrom(0)) {
      const { end, memoryBytes, wanted } = scanHeaders(headers);
      this.deviceMemoryBytes += memoryBytes;
      for (const n of wanted) {
        const section = parseSection(headers, n * SECTION_HEADER_SIZE, first + n);
        if (section.type === 0 && section.index > 0) throw new Damaged(`section header ${section.index} is blank`);
        if (section.type === SECTION.strings && section.index !== this.header.namesIndex) this.strings ??= section;
        if (section.type >= FIRST_TYPE) kept.push(section);
      }
      if (end > furthest) throw new Damaged("a section ends past the end of the file");
      this.announcedSize = Math.max(this.announcedSize, end);
    }
    if (kept.reduce((sum, section) => sum + section.size, 0) > this.announcedSize)
      throw new Damaged("its sections overlap");
    this.link(kept);
  }
  /** Parents are of a fixed kind, so the tables cannot form a cycle. */
  link(sections) {
    const byIndex = new Map(sections.map((section) => [section.index, section]));
    const headersHeld = (this.bytes.size - this.header.sectionsAt) / SECTION_HEADER_SIZE;
    for (const section of sections) {
      const part = section.type - FIRST_TYPE;
      const parentPart = TABLES[part]?.parent;
      if (parentPart) {
        if (this.isCut && section.link + 1 > headersHeld) continue;
        const parent = byIndex.get(section.link);
        if (parent?.type !== FIRST_TYPE + parentPart || section.info * parent.entrySize >= parent.size) {
          throw new Damaged(`section ${section.index} does not link to a row of its parent table`);
        }
      }
      const [parentIndex, row] = [parentPart ? section.link : 0, parentPart ? section.info : 0];
      const byParent = this.tables.get(part) ?? /* @__PURE__ */ new Map();
      const rows = byParent.get(parentIndex) ?? [];
      rows[row] = section;
      this.tables.set(part, byParent.set(parentIndex, rows));
    }
  }
};

// src/cores/gzip.ts
var ALLOW_CUT = { finishFlush: constants.Z_SYNC_FLUSH };
var CHUNK = 1 << 20;
var ZEROS = Buffer.alloc(CHUNK);
var CHECK_EVERY = 16 << 20;
var LONGEST_MS = 6e5;
function isGzip(start) {
  return start[0] === 31 && start[1] === 139;
}
function unpackStart(start) {
  for (let length = start.length; length > 16; length >>= 1) {
    const unpacked = attempt(() => gunzipSync(start.subarray(0, length), ALLOW_CUT));
    if (unpacked) return unpacked;
  }
  return Buffer.alloc(0);
}
async function withUnpacked(core, use) {
  if (!core.compressed) return use(core);
  return withScratchFolder(async (folder) => {
    const path = join3(folder, "core");
    await unpack(core.path, path);
    return use({ ...core, path });
  });
}
async function unpack(source, target) {
  const { bavail, bsize } = statfsSync2(dirname2(target));
  const deadline = Date.now() + LONGEST_MS;
  const output = openSync2(target, "w+", 384);
  let room = bavail * bsize / 2;
  let size = 0;
  let nextCheck = CHECK_EVERY;
  let refusal;
  const check = () => {
    ftruncateSync(output, size);
    if (room < 0) throw new Damaged("unpacking it would take over half of the free space in the temporary folder");
    if (Date.now() > deadline) throw new Damaged(`unpacking it takes over ${LONGEST_MS / 6e4} minutes`);
    if (isOverlong(bytesOfDescriptor(output))) {
      throw new Damaged("it unpacks to far more than its header announces");
    }
  };
  const write = async (chunks) => {
    for await (const chunk of chunks) {
      if (!chunk.equals(ZEROS.subarray(0, chunk.length))) room -= writeSync(output, chunk, 0, chunk.length, size);
      size += chunk.length;
      if (size < nextCheck) continue;
      nextCheck += CHECK_EVERY;
      try {
        check();
      } catch (error) {
        refusal = error;
        return;
      }
    }
  };
  try {
    await pipeline(
      createReadStream(source, { highWaterMark: CHUNK }),
      createGunzip({ ...ALLOW_CUT, chunkSize: CHUNK }),
      write
    );
    ftruncateSync(output, size);
  } catch (error) {
    refusal ??= codeOf(error)?.startsWith("Z_") ? new Damaged(`its gzip stream is damaged (${messageOf(error)})`) : error;
  } finally {
    closeSync2(output);
  }
  if (refusal) throw refusal;
}
function isOverlong(bytes) {
  const exceeds = (announced) => bytes.size > announced + CHECK_EVERY;
  if (!exceeds(announcedSize(bytes))) return false;
  return readHeader(bytes).machine !== MACHINE.cuda || exceeds(new Dump(bytes).announcedSize);
}

// src/cores/open-with.ts
var MERGED = "merged.core";
var asOperand = (path) => path.replace(/^(?=[-@])/, "./");
function openCommand(core, { executable = "EXECUTABLE", host, merged }) {
  const steps = [];
  const unpacked = ({ name, compressed }) => {
    const path2 = asOperand(name);
    if (!compressed) return path2;
    const target = `${path2.replace(/\.gz$/, "")}.unpacked`;
    steps.push(`gzip -dc ${quote(path2)} > ${quote(target)}`);
    return target;
  };
  const [path, program] = [unpacked(core), quote(asOperand(executable))];
  if (core.format === "cuda") steps.push(`cuda-gdb -ex ${quote(`target cudacore ${path}`)}`);
  else if (core.format === "host") steps.push(`${merged ? "rocgdb" : "gdb"} ${program} ${quote(path)}`);
  else {
    const hostPath = host ? unpacked(host) : "HOST_CORE";
    steps.push(`roccoremerge ${MERGED} ${quote(hostPath)} ${quote(path)}`, `rocgdb ${program} ${MERGED}`);
  }
  return steps.join(" && ");
}

// src/cores/amd/fault.ts
function describeGpus({ architectures, queueCount }) {
  return `${[...new Set(architectures)].join(", ") || "an unknown GPU"}, with ${plural(queueCount, "queue")}`;
}
function gpuFault(note, logged) {
  const { exception: exception2 } = note;
  const { kind: kind5, what } = exception2 ?? logged ?? { kind: "gpu-launch-failure", what: "GPU fault" };
  const event = exception2 ? `${exception2.what} (exception ${exception2.code})` : "The ROCm runtime dumped core";
  return { kind: kind5, what, vendor: "amd", address: logged?.address, evidence: [`${event} on ${describeGpus(note)}`] };
}
function loggedFaultOf({ pid }, logged) {
  const dumps = /^gpu-(memory-fault|assert|illegal-instruction|launch-|hardware)/;
  const faults = logged.filter(({ vendor: vendor4, kind: kind5 }) => vendor4 === "amd" && dumps.test(kind5));
  const own = faults.filter((fault2) => pid !== void 0 && fault2.pid === pid);
  const candidates = own.length > 0 ? own : faults.filter((fault2) => pid === void 0 || fault2.pid === void 0);
  const addresses = new Set(candidates.flatMap(({ address }) => address ?? []));
  const fault = candidates.find(({ address }) => address) ?? candidates[0];
  return fault && addresses.size > 1 ? { ...fault, address: void 0 } : fault;
}

// src/cores/amd/waves.ts
var MOST_MERGES = 3;
var Waves = class {
  constructor(context) {
    this.context = context;
  }
  context;
  merges = 0;
  async addToGpuCore(reading, gpu, host, executable) {
    const { debuggers } = this.context;
    const openWith = openCommand(gpu, { host, executable });
    const hasTools = debuggers.has("roccoremerge") && debuggers.has("rocgdb");
    const skipped = this.merges >= MOST_MERGES;
    const wave = host && hasTools && !skipped ? await this.merge(gpu, host, executable) : void 0;
    if (wave) return { ...reading, openWith, fault: { ...combine(wave, reading.fault), pid: host?.pid } };
    const step = host ? stepFor(openWith) : `The kernel and line need the same process's host core too (\`ulimit -c unlimited\`); then run \`${openWith}\` and \`bt\`.`;
    const fault = reading.fault && { ...reading.fault, pid: host?.pid, advice: skipped ? [] : [step] };
    return { ...reading, openWith, fault, notes: [...reading.notes, step] };
  }
  /** The host's abort only followed the GPU's fault, so the wave takes its place. */
  async addToMergedCore(reading, core, note) {
    const openWith = openCommand(core, { executable: reading.executable, merged: true });
    const wave = await askRocgdb(core, reading.executable, this.context);
    const native = { ...gpuFault(note, loggedFaultOf(core, this.context.logged)), advice: [stepFor(openWith)] };
    const fault = wave ?? (reading.fault?.signal === "SIGABRT" ? native : reading.fault);
    return {
      ...reading,
      openWith,
      fault,
      notes: [...reading.notes, `It also holds a GPU core from ${describeGpus(note)}.`]
    };
  }
  merge(gpu, host, executable) {
    this.merges++;
    return withUnpacked(host, (plain) => mergeAndAskRocgdb(gpu, plain, executable, this.context));
  }
};
function stepFor(openWith) {
  return `For the kernel and line, run \`${openWith}\` where ROCm is installed, then \`bt\`.`;
}
function combine(wave, native) {
  return {
    ...wave,
    address: native?.address,
    notes: [...native?.notes ?? [], ...wave.notes ?? []],
    evidence: [...wave.evidence, ...native?.evidence ?? []]
  };
}

// src/cores/host/binaries.ts
import { realpathSync, statSync as statSync3 } from "node:fs";
import { basename } from "node:path";
var Binaries = class {
  constructor(givenPaths) {
    this.givenPaths = givenPaths;
  }
  givenPaths;
  byPath = /* @__PURE__ */ new Map();
  given() {
    return this.givenPaths.flatMap((path) => this.at(path) ?? []);
  }
  at(path) {
    if (!this.byPath.has(path))
      this.byPath.set(
        path,
        attempt(() => openBinary(path))
      );
    return this.byPath.get(path);
  }
  /** Another build of the file would give false names and invented frames, so it does not count. */
  find(path, buildId) {
    const isIt = (binary) => Boolean(buildId ? binary?.buildId === buildId : binary?.names.includes(basename(path)));
    return [this.at(path), ...this.given()].find(isIt);
  }
};
function openBinary(path) {
  if (!statSync3(path).isFile()) return void 0;
  return withFile(path, (bytes) => {
    const header = readHeader(bytes);
    const segments = readSegments(bytes, header);
    const real = realpathSync(path);
    return {
      path: real,
      names: [basename(path), basename(real)],
      header,
      loads: segments.filter(({ type }) => type === SEGMENT.load),
      buildId: readBuildId(bytes, segments)
    };
  });
}
function linkedAddress({ loads: [first] }, offset) {
  return offset + (first ? first.address - first.offset : 0);
}
function withSymbols(binary, use) {
  return attempt(
    () => withFile(binary.path, (bytes) => {
      const file = new ObjectFile(bytes);
      const functions = file.functions();
      const nameAt = (address) => {
        const [symbol] = covering(functions, address);
        return symbol && demangle(file.nameOf(symbol));
      };
      return use({ nameAt, isFalse: (name, address) => !nameAt(address) && file.onlyExports(name) });
    })
  );
}

// src/cores/identify.ts
import { statSync as statSync4 } from "node:fs";

// src/cores/file-names.ts
import { basename as basename2 } from "node:path";
var plainName2 = (path) => basename2(path).replace(/\.gz$/, "");
function formatByName(path) {
  const name = plainName2(path);
  if (/\.nvcudmp$|^cuda_coredump_.*\.\d+$/.test(name)) return "cuda";
  if (/^gpucore\.(.*\.)?\d+$|core.*\.gpu$/.test(name)) return "amdgpu";
  return /^core(\.\d+)?$/.test(name) ? "host" : void 0;
}
var PID_IN_NAME = [
  // The CUDA driver's default, core_TIME_HOST_PID.nvcudmp.
  /^core_\d{10}_.*_(\d{1,7})\.nvcudmp$/,
  // Our own name for AMD cores, gpucore.PID.HOST.TIME.
  /^gpucore\.(\d{1,7})\./,
  // Patterns that end in %p.%t.
  /[._-](\d{1,7})[._-]\d{10}(?:\.nvcudmp|\.gpu)?$/,
  // gpucore.PID, core.PID.gpu and the like.
  /core\.(\d{1,7})(?:\.nvcudmp|\.gpu)?$/,
  /\.(\d{1,7})\.gpu$/
];
function pidByName(path) {
  const name = plainName2(path);
  const digits = PID_IN_NAME.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
  return digits ? Number(digits) : void 0;
}

// src/cores/host/notes.ts
var NOTE = { threadStatus: 1, processInfo: 3, auxiliaryVector: 6, signalInfo: 1397311305, files: 1179208773 };
var AT_ENTRY = 9;
var PID_AT = 24;
var SESSION_AT = 36;
var REGISTERS_AT = 112;
var MAPPING_SIZE = 24;
var REGISTERS = {
  [MACHINE.x86_64]: { pc: 16, sp: 19 },
  [MACHINE.aarch64]: { pc: 32, sp: 31 },
  [MACHINE.ppc64]: { pc: 32, sp: 1 },
  [MACHINE.riscv]: { pc: 0, sp: 2 }
};
function readProcessIds(bytes) {
  for (const { owner, type, data } of readNotes(bytes, readSegments(bytes, readHeader(bytes)))) {
    if (owner !== "CORE" || type !== NOTE.processInfo) continue;
    return { pid: data.readInt32LE(PID_AT), session: data.readInt32LE(SESSION_AT) };
  }
  return void 0;
}
function parseProcessNotes(notes, machine) {
  const first = (wanted) => notes.find(({ owner, type }) => owner === "CORE" && type === wanted)?.data;
  const [status, info, signal] = [NOTE.threadStatus, NOTE.processInfo, NOTE.signalInfo].map(first);
  const [vector, files] = [NOTE.auxiliaryVector, NOTE.files].map(first);
  return {
    pid: info?.readInt32LE(PID_AT),
    name: info && cString(info.subarray(40, 56)),
    entry: vector && entryPoint(vector),
    thread: status && parseThread(status, machine),
    cause: signal && {
      code: signal.readInt32LE(8),
      address: signal.readBigUInt64LE(16),
      sender: signal.readInt32LE(16)
    },
    mappings: files ? parseMappings(files) : []
  };
}
function parseThread(status, machine) {
  const layout = REGISTERS[machine];
  const register = (index) => u64(status, REGISTERS_AT + 8 * index);
  return {
    id: status.readInt32LE(32),
    signal: status.readUInt16LE(12),
    pc: layout && register(layout.pc),
    sp: layout && register(layout.sp)
  };
}
function entryPoint(vector) {
  for (let at = 0; at + 16 <= vector.length; at += 16) {
    if (u64(vector, at) === AT_ENTRY) return u64(vector, at + 8);
  }
  return void 0;
}
function parseMappings(note) {
  const [count, pageSize] = [u64(note, 0), u64(note, 8)];
  const pathsAt = 16 + count * MAPPING_SIZE;
  if (pathsAt > note.length) throw new Damaged(`its list of mapped files claims ${count} entries`);
  const paths = note.toString("utf8", pathsAt).split("\0", count);
  return paths.map((path, index) => {
    const at = 16 + index * MAPPING_SIZE;
    return {
      start: u64(note, at),
      end: u64(note, at + 8),
      fileOffset: u64(note, at + 16) * pageSize,
      path: path.replace(/ \(deleted\)$/, "")
    };
  });
}

// src/cores/identify.ts
var START_BYTES = 4096;
var COMPRESSED_NOTES_BYTES = 32 << 10;
var BYTES_THAT_TELL = 20;
async function identifyCore(path) {
  if (!statSync4(path).isFile()) return void 0;
  return withFile(path, (bytes) => {
    const raw = bytes.read(0, START_BYTES);
    const compressed = isGzip(raw);
    const format = formatOf2(compressed ? unpackStart(raw) : raw, path);
    if (!format) return void 0;
    const ids = format === "host" ? attempt(() => readProcessIds(compressed ? unpackedNotes(bytes) : bytes)) : void 0;
    const complete = compressed ? void 0 : attempt(() => announcedSize(bytes) <= bytes.size) ?? false;
    return { format, compressed, complete, pid: pidByName(path), ...ids };
  });
}
function formatOf2(start, path) {
  if (start.length >= BYTES_THAT_TELL && hasElfMagic(start)) {
    const bigEndian = start[5] === 2;
    if ((bigEndian ? start.readUInt16BE(16) : start.readUInt16LE(16)) !== FILE_TYPE.core) return void 0;
    const machine = start.readUInt16LE(18);
    return machine === MACHINE.cuda ? "cuda" : machine === MACHINE.amdgpu ? "amdgpu" : "host";
  }
  return couldStartElf(start) || start.includes(0) ? formatByName(path) : void 0;
}
function couldStartElf(start) {
  return hasElfMagic(start) || ELF_MAGIC.subarray(0, start.length).equals(start);
}
function unpackedNotes(bytes) {
  return bytesOfBuffer(unpackStart(bytes.read(0, COMPRESSED_NOTES_BYTES)));
}

// src/cores/read-one.ts
import { closeSync as closeSync3, openSync as openSync3 } from "node:fs";

// src/cores/truncation.ts
import { statfsSync as statfsSync3 } from "node:fs";
var NEARLY_FULL_BYTES = 16 << 20;
var ROUND_SIZE = 1 << 20;
var ADVICE = {
  smallerDump: "In CI, use `dumps: light`: the kernel and line need no device memory, and a small dump is quick.",
  letItFinish: "Let the process finish its dump before a launcher or a timeout ends it.",
  raiseLimit: "Lift the core size limit with `ulimit -c unlimited` (in Docker, `--ulimit core=-1`).",
  lightweightAmd: "On ROCm releases that know it, `HSA_ENABLE_LIGHTWEIGHT_COREDUMP=1` leaves application data out of the GPU core.",
  freeDisk: "Free disk space, or have cores written to a larger disk."
};
var PREVENTION = {
  cuda: [ADVICE.smallerDump, ADVICE.letItFinish],
  amdgpu: [ADVICE.raiseLimit, ADVICE.lightweightAmd],
  host: [ADVICE.raiseLimit]
};
var SETTING = {
  cuda: "`CUDA_COREDUMP_GENERATION_FLAGS=skip_global_memory`",
  amdgpu: "`ulimit -c unlimited`",
  host: "`ulimit -c unlimited`"
};
function explainCut(core, written, announced, context) {
  const extent = `The core is truncated: ${describeExtent(written, announced)}`;
  const diskFull = isDiskFull(core, context);
  const cause = diskFull ? "the disk was full" : likelyCause(core, written, context);
  return {
    extent,
    notes: [`${extent}.`, `Most likely ${cause}.`],
    cure: `${diskFull ? "Free disk space, and set" : "Set"} ${SETTING[core.format]} to get a whole core.`,
    advice: [...diskFull ? [ADVICE.freeDisk] : [], ...PREVENTION[core.format]]
  };
}
function describeExtent(written, announced) {
  if (written === 0) return "it is empty";
  if (!announced) return `only ${formatBytes(written)} were written`;
  const percent = Math.floor(1e3 * written / announced) / 10 || "under 0.1";
  return `${formatBytes(written)} of at least ${formatBytes(announced)} were written (${percent}%)`;
}
function isDiskFull(core, { logged }) {
  const disk = core.compressed ? void 0 : attempt(() => statfsSync3(core.path));
  if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < NEARLY_FULL_BYTES) return true;
  return logged.some(
    ({ evidence }) => evidence.some(({ text }) => /No space left on device|Disk quota exceeded/.test(text))
  );
}
function likelyCause(core, written, { logged }) {
  if (core.format !== "cuda") return "the core size limit cut it; a full disk or a kill during the dump does the same";
  if (logged.some(({ kind: kind5 }) => kind5 === "host-out-of-memory"))
    return "the process was killed for lack of memory while writing it";
  if (written > 0 && written % ROUND_SIZE === 0)
    return "a size limit or a full disk cut it, since its size is a round number";
  return "the process was killed while writing it, by a launcher or a timeout; a full disk does the same";
}

// src/cores/amd/note.ts
var NT_AMDGPU_CORE_STATE = 33;
var HEADER_SIZE2 = 40;
var TARGET_AT = 88;
var MOST_AGENTS = 1024;
var EXCEPTIONS = [
  [34, "gpu-hardware", "RAS error"],
  [5, "gpu-memory-fault", "Memory violation"],
  [33, "gpu-memory-fault", "Memory violation"],
  [6, "gpu-memory-fault", "Aperture violation"],
  [4, "gpu-illegal-instruction", "Illegal instruction"],
  [2, "gpu-assert", "Trap"],
  [1, "gpu-assert", "Abort"],
  [3, "gpu-launch-failure", "Arithmetic exception"],
  ...[16, 17, 18, 19, 20, 21, 22, 23].map((code) => [
    code,
    "gpu-launch-config",
    "Invalid dispatch packet"
  ])
];
function isGpuNote({ owner, type }) {
  return owner === "AMDGPU" && type === NT_AMDGPU_CORE_STATE;
}
function parseGpuNote(data) {
  const note = u64(data, 0) < 2 ** 32 ? data : Buffer.concat([Buffer.alloc(8), data]);
  let at = HEADER_SIZE2 + u64(note, 16);
  const entries = (countAt, leastSize) => {
    const [count, size] = [note.readUInt32LE(countAt), note.readUInt32LE(countAt + 4)];
    const start = at;
    at += count * size;
    if (at > note.length || count > 0 && size < leastSize)
      throw new Damaged(`its GPU note claims ${count} entries of ${size} bytes`);
    return Array.from({ length: count }, (_, index) => note.subarray(start + index * size, start + (index + 1) * size));
  };
  const agents = entries(24, TARGET_AT + 4).slice(0, MOST_AGENTS);
  const queues = entries(32, 64);
  const raised = [...agents, ...queues].reduce((mask, entry) => mask | entry.readBigUInt64LE(0), 0n);
  const found = EXCEPTIONS.find(([code]) => raised >> BigInt(code - 1) & 1n);
  return {
    architectures: agents.map((agent) => architecture(agent.readUInt32LE(TARGET_AT))),
    queueCount: queues.length,
    exception: found && { code: found[0], kind: found[1], what: found[2] }
  };
}
function architecture(target) {
  return `gfx${Math.floor(target / 1e4)}${(Math.floor(target / 100) % 100).toString(16)}${(target % 100).toString(16)}`;
}

// src/cores/amd/place-address.ts
var NEAR_BYTES = 2 << 20;
function placeAddress(address, mappings, allKnown) {
  if (!Number.isFinite(address)) return void 0;
  const sentence = (where, cause) => `The faulting address \`${hex(address)}\` lies ${where}, which suggests ${cause}.`;
  const name = (mapping) => `the ${formatBytes(mapping.memorySize)} GPU mapping at \`${hex(mapping.address)}\``;
  const sorted = mappings.toSorted((a, b) => a.address - b.address);
  const below = sorted.findLast((mapping) => mapping.address <= address);
  const above = sorted.find((mapping) => mapping.address > address);
  const past = below ? address - below.address - below.memorySize : Infinity;
  const before = above ? above.address - address : Infinity;
  if (below && past < 0)
    return sentence(`inside ${name(below)}`, "memory that is read-only or not mapped for this GPU");
  if (!allKnown) return void 0;
  if (below && past < NEAR_BYTES && past <= before) {
    return sentence(`${past ? formatBytes(past) : "just"} past ${name(below)}`, "an overrun");
  }
  if (above && before <= NEAR_BYTES)
    return sentence(`${formatBytes(before)} before ${name(above)}`, "a negative index");
  return sentence("near no GPU mapping", "a null, freed or host pointer");
}

// src/cores/amd/read.ts
function readAmdCore(bytes, core, context) {
  const header = readHeader(bytes);
  const announced = announcedSize(bytes);
  const segments = readSegments(bytes, header);
  const lost = header.segmentCount - segments.filter(({ type }) => type !== SEGMENT.unused).length;
  const endsEarly = announced > bytes.size;
  const cut = endsEarly || lost > 0 ? explainCut(core, bytes.size, endsEarly ? announced : void 0, context) : void 0;
  const reading = { status: cut ? "truncated" : "complete", notes: [...cut?.notes ?? []], cut };
  if (lost > 0) reading.notes.push(`It lacks ${lost} of ${plural(header.segmentCount, "segment")}.`);
  const raw = [...readNotes(bytes, segments)].find(isGpuNote);
  if (!raw && !cut) throw new Damaged("it has no note that describes the GPUs");
  if (!raw) return reading;
  const note = parseGpuNote(raw.data);
  const mappings = segments.filter(({ type }) => type === SEGMENT.load);
  reading.notes.push(`From ${describeGpus(note)} and ${plural(mappings.length, "mapping")}.`);
  const logged = loggedFaultOf(core, context.logged);
  if (cut && !note.exception && !logged) return reading;
  const placement = logged?.address && placeAddress(Number(logged.address), mappings, lost === 0);
  if (placement) reading.notes.push(placement);
  return { ...reading, fault: { ...gpuFault(note, logged), notes: placement ? [placement] : [] } };
}

// src/knowledge/statuses/device-exceptions.ts
var MEMORY = "gpu-memory-fault";
var INSTRUCTION = "gpu-illegal-instruction";
var OTHER = "gpu-launch-failure";
var EXCEPTIONS2 = {
  1: ["LANE_ILLEGAL_ADDRESS", MEMORY, "Illegal address"],
  2: ["LANE_USER_STACK_OVERFLOW", INSTRUCTION, "Stack overflow"],
  3: ["DEVICE_HARDWARE_STACK_OVERFLOW", INSTRUCTION, "Stack overflow"],
  4: ["WARP_ILLEGAL_INSTRUCTION", INSTRUCTION, "Illegal instruction"],
  5: ["WARP_OUT_OF_RANGE_ADDRESS", MEMORY, "Out-of-range shared or local address"],
  6: ["WARP_MISALIGNED_ADDRESS", MEMORY, "Misaligned address"],
  7: ["WARP_INVALID_ADDRESS_SPACE", MEMORY, "Invalid address space"],
  8: ["WARP_INVALID_PC", INSTRUCTION, "Invalid program counter"],
  9: ["WARP_HARDWARE_STACK_OVERFLOW", INSTRUCTION, "Stack overflow"],
  10: ["DEVICE_ILLEGAL_ADDRESS", MEMORY, "Illegal address"],
  11: ["LANE_MISALIGNED_ADDRESS", MEMORY, "Misaligned address"],
  12: ["WARP_ASSERT", "gpu-assert", "Device-side assert"],
  13: ["LANE_SYSCALL_ERROR", OTHER, "Failed device system call"],
  14: ["WARP_ILLEGAL_ADDRESS", MEMORY, "Illegal address"],
  15: ["LANE_NONMIGRATABLE_ATOMSYS", MEMORY, "System atomic on memory that cannot migrate"],
  16: ["LANE_INVALID_ATOMSYS", MEMORY, "Invalid system atomic"],
  17: ["CLUSTER_OUT_OF_RANGE_ADDRESS", MEMORY, "Out-of-range cluster address"],
  18: ["CLUSTER_BLOCK_NOT_PRESENT", MEMORY, "Access to a block that is not in the cluster"],
  19: ["WARP_STACK_CANARY", INSTRUCTION, "Overwritten stack"],
  20: ["WARP_TMEM_ACCESS_CHECK", MEMORY, "Invalid tensor memory access"],
  21: ["WARP_TMEM_LEAK", OTHER, "Tensor memory leak"],
  22: ["WARP_CALL_REQUIRES_NEWER_DRIVER", "gpu-environment", "Device call that needs a newer driver"],
  23: ["WARP_MISALIGNED_PC", INSTRUCTION, "Misaligned program counter"],
  24: ["WARP_PC_OVERFLOW", INSTRUCTION, "Program counter overflow"],
  25: ["WARP_MISALIGNED_REG", INSTRUCTION, "Misaligned register"],
  26: ["WARP_ILLEGAL_INSTR_ENCODING", INSTRUCTION, "Illegal instruction encoding"],
  27: ["WARP_ILLEGAL_INSTR_PARAM", INSTRUCTION, "Illegal instruction parameter"],
  28: ["WARP_OUT_OF_RANGE_REGISTER", INSTRUCTION, "Out-of-range register"],
  29: ["WARP_INVALID_CONST_ADDR_LDC", MEMORY, "Invalid constant address"],
  30: ["WARP_MMU_FAULT", MEMORY, "MMU fault"],
  31: ["WARP_ARRIVE", OTHER, "Barrier arrival mismatch"],
  32: ["CLUSTER_POISON", "gpu-hardware", "Uncorrectable error in cluster memory"],
  33: ["WARP_API_STACK_ERROR", INSTRUCTION, "Stack error"],
  34: ["WARP_BLOCK_NOT_PRESENT", MEMORY, "Access to a block that is not in the cluster"],
  35: ["WARP_USER_STACK_OVERFLOW", INSTRUCTION, "Stack overflow"]
};
function deviceException(code) {
  const [name, kind5, what] = EXCEPTIONS2[code] ?? ["UNKNOWN", OTHER, `GPU exception ${code}`];
  return { name, kind: kind5, what };
}

// src/cores/dwarf/cursor.ts
var Cursor = class {
  constructor(buffer, at = 0) {
    this.buffer = buffer;
    this.at = at;
  }
  buffer;
  at;
  fixed(size) {
    const value = size === 8 ? u64(this.buffer, this.at) : this.buffer.readUIntLE(this.at, size);
    this.at += size;
    return value;
  }
  /** ULEB128. */
  unsigned() {
    let value = 0;
    for (let scale = 1; scale < 2 ** 70; scale *= 128) {
      const byte = this.fixed(1);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new Damaged("a number in its debug information has no end");
  }
  /** SLEB128. */
  signed() {
    const start = this.at;
    const value = this.unsigned();
    return this.buffer.readUInt8(this.at - 1) & 64 ? value - 128 ** (this.at - start) : value;
  }
  text() {
    const start = this.at;
    this.at = this.buffer.indexOf(0, start) + 1;
    if (this.at === 0) throw new Damaged("a name in its debug information has no end");
    return cString(this.buffer, start);
  }
  skip(length) {
    this.at += length;
  }
};
function* units(section) {
  for (let start = 0, end = 0; start + 4 <= section.length; start = end) {
    end = start + 4 + section.readUInt32LE(start);
    if (end > start + 4) yield { start, end, cursor: new Cursor(section, start + 4) };
  }
}

// src/cores/dwarf/inlined-calls.ts
var TAG = { inlinedSubroutine: 29, subprogram: 46 };
var AT = { name: 3, lowPc: 17, highPc: 18, origin: 49, callFile: 88, callLine: 89, linkageName: 8199 };
var FORM = { string: 8, block: 9, signed: 13, unsigned: 15 };
var SIZE_OF_FORM = {
  1: 8,
  5: 2,
  6: 4,
  7: 8,
  11: 1,
  12: 1,
  14: 4,
  16: 8,
  17: 1,
  18: 2,
  19: 4,
  20: 8
};
var LENGTH_SIZE_OF_BLOCK = { 3: 2, 4: 4, 10: 1 };
var MOST_FIELDS = 64;
function readInlinedCalls(info, abbreviations) {
  const calls = [];
  const table = new Cursor(abbreviations);
  let layouts = /* @__PURE__ */ new Map();
  for (const { start, end, cursor } of units(info)) {
    if (cursor.fixed(2) !== 2) continue;
    const layoutsAt = cursor.fixed(4);
    if (layoutsAt >= table.at) {
      table.at = layoutsAt;
      layouts = readAbbreviations(table);
    }
    cursor.skip(1);
    const names = /* @__PURE__ */ new Map();
    const inlined = [];
    while (cursor.at < end) {
      const offset = cursor.at - start;
      const layout = layouts.get(cursor.unsigned());
      if (!layout) continue;
      const entry = new Map(layout.fields.map(([attribute, form]) => [attribute, readValue(cursor, form)]));
      const name = entry.get(AT.linkageName) ?? entry.get(AT.name);
      if (layout.tag === TAG.subprogram && name) names.set(offset, String(name));
      if (layout.tag === TAG.inlinedSubroutine) inlined.push(entry);
    }
    for (const entry of inlined) {
      const number = (attribute) => Number(entry.get(attribute));
      calls.push({
        start: number(AT.lowPc),
        end: number(AT.highPc),
        symbol: names.get(number(AT.origin)),
        file: number(AT.callFile),
        line: number(AT.callLine)
      });
    }
  }
  return calls;
}
function readAbbreviations(cursor) {
  const layouts = /* @__PURE__ */ new Map();
  for (let code = cursor.unsigned(); code !== 0; code = cursor.unsigned()) {
    const layout = { tag: cursor.unsigned(), fields: [] };
    cursor.skip(1);
    for (let attribute = cursor.unsigned(); attribute !== 0; attribute = cursor.unsigned()) {
      if (layout.fields.push([attribute, cursor.unsigned()]) > MOST_FIELDS)
        throw new Damaged("a DWARF entry has no end");
    }
    cursor.skip(1);
    layouts.set(code, layout);
  }
  return layouts;
}
function readValue(cursor, form) {
  const [size, lengthSize] = [SIZE_OF_FORM[form], LENGTH_SIZE_OF_BLOCK[form]];
  if (size) return cursor.fixed(size);
  if (form === FORM.string) return cursor.text();
  if (form === FORM.signed) return cursor.signed();
  if (form === FORM.unsigned) return cursor.unsigned();
  if (!lengthSize && form !== FORM.block) throw new Damaged(`its debug information uses the unknown form ${form}`);
  cursor.skip(lengthSize ? cursor.fixed(lengthSize) : cursor.unsigned());
  return 0;
}

// src/cores/dwarf/line-program.ts
import { posix, win32 } from "node:path";
var OP = { extended: 0, copy: 1, advancePc: 2, advanceLine: 3, setFile: 4, constAddPc: 8, fixedAdvancePc: 9 };
var EXTENDED = { endSequence: 1, setAddress: 2, inlinedCall: 144, setFunctionName: 145 };
function readLineUnit(cursor, end) {
  const version = cursor.fixed(2);
  if (version < 2 || version > 4) return void 0;
  const programAt = cursor.fixed(4) + cursor.at;
  const instructionSize = cursor.fixed(1);
  cursor.skip(version === 4 ? 2 : 1);
  const lineBase = cursor.fixed(1) << 24 >> 24;
  const lineRange = cursor.fixed(1);
  const operandCounts = Array.from({ length: cursor.fixed(1) - 1 }, () => cursor.fixed(1));
  const folders = [""];
  for (let folder = cursor.text(); folder; folder = cursor.text()) folders.push(folder);
  const files = [void 0];
  for (let name = cursor.text(); name; name = cursor.text()) {
    const [folder = 0] = [cursor.unsigned(), cursor.unsigned(), cursor.unsigned()];
    files.push({ folder: folders[folder] ?? "", name });
  }
  cursor.at = programAt;
  return { end, instructionSize, lineBase, lineRange, operandCounts, files };
}
function pathOf({ files }, number) {
  const file = files[number];
  return file && (win32.isAbsolute(file.name) ? file.name : posix.join(file.folder, file.name));
}
function readSequence(cursor, unit) {
  const { instructionSize, lineBase, lineRange, operandCounts } = unit;
  const firstSpecial = operandCounts.length + 1;
  const addressStep = (opcode) => Math.floor((opcode - firstSpecial) / lineRange) * instructionSize;
  const row = { address: 0, file: 1, line: 1, callRow: 0, nameAt: 0 };
  const rows = [];
  while (cursor.at < unit.end) {
    const opcode = cursor.fixed(1);
    if (opcode >= firstSpecial) {
      row.address += addressStep(opcode);
      row.line += lineBase + (opcode - firstSpecial) % lineRange;
      rows.push({ ...row });
    } else if (opcode === OP.extended) {
      if (runExtended(cursor, row) === EXTENDED.endSequence) return [...rows, row];
    } else if (opcode === OP.copy) rows.push({ ...row });
    else if (opcode === OP.advancePc) row.address += cursor.unsigned() * instructionSize;
    else if (opcode === OP.advanceLine) row.line += cursor.signed();
    else if (opcode === OP.setFile) row.file = cursor.unsigned();
    else if (opcode === OP.constAddPc) row.address += addressStep(255);
    else if (opcode === OP.fixedAdvancePc) row.address += cursor.fixed(2);
    else for (let left = operandCounts[opcode - 1] ?? 0; left > 0; left--) cursor.unsigned();
  }
  return rows;
}
function runExtended(cursor, row) {
  const length = cursor.unsigned();
  const next = cursor.at + length;
  const opcode = length && cursor.fixed(1);
  if (opcode === EXTENDED.setAddress) row.address = cursor.fixed(length - 1);
  if (opcode === EXTENDED.inlinedCall) row.callRow = cursor.unsigned();
  if (opcode === EXTENDED.inlinedCall || opcode === EXTENDED.setFunctionName) row.nameAt = cursor.unsigned();
  cursor.at = next;
  return opcode;
}

// src/cores/dwarf/source-map.ts
var DEEPEST_CHAIN = 128;
var SourceMap = class {
  program;
  strings;
  calls;
  namesAddUp;
  /** Rows are not kept: a library's cubin has millions, and a stack needs a handful. */
  sequences = [];
  constructor(cubin) {
    this.program = cubin.relocated(".debug_line");
    this.strings = cubin.contents(cubin.named(".debug_str"));
    const abbreviations = cubin.contents(cubin.named(".debug_abbrev"));
    this.calls = attempt(() => readInlinedCalls(cubin.relocated(".debug_info"), abbreviations)) ?? [];
    let namesAt = 0;
    for (const { end, cursor } of units(this.program)) {
      const unit = readLineUnit(cursor, end);
      let lastName = -1;
      while (unit && cursor.at < end) {
        const { at } = cursor;
        const rows = readSequence(cursor, unit);
        this.sequences.push({ unit, at, namesAt, start: rows[0]?.address ?? 0, end: rows.at(-1)?.address ?? 0 });
        for (const row of rows) if (row.callRow > 0) lastName = Math.max(lastName, row.nameAt);
      }
      if (lastName >= 0) namesAt += lastName + cString(this.strings, namesAt + lastName).length + 1;
    }
    this.namesAddUp = namesAt === this.strings.length;
  }
  /** The inline chain, innermost first. Empty without line information. */
  placesOf(address) {
    const holds = ({ start, end }) => start <= address && address < end;
    const sequence = this.sequences.findLast(holds);
    if (!sequence) return [];
    const { unit, namesAt } = sequence;
    const rows = readSequence(new Cursor(this.program, sequence.at), unit);
    const place = ({ file, line }, symbol) => unit.files[file] && line > 0 && line < 2 ** 31 ? { symbol, file: pathOf(unit, file), line } : { symbol };
    const places = [];
    let index = rows.findLastIndex((row2) => row2.address <= address);
    let row = rows[index];
    while (row.callRow > 0 && row.callRow <= index && places.length < DEEPEST_CHAIN) {
      places.push(
        place(row, namesAt === 0 || this.namesAddUp ? cString(this.strings, namesAt + row.nameAt) : void 0)
      );
      index = row.callRow - 1;
      row = rows[index];
    }
    if (places.length > 0) return [...places, place(row)];
    const calls = this.calls.filter(holds).reverse().slice(0, DEEPEST_CHAIN);
    return [row, ...calls].map((site, depth) => place(site, calls[depth]?.symbol));
  }
};

// src/cores/cuda/device-code.ts
var STO_CUDA_ENTRY = 16;
var LOWEST_LOADED_ADDRESS = 1 << 24;
var MOST_FRAMES2 = 128;
var isKernel = (symbol) => (symbol.flags & STO_CUDA_ENTRY) !== 0;
var DeviceCode = class {
  unopened;
  opened = [];
  constructor(cubins) {
    this.unopened = cubins[Symbol.iterator]();
  }
  /** The frames of a thread that stands at `pc`, innermost first, with inlined calls. */
  stack(pc, returnAddresses) {
    const addresses = [pc, ...returnAddresses.map((address) => address - 1n)];
    return addresses.flatMap((address) => this.framesAt(address)).slice(0, MOST_FRAMES2);
  }
  sameFunction(a, b) {
    const [first, second] = [a, b].map((address) => this.find(Number(address))?.symbols[0]);
    return first !== void 0 && first === second;
  }
  /** The kernel that holds the address. Of a separately compiled function, only if its cubin leaves no choice. */
  kernelAt(address, runningEntries = []) {
    const { cubin, symbols = [] } = this.find(address) ?? {};
    if (!cubin) return void 0;
    const kernels = cubin.functions.filter(isKernel);
    const running = kernels.filter((kernel2) => runningEntries.includes(kernel2.address));
    const [kernel] = [symbols.filter(isKernel), kernels, running].find((choices) => choices.length === 1) ?? [];
    return kernel && readable(cubin.file.nameOf(kernel));
  }
  framesAt(address) {
    const { cubin, symbols: [symbol] = [] } = this.find(Number(address)) ?? {};
    if (!cubin || !symbol) return [{ offset: hex(address) }];
    const places = attempt(() => {
      cubin.sources ??= new SourceMap(cubin.file);
      return cubin.sources.placesOf(Number(address));
    });
    const outermost = { ...places?.pop(), symbol: cubin.file.nameOf(symbol) };
    return [...places ?? [], outermost].map(({ symbol: name, ...line }) => ({
      function: name && readable(name),
      ...line
    }));
  }
  find(address) {
    for (let index = 0; index < this.opened.length || this.openNext(); index++) {
      const cubin = this.opened[index];
      const symbols = covering(cubin.functions, address);
      if (symbols.length > 0) return { cubin, symbols };
    }
    return void 0;
  }
  openNext() {
    for (let next = this.unopened.next(); !next.done; next = this.unopened.next()) {
      const bytes = next.value;
      const cubin = attempt(() => {
        const file = new ObjectFile(bytes);
        return { file, functions: file.functions().filter(({ address }) => address >= LOWEST_LOADED_ADDRESS) };
      });
      if (cubin?.functions.length) return this.opened.push(cubin) > 0;
    }
    return false;
  }
};
function readable(symbol) {
  const name = symbol.replace(/\$\d+$/, "");
  return demangle(name.startsWith("$") ? name.slice(name.lastIndexOf("$") + 1) : name).replace(/_INTERNAL_\w+::/g, "");
}

// src/cores/cuda/fault.ts
var MOST_WAITING_PLACES = 5;
var MOST_WAITING_ADDRESSES = 64;
function findFault(state, isCut) {
  const lostTables = isCut && state.partial;
  const faulted = state.warps.filter((warp) => warp.lane?.exception);
  const trapped = state.warps.find((warp) => warp.trapped && warp.lane);
  const waiting = state.warps.filter((warp) => warp.lane);
  const sm = faulted[0]?.sm ?? state.sms.find(({ exception: exception2 }) => exception2);
  let fault;
  if (faulted[0]) fault = warpException(faulted[0], faulted.length);
  else if (sm) fault = smException(sm, state, lostTables);
  else if (trapped) fault = trap(trapped);
  else if (waiting[0] && !lostTables) fault = hang(waiting[0], waiting);
  else return void 0;
  const { device } = sm ?? (trapped ?? waiting[0]).sm;
  const evidence = [
    ...fault.evidence,
    [`Device ${device.id}: ${describeDevice(device)}`, state.driver].filter(Boolean).join(", ")
  ];
  return { ...fault, evidence, vendor: "nvidia", location: innermostLine(fault.frames ?? []) };
}
function describeDevice({ name, architecture: architecture2 }) {
  return name ? `${name} (${architecture2})` : architecture2;
}
function exception(code, sm, pc, frames) {
  const { name, kind: kind5, what } = deviceException(code);
  const at = pc === void 0 ? "" : ` at PC ${hex(pc)}${placeOf(frames[0])}`;
  const evidence = [`CUDBG_EXCEPTION_${name} (${code})${at}${sm.detail && `: ${sm.detail}`}`];
  return { kind: kind5, what, frames, evidence, pc: pc === void 0 ? void 0 : hex(pc) };
}
function warpException(warp, faultedWarps) {
  const errorPc = warp.errorPc ?? warp.sm.errorPc;
  const { frames, kernel } = stackOf(warp, errorPc);
  const fault = exception(warp.lane?.exception ?? 0, warp.sm, errorPc ?? warp.lane?.pc, frames);
  const others = faultedWarps > 1 ? `; ${faultedWarps} warps faulted in all` : "";
  return {
    ...fault,
    kernel,
    block: warp.block,
    thread: warp.lane?.thread,
    evidence: [...fault.evidence, position(warp) + others],
    notes: errorPc === void 0 ? ["The dump gives only where the thread stopped; the fault may be a little earlier."] : []
  };
}
function smException(sm, state, lostTables) {
  const { device, errorPc } = sm;
  const code = new DeviceCode(device.cubins);
  const { grid, block } = state.warps.find((warp) => warp.sm === sm && warp.errorPc !== void 0) ?? {};
  const entries = [...device.grids.values()].map(({ entry }) => entry);
  const why = lostTables ? "The dump was cut before the faulting warp" : "The faulting warp had already exited";
  return {
    ...exception(sm.exception ?? 0, sm, errorPc, errorPc === void 0 ? [] : code.stack(errorPc, [])),
    kernel: code.kernelAt(grid?.entry ?? Number(errorPc), entries),
    block,
    notes: block ? [] : [`${why}, so its block and thread are unknown.`]
  };
}
function trap(warp) {
  const { frames, kernel } = stackOf(warp);
  return {
    kind: "gpu-assert",
    what: "Trap",
    kernel,
    frames,
    block: warp.block,
    thread: warp.lane?.thread,
    evidence: [`A warp stopped at a trap or breakpoint${placeOf(frames[0])}`, position(warp)]
  };
}
function hang(first, warps) {
  const { device } = first.sm;
  const code = new DeviceCode(device.cubins);
  const onDevice = warps.filter((warp) => warp.sm.device === device);
  const byAddress = tally(onDevice.map((warp) => [warp.lane?.pc ?? 0n, 1])).slice(0, MOST_WAITING_ADDRESSES);
  const placeAt = (pc) => {
    const [frame] = code.stack(pc, []);
    return placeOf(frame?.line ? { file: frame.file, line: frame.line } : frame) || ` at PC ${hex(pc)}`;
  };
  const byPlace = tally(byAddress.map(([pc, count]) => [placeAt(pc), count])).slice(0, MOST_WAITING_PLACES);
  const counts = byPlace.map(([place, count]) => `${count}${place}`).join(", ");
  return {
    kind: "gpu-hang",
    what: "Hang",
    ...stackOf(first, void 0, code),
    evidence: [`No exception, and ${plural(onDevice.length, "warp")} running: ${counts}`],
    notes: [
      first.sm.exception === void 0 ? "The dump holds no exception, but drivers before 555 also lose that of a warp that has exited." : "The dump holds no exception, so it was probably taken on request while this kernel was running."
    ]
  };
}
function tally(counts) {
  const sums = /* @__PURE__ */ new Map();
  for (const [key, count] of counts) sums.set(key, (sums.get(key) ?? 0) + count);
  return [...sums].sort((a, b) => b[1] - a[1]);
}
function stackOf({ lane, grid, sm }, errorPc, code = new DeviceCode(sm.device.cubins)) {
  const stack = lane ? [lane.pc, ...lane.callers()] : [];
  const pc = errorPc ?? stack[0] ?? 0n;
  const own = pc === stack[0] ? 0 : stack.findIndex((address) => code.sameFunction(address, pc));
  return { frames: code.stack(pc, stack.slice(own + 1)), kernel: code.kernelAt(grid?.entry ?? Number(stack.at(-1))) };
}
function position({ block, lane, grid, sm, id }) {
  const tuple = (values) => `(${values?.join(",")})`;
  const launch = grid ? ` of <<<${tuple(grid.size)},${tuple(grid.blockSize)}>>>` : "";
  return `Block ${tuple(block)}, thread ${tuple(lane?.thread)}${launch}, on SM ${sm.id}, warp ${id}, lane ${lane?.id}`;
}

// src/cores/cuda/salvage.ts
var SEARCHED_BYTES = 1 << 30;
var CHUNK2 = 4 << 20;
var MACHINE_AT = 18;
var MOST_CUBINS = 2e4;
var MOST_LOGGED_FAULTS = 64;
function salvage(bytes, logged) {
  const code = new DeviceCode(cubinsIn(bytes));
  const withPc = logged.filter(({ pc, vendor: vendor4 }) => vendor4 !== "amd" && /^0x[\da-f]+$/i.test(pc ?? ""));
  for (const { kind: kind5, what, pc = "", kernel, pid, rank } of withPc.slice(0, MOST_LOGGED_FAULTS)) {
    const frames = code.stack(BigInt(pc), []);
    if (!frames[0]?.function) continue;
    return {
      ...{ kind: kind5, what, pc, pid, rank, frames },
      vendor: "nvidia",
      kernel: code.kernelAt(Number(pc)) ?? kernel,
      location: innermostLine(frames),
      evidence: [`The log's faulting PC ${pc} is${placeOf(frames[0])}`]
    };
  }
  return void 0;
}
function* cubinsIn(bytes) {
  const starts = cubinStarts(bytes);
  for (const [index, start] of starts.entries()) yield slice(bytes, start, (starts[index + 1] ?? bytes.size) - start);
}
function cubinStarts(bytes) {
  const buffer = Buffer.allocUnsafe(CHUNK2 + MACHINE_AT + 2);
  const starts = [];
  let candidates = 0;
  for (let start = Math.max(1, bytes.size - SEARCHED_BYTES); start < bytes.size; start += CHUNK2) {
    const chunk = bytes.read(start, buffer.length, buffer);
    for (let at = chunk.indexOf(ELF_MAGIC); at >= 0 && at < CHUNK2; at = chunk.indexOf(ELF_MAGIC, at + 1)) {
      if (++candidates > MOST_CUBINS) return starts;
      if (chunk[at + MACHINE_AT] === MACHINE.cuda) starts.push(start + at);
    }
  }
  return starts;
}

// src/cores/cuda/state.ts
var MOST_CALLERS = 64;
function readState(dump) {
  const deviceTable = dump.table(PART.devices);
  const state = { devices: [], sms: [], warps: [], partial: !deviceTable, driver: readDriver(dump) };
  const child = (part, parent, row) => {
    const table = dump.table(part, parent, row);
    if (!table) state.partial = true;
    return table;
  };
  const blocksOf2 = /* @__PURE__ */ new Map();
  eachRow(deviceTable, (deviceRow, deviceIndex, devices) => {
    const device = readDevice(dump, deviceRow, deviceIndex, devices);
    state.devices.push(device);
    eachRow(child(PART.sms, devices, deviceIndex), (smRow, smIndex, sms) => {
      blocksOf2.set(readSm(dump, smRow, device), () => child(PART.blocks, sms, smIndex));
    });
  });
  state.sms = [...blocksOf2.keys()];
  const warpsOn = (sms) => sms.flatMap((sm) => readWarps(dump, sm, blocksOf2.get(sm)?.(), child));
  const suspects = warpsOn(state.sms.filter(({ exception: exception2 }) => exception2));
  state.warps = suspects.some(({ lane }) => lane?.exception) ? suspects : warpsOn(state.sms);
  return state;
}
function readWarps(dump, sm, blockTable, child) {
  const found = [];
  eachRow(blockTable, (blockRow, blockIndex, blocks) => {
    const [grid, block] = [sm.device.grids.get(blockRow.readBigUInt64LE(0)), coordinates(blockRow, 8)];
    eachRow(child(PART.warps, blocks, blockIndex), (row, index, warps) => {
      const lanes = child(PART.lanes, warps, index);
      found.push({
        sm,
        grid,
        block,
        id: row.readUInt32LE(8),
        trapped: row.readUInt32LE(20) !== 0,
        errorPc: row.readUInt32LE(24) ? row.readBigUInt64LE(0) : void 0,
        lane: lanes?.rowCount ? readLane(dump, lanes, row.readUInt32LE(16)) : void 0
      });
    });
  });
  return found;
}
function eachRow(table, visit) {
  for (let index = 0; table && index < table.rowCount; index++) {
    visit(table.data.subarray(index * table.rowSize, (index + 1) * table.rowSize), index, table);
  }
}
function coordinates(row, at) {
  return [row.readUInt32LE(at), row.readUInt32LE(at + 4), row.readUInt32LE(at + 8)];
}
function readDriver(dump) {
  const table = dump.table(PART.metadata);
  if (!table?.rowCount) return void 0;
  const [major, minor, cudaMajor, cudaMinor] = [8, 12, 16, 20].map((at) => table.data.readUInt32LE(at));
  return `${major ? `driver ${major}.${String(minor).padStart(2, "0")}, ` : ""}CUDA ${cudaMajor}.${cudaMinor}`;
}
function readDevice(dump, row, index, devices) {
  const device = {
    id: row.readUInt32LE(24),
    name: dump.string(u64(row, 0)),
    architecture: `sm_${row.readUInt32LE(56)}${row.readUInt32LE(60)}`,
    grids: /* @__PURE__ */ new Map(),
    cubins: []
  };
  eachRow(dump.table(PART.grids, devices, index), (grid) => {
    const shape = { entry: u64(grid, 24), size: coordinates(grid, 72), blockSize: coordinates(grid, 84) };
    device.grids.set(grid.readBigUInt64LE(0), shape);
  });
  eachRow(dump.table(PART.contexts, devices, index), (_context, contextIndex, contexts) => {
    eachRow(dump.table(PART.modules, contexts, contextIndex), (_module, moduleIndex, modules) => {
      const cubin = dump.cubin(modules, moduleIndex);
      if (cubin) device.cubins.push(cubin);
    });
  });
  return device;
}
function readSm(dump, row, device) {
  const exception2 = row.length >= 24 ? row.readUInt32LE(8) : void 0;
  return {
    device,
    id: row.readUInt32LE(0),
    exception: exception2,
    errorPc: exception2 && row.readUInt32LE(12) ? row.readBigUInt64LE(16) : void 0,
    detail: exception2 && row.length >= 48 ? dump.string(u64(row, 40)) : ""
  };
}
function readLane(dump, { data, rowSize, rowCount, section }, activeMask) {
  let faulting;
  let active;
  for (let row2 = 0; row2 < rowCount && faulting === void 0; row2++) {
    if (data.readUInt32LE(row2 * rowSize + 32) !== 0) faulting = row2;
    if (active === void 0 && activeMask >>> data.readUInt32LE(row2 * rowSize + 16) & 1) active = row2;
  }
  const row = faulting ?? active ?? 0;
  const at = row * rowSize;
  return {
    id: data.readUInt32LE(at + 16),
    thread: coordinates(data, at + 20),
    pc: data.readBigUInt64LE(at),
    exception: data.readUInt32LE(at + 32),
    callers: () => readCallers(dump.backtrace(section.index, row))
  };
}
function readCallers(backtrace) {
  const callers = [];
  eachRow(backtrace, (row) => {
    const level = row.readUInt32LE(16);
    if (level < MOST_CALLERS) callers[level] = row.readBigUInt64LE(8);
  });
  return callers.filter(Boolean);
}

// src/cores/cuda/read.ts
function readCudaCore(bytes, core, context) {
  const dump = new Dump(bytes);
  const state = readState(dump);
  const fault = findFault(state, dump.isCut);
  const notes = describe(state);
  if (!dump.isCut) {
    const memory = dump.deviceMemoryBytes;
    notes.push(`It holds ${memory ? `${formatBytes(memory)} of` : "no"} device memory.`);
    if (!fault) notes.push("It records no exception and no running kernel.");
    return { status: "complete", notes, fault };
  }
  const cut = explainCut(core, bytes.size, dump.announcedSize, context);
  const survivor = fault ?? salvage(bytes, context.logged);
  const verdict2 = fault ? "The record of the fault survived." : survivor ? "Its cubins survived, and place the log's faulting PC." : "Nothing about the fault survived.";
  return { status: "truncated", notes: [...cut.notes, verdict2, ...notes], cut, fault: survivor };
}
function describe({ devices, driver }) {
  if (devices.length === 0) return [];
  return [`From ${[...new Set(devices.map(describeDevice)), driver].filter(Boolean).slice(0, 8).join(", ")}.`];
}

// src/cores/debuggers/cuda-gdb.ts
import { symlink } from "node:fs/promises";
import { join as join4, resolve as resolve2 } from "node:path";

// src/files/log-source.ts
function textSource(name, text) {
  return { name, chunks: [Buffer.from(text)] };
}

// src/knowledge/errors/device-fault-words.ts
var WORDS = [
  [/\bECC\b|poison/i, "gpu-hardware", "Uncorrectable memory error"],
  [/assert/i, "gpu-assert", "Device-side assert"],
  [/\btrap\b|\babort/i, "gpu-assert", "Device trap"],
  [/stack (?:overflow|error|canary)/i, "gpu-illegal-instruction", "Stack overflow"],
  [/(?:invalid|misaligned) pc|pc overflow/i, "gpu-illegal-instruction", "Invalid program counter"],
  [/illegal instr|register/i, "gpu-illegal-instruction", "Illegal instruction"],
  [/misaligned/i, "gpu-memory-fault", "Misaligned address"],
  [/out.of.range/i, "gpu-memory-fault", "Out-of-range shared or local address"],
  [/address space/i, "gpu-memory-fault", "Invalid address space"],
  [/mmu fault/i, "gpu-memory-fault", "MMU fault"],
  [/illegal address|address error|(?:memory|aperture) violation/i, "gpu-memory-fault", "Illegal address"],
  [/block not present|tensor memory|tmem/i, "gpu-memory-fault", "Invalid memory access"]
];
function deviceFaultCalled(name) {
  const spaced = name.replaceAll("_", " ");
  const found = WORDS.find(([words]) => words.test(spaced));
  return found && { kind: found[1], what: found[2] };
}

// src/knowledge/errors/pattern.ts
function regex(template, ...parts) {
  return new RegExp(String.raw(template, ...parts.map(({ source }) => source)));
}
var FILE = /(?<![^\s:'"()[\]|,=])(?<file>(?:[A-Za-z]:(?=[\\/]))?[^\s:'"()[\]|,=]{1,500})/;
var FILE_AND_LINE = regex`${FILE}:(?<line>\d+)`;
var BLOCK = /(?<block>\d+, ?\d+, ?\d+)/;
var THREAD = /(?<thread>\d+, ?\d+, ?\d+)/;
var ADDRESS = /(?<address>0x[0-9a-fA-F]+|\(nil\))/;
var PCI_ADDRESS = /(?<gpu>[0-9a-fA-F]{4,8}:[0-9a-fA-F]{2}:[0-9a-fA-F]{2}(?:\.\d)?)/;

// src/knowledge/errors/amd.ts
var vendor = "amd";
var KERNEL_NAMED_BY_RUNTIME = [
  { match: /\bkernel: (?<kernel>[^\]]+)\]/ },
  { match: /Kernel Name: (?<kernel>\S.*)/, before: 14, after: 3 },
  { match: /^Kernel(?: \d+:)? '.{0,300}\((?<kernel>__omp_offloading_\w+)\)'/, before: 3, after: 6 }
];
var LAST_LAUNCH = /ShaderName : (?<kernel>\S.*)/;
var SERIALISES_LAUNCHES = /^(?:AMD_SERIALIZE_KERNEL|HIP_LAUNCH_BLOCKING)$/;
function memoryFault(reason) {
  if (/ECC/.test(reason)) return { vendor, kind: "gpu-hardware", what: "Uncorrectable ECC error" };
  if (/hang recovery/i.test(reason)) return { vendor, kind: "gpu-hang", what: "GPU hang" };
  return { vendor, kind: "gpu-memory-fault", what: "Memory access fault" };
}
var ROCGDB_SIGNALS = {
  SIGSEGV: { kind: "gpu-memory-fault", what: "Memory access fault" },
  SIGBUS: { kind: "gpu-memory-fault", what: "Memory aperture violation" },
  SIGILL: { kind: "gpu-illegal-instruction", what: "Illegal instruction" },
  SIGABRT: { kind: "gpu-assert", what: "Device-side assert" },
  SIGTRAP: { kind: "gpu-assert", what: "Device trap" }
};
var AMD_ERRORS = [
  // The ROCr debug agent
  {
    triggers: ["(stopped, reason: "],
    match: /wave_\d+: pc=(?<pc>0x[0-9a-f]+).*\(stopped, reason: (?<reason>[^)]+)\)/,
    lookUp({ reason = "" }) {
      const fault = deviceFaultCalled(reason);
      return fault && { ...fault, vendor, role: "report" };
    },
    details: [
      { match: /kernel_code_entry=0x[0-9a-f]+ <(?<kernel>.+)>(?:, kernargs|\))/ },
      { match: /^Disassembly for function (?<kernel>.+):$/, after: 600 },
      // With debug information the listing has a file's name, and source lines between the instructions.
      {
        match: /^ => 0x/,
        after: 600,
        beside: [
          { match: /^(?<file>\S+\.\w+):$/, before: 30 },
          { match: /^(?<line>\d+)\s/, before: 20 }
        ]
      }
    ]
  },
  // rocgdb shows a device fault as a signal; only the kind of thread tells them apart.
  {
    triggers: ["received signal SIG", "terminated with signal SIG"],
    match: /(?:received|terminated with) signal (?<name>SIG[A-Z]+), /,
    near: { match: /(?:Switching to|Current thread is).{0,40}AMDGPU (?:Lane|Wave|Thread)/, after: 8 },
    lookUp({ name = "" }) {
      const fault = ROCGDB_SIGNALS[name];
      return fault && { ...fault, vendor, role: "report" };
    },
    stack: "device",
    details: [{ match: /AMDGPU Lane \S+ \((?<block>\d+,\d+,\d+)\)\[(?<thread>\d+,\d+,\d+)\]/, after: 8 }]
  },
  {
    triggers: ["Memory access fault by GPU"],
    match: regex`emory access fault by GPU(?:.{0,120}? address ${ADDRESS})?(?<reason>.*)`,
    lookUp: ({ reason = "" }) => memoryFault(reason),
    details: KERNEL_NAMED_BY_RUNTIME
  },
  {
    vendor,
    kind: "gpu-memory-fault",
    what: "Memory access fault",
    triggers: ["Memory Fault Error ["],
    details: [...KERNEL_NAMED_BY_RUNTIME, { match: regex`faulting addr: ${ADDRESS}` }]
  },
  // rocgdb on a core: the host's abort is in focus first, and the wave is found by hand.
  {
    vendor,
    kind: "gpu-launch-failure",
    what: "GPU fault",
    role: "symptom",
    triggers: ["(AMDGPU Lane ", "(AMDGPU Wave "],
    near: { match: /terminated with signal|Memory access fault|aborting with error/, before: 120 },
    stack: "device"
  },
  // What the runtime prints around a fault, where the fault's own line has been lost.
  {
    vendor,
    kind: "gpu-launch-failure",
    what: "GPU fault",
    role: "symptom",
    triggers: ["GPU core dump created", "Dispatch Header ="],
    near: { match: /GPU core dump created|^Kernel Name: /, before: 3 },
    notNear: { match: /aborting with|fault by GPU|HW Exception/i, before: 30, after: 30 },
    details: KERNEL_NAMED_BY_RUNTIME
  },
  { vendor, kind: "core-truncated", what: "GPU core dump failed", role: "symptom", triggers: ["GPU core dump failed"] },
  {
    triggers: ["HW Exception by GPU"],
    lookUp: (_, line) => /ECC/.test(line) ? { vendor, kind: "gpu-hardware", what: "Uncorrectable ECC error" } : { vendor, kind: "gpu-hang", what: "GPU hang" }
  },
  {
    vendor,
    kind: "gpu-environment",
    what: "No code for this GPU architecture",
    triggers: [
      "TensileLibrary",
      "Unable to find code object for all current devices",
      "No compatible code objects found",
      "Could not initialize Tensile"
    ],
    match: /(?:Cannot read|Could not load) .{0,300}TensileLibrary|code objects? f|Could not initialize Tensile/
  },
  {
    vendor,
    kind: "gpu-environment",
    what: "No access to the GPU",
    triggers: [
      "Unable to open /dev/kfd",
      "ROCk module is NOT loaded",
      'adding custom device "/dev/kfd"',
      "Driver not initialized (amdgpu"
    ]
  },
  {
    vendor,
    kind: "gpu-library-error",
    what: "ROCm could not free memory",
    triggers: ["Memory critical error by agent"]
  },
  { vendor, kind: "gpu-library-error", what: "MIOpen error", triggers: ["MIOpen Error: "] },
  { vendor, kind: "gpu-library-error", what: "MIOpen error", tentative: true, triggers: ["MIOpen(HIP): Error"] },
  {
    vendor,
    kind: "gpu-library-error",
    what: "rocBLAS error",
    triggers: ["rocBLAS error"],
    match: /rocBLAS error(?::| from| during)/
  }
];

// src/knowledge/errors/collectives.ts
var PEER_HAS_GONE = /Connection (?:closed|reset) by|remote process exit|Socket recv failed|Broken pipe|Connection refused|failed to recv/i;
var ROUTINE_WARNING = /iommu|NUMA|libibverbs|ibv_(?:get_device_list|open_device)|[Pp]lugin|NET\/OFI|HSA_FORCE_FINE|No device found|deprecat|MSCCL|NVLS|Could not (?:find|open)|async event/;
var FATAL_WARNINGS = [
  [/\/dev\/shm|shared memory segment|posix_fallocate/, "NCCL could not create shared memory"],
  [/Got completion (?:from peer|with error)|Request completed with error/, "InfiniBand transfer failed"],
  [/Duplicate GPU detected/, "Two ranks on one GPU"],
  [/Failed to initialize any NET plugin|no socket interface found|network \w+ not found/, "NCCL found no network"],
  [/Call to ibv_(?:reg_mr|create_|modify_qp)/, "InfiniBand set-up failed"],
  [/Ipc\w+ failed|failed to open CUDA IPC handle|Cuda failure/, "GPU call failed inside NCCL"],
  [
    /socket\w+: .{0,80}(?:failed|wrong type|wrong magic)|Failed to execute operation|Message truncated|Connect to .{0,80}failed/,
    "NCCL could not connect to a peer"
  ]
];
var COLLECTIVE_ERRORS = [
  {
    triggers: ["Watchdog caught collective operation timeout"],
    match: /operation timeout(?:.{0,20}?(?:SeqNum=(?<sequence>\d+), )?OpType=(?<operation>\w+)(?:, NumelIn=(?<size>\d+))?)?/,
    lookUp: ({ operation }) => ({
      kind: "collective-timeout",
      what: operation ? `Collective \`${operation}\` timed out` : "Collective timed out"
    })
  },
  {
    kind: "collective-timeout",
    what: "Collective timed out",
    triggers: [
      "Timeout at NCCL work",
      "Heartbeat monitor timed out!",
      "watchdog got stuck for",
      "NCCL timeout in: ",
      "Work ran time out after",
      "milliseconds before timing out",
      "ms for recv operation to complete",
      "ms for send operation to complete"
    ]
  },
  {
    kind: "collective-timeout",
    what: "Collective timed out",
    fromPeer: true,
    triggers: ["dump signal due to a collective timeout"]
  },
  // XLA
  {
    kind: "collective-timeout",
    what: "Collective timed out",
    triggers: ["Termination timeout for `"],
    match: /seconds exceeded/
  },
  {
    triggers: ["NCCL WARN "],
    lookUp(_, line) {
      const fatal = FATAL_WARNINGS.find(([words]) => words.test(line));
      const fromPeer = PEER_HAS_GONE.test(line);
      if (fatal) return { kind: "collective-error", what: fatal[1], fromPeer };
      if (ROUTINE_WARNING.test(line)) return void 0;
      return { kind: "collective-error", what: "NCCL error", fromPeer, role: "aftermath" };
    }
  },
  {
    kind: "collective-error",
    what: "NCCL error",
    fromPeer: true,
    triggers: ["NCCL communicator was aborted", "retrieving ncclUniqueId", "NCCL error in: "]
  },
  {
    kind: "collective-error",
    what: "Ranks called different collectives",
    triggers: ["Detected mismatch between collectives"]
  },
  {
    kind: "collective-error",
    what: "Lost connection to a peer",
    role: "aftermath",
    fromPeer: true,
    triggers: ["Connection closed by peer", "Connection reset by peer", "failed to recv, got 0 bytes"],
    match: /gloo|TCPStore|c10d|pair\.cc/i
  }
];

// src/knowledge/errors/device-asserts.ts
var ASSERT = { kind: "gpu-assert", what: "Device-side assert", role: "report" };
var PLACE = regex`(?:${FILE_AND_LINE}: (?:(?<kernel>.{0,3000}?): )?)?`;
var CONDITION = /Assertion `(?<assertion>.{0,1000}?)(?:[`'] failed|$)/;
var DEVICE_ASSERTS = [
  {
    ...ASSERT,
    vendor: "nvidia",
    triggers: ["], thread: ["],
    match: regex`${PLACE}block: \[${BLOCK}\], thread: \[${THREAD}\],? ${CONDITION}`
  },
  {
    ...ASSERT,
    vendor: "amd",
    triggers: ["Device-side assertion `"],
    match: regex`${PLACE}Device-side assertion .(?<assertion>.{0,1000}?)' failed`
  },
  // SYCL
  {
    ...ASSERT,
    triggers: ["], local id: ["],
    match: regex`${PLACE}global id: \[[\d,]+\], local id: \[[\d,]+\] ${CONDITION}`
  },
  // XGBoost
  {
    ...ASSERT,
    triggers: ["Kernel error:"],
    match: /Kernel error:$/,
    near: { match: /^In: /, after: 2 },
    details: [
      { match: regex`In: ${FILE},\s+line: (?<line>\d+)`, after: 2 },
      { match: /(?<evidence>Expecting): (?<assertion>.+)/, after: 4 }
    ]
  },
  // CUDA.jl and AMDGPU.jl
  {
    kind: "gpu-assert",
    what: "Device-side exception",
    triggers: ["thrown during kernel execution", "ERROR: GPU Kernel Exception"],
    stack: "device"
  },
  // Checks that print the same on host and device. They explain a device fault, but do not prove one.
  {
    ...ASSERT,
    role: "aftermath",
    triggers: ["Kokkos::View ERROR", "View bounds error", "Kokkos contract violation"]
  },
  {
    ...ASSERT,
    role: "aftermath",
    triggers: [`' failed, file "`],
    match: /Assertion `(?<assertion>.{0,500}?)' failed, file "(?<file>[^"]+)", line (?<line>\d+)/
  }
];

// src/knowledge/errors/environment.ts
var kind = "gpu-environment";
var vendor2 = "nvidia";
var GPU_LIBRARY = /lib(?:cu(?:da|dart|blas|dnn|fft|rand|solver|sparse|pti|tensor|file)|nv(?:rtc|JitLink|ToolsExt|idia-ml|shmem|infer)|nccl\.|rccl\.|amdhip|hsa-runtime|roc(?:blas|m_smi|solver|sparse|fft|rand)|hip(?:blas|rtc|sparse|fft)|MIOpen|ze_loader)[\w.]{0,40}/;
var ENVIRONMENT_ERRORS = [
  {
    kind: "gpu-hardware",
    vendor: vendor2,
    what: "GPU is lost",
    triggers: ["Unable to determine the device handle for", "GPU is lost", "GPU requires reset"],
    details: [{ match: regex`GPU ?\d?:? ?(?=0000)${PCI_ADDRESS}` }]
  },
  {
    kind,
    what: "No GPU found",
    triggers: [
      "No CUDA GPUs are available",
      "No HIP GPUs are available",
      "no CUDA-capable device",
      "No devices were found",
      "No visible GPU devices",
      "only supported with GPUs, no GPUs found",
      "on a CUDA device but torch.cuda.is_available() is False",
      "No compatible CUDA device",
      "No accelerator device found",
      "RuntimeError: Failed to infer device type",
      "RuntimeError: 0 active drivers"
    ]
  },
  {
    kind,
    vendor: vendor2,
    what: "No NVIDIA driver",
    triggers: [
      "Found no NVIDIA driver",
      "couldn't communicate with the NVIDIA driver",
      "CUDA driver library cannot be found",
      "libcuda.so cannot found"
    ]
  },
  { kind, vendor: vendor2, what: "Driver and library versions differ", triggers: ["Driver/library version mismatch"] },
  { kind, vendor: vendor2, what: "NVML failed to start", triggers: ["Failed to initialize NVML"] },
  { kind, vendor: vendor2, what: "Driver too old for the runtime", triggers: ["NVIDIA driver on your system is too old"] },
  { kind, what: "GPU busy or unavailable", triggers: ["devices are busy or unavailable"] },
  {
    kind,
    what: "CUDA failed to start",
    triggers: [
      "CUDA driver initialization failed",
      "CUDA unknown error",
      "Unexpected error from cudaGetDeviceCount",
      "Error at driver init",
      "RuntimeError: Unable to initialize backend 'cuda'",
      "RuntimeError: Unable to initialize backend 'rocm'"
    ]
  },
  {
    kind,
    what: "CUDA used after fork",
    triggers: ["Cannot re-initialize CUDA in forked", "CUDA initialized before forking"]
  },
  { kind, what: "Built without GPU support", triggers: ["Torch not compiled with CUDA enabled"] },
  {
    kind,
    vendor: vendor2,
    what: "Container could not get the GPU",
    triggers: [
      "nvidia-container-cli: ",
      "could not select device driver",
      "unresolvable CDI devices",
      "invalid runtime name: nvidia"
    ],
    match: /nvidia-container-cli: [\w ]{0,30}error|device driver .{0,40}gpu|CDI devices|runtime name/
  },
  {
    kind,
    what: "GPU library not found",
    triggers: ["cannot open shared object file"],
    match: regex`${GPU_LIBRARY}: cannot open shared object file`
  },
  {
    kind,
    vendor: vendor2,
    what: "GPU library not found",
    triggers: [
      "Could not load library libcu",
      "Unable to load any of {libcudnn",
      "libdevice not found",
      "is not found or cannot be loaded"
    ],
    match: /libcu|libdevice/
  },
  {
    kind,
    what: "GPU library versions differ",
    triggers: ["undefined symbol: "],
    match: regex`undefined symbol: (?:_{0,2}nv[JrmA-Z]|nccl[A-Z]|cu(?:da|blas|dnn|sparse|pti)?[A-Z]|hip[A-Z]|hsa_)|${GPU_LIBRARY}: undefined symbol`
  },
  {
    kind,
    vendor: vendor2,
    what: "GPU library versions differ",
    triggers: ["Loaded runtime CuDNN library", "cuDNN version incompatibility", "compiled with different CUDA"]
  },
  {
    kind,
    vendor: vendor2,
    what: "No code for this GPU architecture",
    triggers: [
      "invalid value for --gpu-architecture",
      "is not defined for option 'gpu-name'",
      "Kokkos::Cuda::initialize ERROR",
      " to use NVIDIA Tesla GPU ",
      ", but was built for sm"
    ]
  },
  { kind, vendor: vendor2, what: "PTX too new for the driver", triggers: ["Unsupported .version"] },
  {
    kind,
    vendor: vendor2,
    what: "No code for this GPU architecture",
    tentative: true,
    triggers: ["is not compatible with the current PyTorch installation"]
  }
];

// src/knowledge/errors/hangs.ts
var HANG = { kind: "hang", what: "Hang", stack: "host" };
var TEST_TIMEOUT = { ...HANG, what: "Test timed out" };
var DEBUGGER_HANG = { kind: "debugger-hang", what: "Hang under the GPU debugger", stack: "host" };
var UNDER_GPU_DEBUGGER = { match: /\(cuda-gdb\)|^[>$+] .{0,40}(?:cuda-gdb|rocgdb) /, before: 120, after: 10 };
var WAITING_FOR_KERNEL = {
  match: /Synchronize|cudaMemcpy|hipMemcpy|focus to CUDA kernel|AMDGPU (?:Wave|Lane)/,
  after: 40
};
var HANGS = [
  { ...DEBUGGER_HANG, triggers: ["received signal SIGINT"], near: UNDER_GPU_DEBUGGER, notNear: WAITING_FOR_KERNEL },
  {
    ...DEBUGGER_HANG,
    triggers: ["Attaching to process"],
    near: { ...UNDER_GPU_DEBUGGER, after: 0 },
    notNear: { match: /^\((?:cuda-)?gdb\)|^#\d+ |ptrace: |detached\]/, after: 600 }
  },
  // Stopped by hand, or dumped on request, inside a kernel that has no exception.
  {
    kind: "gpu-hang",
    what: "Kernel still running",
    vendor: "nvidia",
    role: "symptom",
    triggers: ["focus to CUDA kernel", "focus set to CUDA kernel"],
    near: { match: /signal SIGINT|Opening GPU coredump/, before: 12 },
    notNear: { match: /Exception|EXCEPTION|Assertion|SIGTRAP|exception was triggered/, before: 12, after: 12 },
    stack: "device"
  },
  { ...HANG, triggers: ["received signal SIGINT"], near: { match: /^#\d+ /, after: 40 } },
  // pytest-timeout, by either method, and faulthandler's own timer
  { ...TEST_TIMEOUT, triggers: ["+++ Timeout +++"] },
  {
    ...TEST_TIMEOUT,
    triggers: ["Failed: Timeout"],
    match: /Failed: Timeout \(?>[\d.]+s/,
    stack: "traceback",
    // A long traceback shows its innermost frame as a listing.
    details: [{ match: /^ {4}(?:async )?def (?<function>\w+)\(/, before: 100 }]
  },
  { ...TEST_TIMEOUT, triggers: ["Timeout ("], match: /Timeout \(\d+:\d\d:\d\d[.\d]*\)!/ },
  // ctest, Bazel, Meson, nextest, lit, Go and PyTorch's multi-process tests
  { ...TEST_TIMEOUT, role: "symptom", triggers: ["***Timeout"] },
  { ...TEST_TIMEOUT, role: "symptom", triggers: ["(Timeout)"], match: /^\s*\d+ - .+ \(Timeout\)/ },
  {
    ...TEST_TIMEOUT,
    role: "symptom",
    triggers: ["TIMEOUT"],
    match: /^(?<test>\/\/\S+) +TIMEOUT in |^TIMEOUT: |^\s*TIMEOUT \[ *[\d.]+s\]|^ *\d+\/\d+ .{1,200} TIMEOUT +[\d.]+s/
  },
  {
    ...TEST_TIMEOUT,
    triggers: [
      "panic: test timed out after",
      "-- Test timed out at ",
      "terminated or timed out after",
      "Timing out after "
    ],
    match: /test timed out|Test timed out|timed out after \d|seconds and killing/
  },
  // Watchdogs in the program or the script
  {
    ...HANG,
    triggers: [
      "Watchdog timeout (self",
      "no progress for ",
      "Too long with no output",
      "No output has been received in"
    ],
    match: /timeout \(self(?!.*soft=True)|[Nn]o progress for \d|[Nn]o output/
  },
  // Deadlines of GitHub Actions, Slurm, GitLab, Jenkins and timeout(1)
  { ...HANG, role: "symptom", deadline: true, triggers: ["The operation was canceled"] },
  {
    ...HANG,
    role: "symptom",
    deadline: true,
    triggers: [
      "has exceeded the maximum execution time",
      "has timed out after",
      "DUE TO TIME LIMIT",
      "execution took longer than",
      "Timeout has been exceeded",
      "exit code 124",
      ", returning 124",
      "exited with status 124"
    ]
  }
];

// src/knowledge/signals.ts
var SIGNALS2 = [
  {
    name: "SIGSEGV",
    number: 11,
    words: ["Segmentation fault", "SegFault", "Segmentation violation", "access violation"]
  },
  { name: "SIGABRT", number: 6, words: ["Abort", "IOT instruction"] },
  { name: "SIGBUS", number: 7, words: ["Bus error"] },
  { name: "SIGILL", number: 4, words: ["Illegal instruction", "Illegal"] },
  { name: "SIGFPE", number: 8, words: ["Floating point exception", "Floating-point exception", "Numerical"] },
  { name: "SIGTRAP", number: 5, words: ["Trace/breakpoint trap"] }
];
function crashSignal(text) {
  const lowered = text.toLowerCase();
  return SIGNALS2.find(
    ({ name, number, words }) => text === name || text === String(number) || words.some((word) => lowered.includes(word.toLowerCase()))
  );
}

// src/knowledge/errors/host.ts
var kind2 = "host-crash";
var ABORT = { kind: kind2, signal: "SIGABRT", stack: "host" };
function crashBy({ signal = "" }) {
  const found = crashSignal(signal);
  return found && {
    kind: kind2,
    what: found.words[0],
    signal: found.name,
    role: found.name === "SIGABRT" ? "symptom" : "error"
  };
}
var handler = (triggers, match) => ({
  triggers,
  match,
  lookUp: crashBy,
  stack: "host",
  details: [
    { match: regex`(?:Failing at address:|at address|SIGSEGV \(@) ?${ADDRESS}`, after: 3 },
    { match: /(?<evidence>Signal code): [A-Z]/, after: 1 }
  ]
});
var HOST_ERRORS = [
  {
    triggers: ["Sanitizer: "],
    match: /(?:==(?<pid>\d+)==)?ERROR: (?:HW)?(?:Address|Memory|Thread|UndefinedBehavior)Sanitizer: (?:attempting )?(?<error>[\w-]+)/,
    lookUp: ({ error }) => ({ kind: kind2, what: `Sanitizer report of \`${error}\``, role: "report" }),
    stack: "host"
  },
  {
    ...ABORT,
    what: "Heap corruption",
    triggers: [
      "double free",
      "free(): ",
      "malloc(): ",
      "realloc(): ",
      "munmap_chunk(): ",
      "malloc_consolidate(): ",
      "corrupted size vs",
      "corrupted double-linked",
      "*** glibc detected",
      "tcache_thread_shutdown(): "
    ],
    match: /double free or corruption|(?:free|alloc|chunk|consolidate|shutdown)\(\): (?:invalid|corrupt|double|unaligned|unsorted|small|large|mismatch|memory corr|too many)|corrupted (?:size|double)|glibc detected/
  },
  { ...ABORT, what: "Buffer overflow", triggers: ["*** stack smashing detected", "*** buffer overflow detected"] },
  {
    kind: "teardown-crash",
    what: "Fatal Python error",
    triggers: ["Fatal Python error: "],
    near: { match: /Python runtime state: finalizing|at interpreter shutdown/, after: 2 },
    stack: "host"
  },
  handler(
    ["Fatal Python error: ", "Windows fatal exception: "],
    /(?:Python error|fatal exception): (?<signal>.{0,80})/
  ),
  { ...ABORT, what: "Fatal Python error", triggers: ["Fatal Python error: "], match: /Fatal Python error: \w+: / },
  // gdb, gfortran, valgrind
  handler(
    ["received signal SIG", "terminated with signal SIG"],
    /(?:Program|Thread .{1,80}) (?:received|terminated with) signal (?<signal>SIG[A-Z]+)/
  ),
  handler(["default action of signal"], /Process terminating with default action of signal (?<signal>\d+)/),
  // Open MPI, UCX, MVAPICH, PETSc, Intel Fortran, Julia, the JVM and Go
  handler(["Signal: "], /(?:^|\] )Signal: [\w -]{1,30} \((?<signal>\d+)\)/),
  handler(
    ["Caught signal ", "Received signal "],
    /(?:\[[\w.-]+:(?<pid>\d+) ?:\d+:\d+\] )?(?:[Cc]aught|Received) signal (?:number )?(?<signal>\d+|SIG[A-Z]+)\b/
  ),
  handler(["Caught error: "], /Caught error: .{1,40} \(signal (?<signal>\d+)\)/),
  handler(["forrtl: severe"], /forrtl: severe \(\d+\): (?<signal>SIG[A-Z]+)/),
  handler(
    ["): Segmentation fault", "): Aborted", "): Bus error", "): Illegal instruction"],
    /(?:^|[\]\s])signal \(?(?<signal>\d+)[\d. (-]{0,8}\): /
  ),
  handler([") at pc=0x"], /# +(?<signal>SIG[A-Z]+) \(0x\w+\) at pc=\w+, pid=(?<pid>\d+)/),
  handler(["SIGSEGV: segmentation violation"], /^(?<signal>SIGSEGV): /),
  // glog, Abseil, Paddle, TVM and MXNet
  handler(["*** SIG", "*** Received signal"], /\*\*\* (?<signal>SIG[A-Z]+) .{0,60}?received(?: by PID (?<pid>\d+))?/),
  handler(["is detected by the operating system"], /`(?<signal>[\w ]+)` is detected/),
  handler(["Segfault encountered", "SIGSEGV encountered"], /(?<signal>Segfault|SIGSEGV) encountered/),
  // Catch2, doctest, Boost.Test and gtest on Windows
  handler(["SIGSEGV - ", "SIGABRT - ", "SIGILL - ", "SIGFPE - "], /(?:^\s*|CRASHED: )(?<signal>SIG[A-Z]+) - /),
  handler(["memory access violation at address"], /(?<signal>access violation)/),
  { kind: kind2, what: "Segmentation fault", signal: "SIGSEGV", triggers: ["SEH exception with code 0xc0000005"] },
  { kind: kind2, what: "Stack overflow", signal: "SIGABRT", triggers: ["has overflowed its stack"] },
  {
    ...ABORT,
    what: "Failed assertion",
    triggers: ["' failed."],
    // glibc's form closes with an apostrophe, the device's with a backtick.
    match: regex`${FILE_AND_LINE}: .{0,3000}?Assertion [\x60'](?<assertion>.{1,1000})' failed\.`
  },
  {
    ...ABORT,
    what: "Uncaught C++ exception",
    triggers: [
      "terminate called ",
      "terminating due to uncaught",
      "terminating with uncaught",
      "pure virtual method called"
    ],
    introduces: true,
    details: [{ match: /(?<evidence>what\(\)):/, after: 2 }]
  },
  // The reason for an abort that follows: glog's, XLA's and ggml's checks.
  { ...ABORT, what: "Failed check", role: "aftermath", triggers: ["Check failed: ", "GGML_ASSERT"] },
  // A handler of the program's own, known by the stack that it prints.
  {
    ...handler(
      ["SIGSEGV", "SIGABRT", "signal 11", "signal: 11", "Segfault", "Segmentation fault"],
      /(?<signal>SIGSEGV|SIGABRT|(?<=[Ss]ignal:? )11\b|Segfault|Segmentation fault)/
    ),
    near: { match: /\[0x[0-9a-f]+\]|^\s*(?:#\d+|\d+#) |See Backtrace/, after: 4 }
  }
];

// src/knowledge/errors/intel.ts
var vendor3 = "intel";
var INTEL_ERRORS = [
  {
    vendor: vendor3,
    kind: "gpu-memory-fault",
    what: "GPU page fault",
    triggers: ["Segmentation fault from GPU", "Unexpected page fault from GPU"],
    match: regex`fault from GPU(?: at ${ADDRESS})?`
  },
  { vendor: vendor3, kind: "gpu-out-of-memory", what: "Out of GPU memory", triggers: ["XPU out of memory"] },
  { kind: "gpu-environment", what: "No GPU found", triggers: ["No device of requested type"] },
  { vendor: vendor3, kind: "host-crash", what: "Abort", signal: "SIGABRT", role: "symptom", triggers: ["Abort was called at"] }
];

// src/knowledge/errors/kernel-log.ts
var GRAPHICS_EXCEPTION = 13;
function xidMeaning(code, text) {
  const xid = XIDS.get(code);
  if (!xid) return void 0;
  const { kind: kind5, what } = xid;
  if (!kind5 || /Nonfatal/.test(text)) return { kind: "gpu-launch-failure", what, vendor: "nvidia", role: "aftermath" };
  if (code !== GRAPHICS_EXCEPTION) return { kind: kind5, what, vendor: "nvidia" };
  return { kind: "gpu-launch-failure", what, ...deviceFaultCalled(text), vendor: "nvidia" };
}
var AMD_DEVICE = { match: regex`amdgpu ${PCI_ADDRESS}` };
var AMD_PROCESS = { match: /[Pp]rocess .{0,40}?pid (?<pid>\d+)/, after: 2 };
var PATTERNS = [
  {
    triggers: ["NVRM: Xid ("],
    match: regex`NVRM: Xid \((?:PCI:)?${PCI_ADDRESS}[^)]{0,40}\): (?<xid>\d+),(?: pid='?(?<pid>\d+))?(?:.{0,60}?name=(?<program>[^,]*),)?(?<text>.*)`,
    lookUp: ({ xid, text = "" }) => xidMeaning(Number(xid), text)
  },
  {
    kind: "gpu-hardware",
    vendor: "nvidia",
    what: "GPU fell off the bus",
    triggers: ["fallen off the bus"],
    details: [{ match: PCI_ADDRESS }]
  },
  {
    kind: "gpu-hardware",
    vendor: "nvidia",
    what: "GPU failed to initialise",
    role: "symptom",
    triggers: ["RmInitAdapter failed"],
    details: [{ match: PCI_ADDRESS }]
  },
  {
    kind: "gpu-hardware",
    vendor: "nvidia",
    what: "NVSwitch error",
    triggers: ["SXid (PCI:"],
    match: /SXid \(PCI:[\w:.]+\): \d+, Fatal/
  },
  {
    kind: "gpu-environment",
    vendor: "nvidia",
    what: "Driver and library versions differ",
    triggers: ["NVRM: API mismatch"]
  },
  {
    kind: "gpu-environment",
    vendor: "nvidia",
    what: "Driver does not support this GPU",
    triggers: ["installed in this system is not supported by"]
  },
  {
    kind: "gpu-memory-fault",
    vendor: "amd",
    what: "GPU page fault",
    triggers: ["page fault (src_id", "GPU fault detected: "],
    details: [AMD_PROCESS, { match: regex`in page starting at address ${ADDRESS}`, after: 3 }]
  },
  {
    kind: "gpu-hardware",
    vendor: "amd",
    what: "Uncorrectable hardware error",
    triggers: ["uncorrectable hardware error", "poison consumption", "poison is consumed"],
    match: /(?<!\b0 |\b0 new |no )uncorrectable hardware error|amdgpu.*poison/,
    details: [AMD_DEVICE]
  },
  {
    kind: "gpu-hardware",
    vendor: "amd",
    what: "GPU is lost",
    triggers: ["device lost from bus"],
    details: [AMD_DEVICE]
  },
  {
    kind: "gpu-hang",
    vendor: "amd",
    what: "GPU hang",
    triggers: [
      "timeout, signaled seq",
      "timeout, but soft recovered",
      "queue preemption time out",
      "Queue preemption failed",
      "qcm fence wait loop timeout",
      "MES failed to respond"
    ],
    details: [AMD_PROCESS]
  },
  {
    kind: "gpu-illegal-instruction",
    vendor: "amd",
    what: "Illegal command",
    triggers: ["Illegal opcode in command stream", "Illegal instruction in command stream"]
  },
  { kind: "gpu-hang", vendor: "intel", what: "GPU hang", triggers: ["GPU HANG: ecode"] },
  {
    kind: "host-out-of-memory",
    what: "Killed for lack of host memory",
    triggers: ["ut of memory: Kill", "oom-kill:constraint"],
    match: /Kill(?:ed)? process (?<pid>\d+)(?: \((?<program>[^)]+)\))?|oom-kill:constraint/,
    details: [{ match: /,task=(?<program>[^,]+),pid=(?<pid>\d+)/ }]
  },
  {
    kind: "host-crash",
    what: "Segmentation fault",
    signal: "SIGSEGV",
    role: "symptom",
    triggers: [": segfault at "],
    match: /\[(?<pid>\d+)\]: segfault at \w+ ip /,
    stack: "host"
  }
];
var KERNEL_LOG_ERRORS = PATTERNS.map((pattern) => ({ ...pattern, kernelLog: true }));

// src/knowledge/errors/libraries.ts
var kind3 = "gpu-library-error";
var LIBRARY_ERRORS = [
  {
    kind: kind3,
    vendor: "nvidia",
    what: "cuBLAS error",
    triggers: [
      "cublas runtime error",
      "cuBLAS error",
      "cublasLt ran into an error",
      "failed to create cublas handle",
      "failed to run cuBLAS routine",
      "CUBLAS failure"
    ]
  },
  { kind: kind3, what: "BLAS call failed", triggers: [" launch failed"], match: /Blas \w{1,20} launch failed/ },
  {
    kind: kind3,
    vendor: "nvidia",
    what: "cuDNN error",
    triggers: [
      "cuDNN error",
      "cuDNN Frontend error",
      "CUDNN failure",
      "CUDNN_FE failure",
      "cuDNN launch failure",
      "Could not create cudnn handle",
      "Unable to find a valid cuDNN algorithm",
      "unable to find an engine to execute this computation",
      "Failed to get convolution algorithm"
    ]
  },
  {
    kind: kind3,
    what: "DNN library failed to start",
    triggers: ["DNN library initialization failed", "DNN library is not found"]
  },
  { kind: kind3, vendor: "nvidia", what: "CUTLASS error", triggers: ["cutlass error"], match: /cutlass error: \w/i },
  {
    kind: kind3,
    vendor: "nvidia",
    what: "TensorRT error",
    triggers: ["Error Code 1: "],
    match: /Error Code 1: (?:Cu|Cask|Myelin)/
  },
  { kind: kind3, what: "GPU library call failed", triggers: ["custom call 'xla.gpu."], match: /custom call '[\w.]+' failed/ },
  { kind: kind3, what: "SYCL error", triggers: ["Native API failed"] },
  {
    kind: kind3,
    vendor: "nvidia",
    what: "OpenACC data not on the GPU",
    triggers: ["PRESENT clause was not found", "clause is partially present on"]
  },
  { kind: "gpu-launch-failure", what: "Device lost", triggers: ["VK_ERROR_DEVICE_LOST", "ErrorDeviceLost"] },
  // ggml prints this before the status, which may then be lost.
  {
    kind: "gpu-launch-failure",
    what: "GPU error",
    role: "aftermath",
    triggers: [": CUDA error", ": ROCm error"],
    match: /:\d+: (?:CUDA|ROCm) error$/
  }
];

// src/knowledge/errors/nvidia-tools.ts
var REPORT = { vendor: "nvidia", role: "report" };
var SANITIZER_FINDINGS = [
  [/Race reported|hazard detected/, "Shared memory race"],
  [/^Uninitiali[sz]ed|^Host API (?:uninitialized )?memory access error/, "Read of uninitialised memory"],
  [/^Barrier error|^Warpgroup/, "Invalid use of a barrier"],
  [/^Leaked [\d,]+ bytes/, "Device memory leak"],
  [/^Unused memory in/, "Unused device memory"]
];
function sanitizerReport(title) {
  const finding = SANITIZER_FINDINGS.find(([words]) => words.test(title));
  if (finding) return { ...REPORT, kind: "gpu-sanitizer", what: finding[1] };
  const access = /^Invalid __(\w+)__ (read|write|atomic)/.exec(title);
  if (access) return { ...REPORT, kind: "gpu-memory-fault", what: `Invalid ${access[1]} ${access[2]}` };
  if (/^(?:Malloc\/Free error|Use-(?:after-free|before-alloc)|Potentially invalid)/.test(title)) {
    return { ...REPORT, kind: "gpu-memory-fault", what: "Use of memory that is not allocated" };
  }
  if (/^(?:ERROR|RACECHECK) SUMMARY: [1-9]/.test(title)) {
    return { kind: "gpu-sanitizer", what: "compute-sanitizer error", vendor: "nvidia", role: "symptom" };
  }
  const exception2 = /^[A-Za-z/ -]{1,60}$/.test(title) ? deviceFaultCalled(title) : void 0;
  return exception2 && { ...exception2, ...REPORT };
}
var FOCUS = {
  match: regex`focus (?:set )?to CUDA kernel \d+, grid \d+,(?: cluster \([\d,]+\),)? block \(${BLOCK}\), thread \(${THREAD}\)`,
  before: 8,
  after: 12
};
var TRIGGERED_AT = /exception was triggered at PC (?<pc>0x[0-9a-f]+)/;
var DEBUGGER_DETAILS = [
  FOCUS,
  // The row of `info cuda kernels` that is in focus
  { match: /^\* +\d+ +\S+ +\d+ +\d+ +Active +0x\w+ +\([\d,]+\) +\([\d,]+\) (?<kernel>.+?)\(.*/, after: 60 },
  { match: regex`${TRIGGERED_AT}.*? \(${FILE_AND_LINE}[ )]`, before: 4, after: 3 },
  { match: TRIGGERED_AT, before: 4, after: 3 }
];
var DUMP_FINISHED = { match: /coredump: (?:Writing done|All done)/, after: 5e3 };
var NVIDIA_TOOLS = [
  {
    triggers: ["========= "],
    match: /(?<!=)={9} (?<title>[A-Z].*)(?<!=)$/,
    lookUp: ({ title = "" }) => sanitizerReport(title),
    stack: "device",
    despiteTests: true,
    details: [
      { match: regex`by thread \(${THREAD}\) in block \(${BLOCK}\)`, after: 3 },
      { match: regex`={9} +(?<evidence>Address) ${ADDRESS} is`, after: 4 }
    ]
  },
  {
    triggers: ["CUDA Exception: ", "signal CUDA_EXCEPTION_"],
    match: /(?:CUDA Exception: |signal CUDA_EXCEPTION_\d+, )(?<name>(?:Warp|Lane|Device|Cluster) .*)/,
    lookUp: ({ name = "" }) => ({
      kind: "gpu-launch-failure",
      what: "GPU exception",
      ...deviceFaultCalled(name),
      ...REPORT
    }),
    stack: "device",
    details: DEBUGGER_DETAILS
  },
  {
    ...REPORT,
    kind: "gpu-assert",
    what: "Device-side assert",
    triggers: ["Assertion failed."],
    match: /^Assertion failed\.$/,
    near: { match: TRIGGERED_AT, after: 2 },
    stack: "device",
    details: DEBUGGER_DETAILS
  },
  {
    ...REPORT,
    kind: "gpu-assert",
    what: "Device trap",
    triggers: ["signal SIGTRAP"],
    near: FOCUS,
    stack: "device",
    details: [FOCUS]
  },
  {
    triggers: ["coredump: Detected an exception"],
    match: /exception of type \w+ \((?<code>\d+)\)/,
    lookUp({ code }) {
      const { kind: kind5, what } = deviceException(Number(code));
      return { kind: kind5, what, ...REPORT };
    },
    stack: "device",
    details: [{ match: /coredump: +- PC (?<pc>0x[0-9a-f]+)/, after: 12 }]
  },
  {
    kind: "core-truncated",
    what: "GPU core dump cut short",
    vendor: "nvidia",
    triggers: ["coredump: Writing ELF file", "coredump: Writing out global memory"],
    notNear: DUMP_FINISHED,
    details: [{ match: /Writing out global memory \((?<size>[1-9]\d*) bytes/, after: 10 }],
    note: ({ size }) => size && `The driver had ${formatBytes(Number(size))} of device memory to write.`
  },
  {
    kind: "core-truncated",
    what: "GPU core dump cut short",
    vendor: "nvidia",
    role: "symptom",
    triggers: ["coredump: Starting GPU", "coredump: Device "],
    notNear: DUMP_FINISHED
  },
  // All that the driver says unless it is asked to show its progress
  {
    kind: "gpu-launch-failure",
    what: "GPU fault",
    vendor: "nvidia",
    role: "symptom",
    triggers: ["Starting GPU coredump generation, set"]
  },
  {
    kind: "core-truncated",
    what: "Unreadable GPU core dump",
    vendor: "nvidia",
    triggers: ["Failed to read core file"]
  }
];

// src/knowledge/errors/pasted-stacks.ts
var CRASH = { kind: "host-crash", what: "Crash", role: "symptom", stack: "host" };
var HANG2 = { kind: "hang", what: "Hang", role: "symptom", stack: "host" };
var HAS_A_REASON = {
  match: /signal (?:SIG|CUDA_)|^Fatal |[Bb]reakpoint|Catchpoint|Sanitizer|leak of|_abort|print_backtrace|Exception|[Ee]rror|focus/,
  before: 120
};
var SIGNS_OF_WAITING = {
  match: /Synchronize|_wait|sched_yield|futex|clock_gettime|nanosleep|\bpoll\b|ioctl|rwlock|_lock\b|Attaching to|detached\]/,
  before: 20,
  after: 20
};
var IN_DRIVER = {
  triggers: [
    "/libcuda.so",
    "/libamdhip64",
    "/libhsa-runtime",
    "/libnccl.so",
    "/librccl.so",
    "Synchronize (",
    "Synchronize()"
  ],
  match: /^#\d+ +0x\w+ in .{1,500}(?: from \S+$|Synchronize ?\()/,
  notNear: HAS_A_REASON
};
var PASTED_STACKS = [
  {
    ...CRASH,
    triggers: ["==== backtrace", "*** Process received signal ***", "Stack dump:"],
    match: /backtrace.{0,30}====$|signal \*\*\*|^Stack dump:$/
  },
  {
    ...CRASH,
    triggers: ["__cxa_finalize", "__run_exit_handlers", "<signal handler called>"],
    match: /\((?:__cxa_finalize|__run_exit_handlers)\+0x\w+\) ?\[0x|^#\d+ +(?:0x\w+ in )?(?:__cxa_finalize \(|__run_exit_handlers \(|<signal handler)/,
    notNear: { match: /leak of|Sanitizer|SIGINT|Attaching to/, before: 60 }
  },
  // Nobody runs py-spy on a process that is getting on.
  {
    ...HANG2,
    triggers: ["(active)", "(active+gil)", " (idle)"],
    match: /^Thread (?:0x)?\w+ \((?:active|idle)[+\w]*\)(?::|$)/
  },
  { ...HANG2, ...IN_DRIVER, near: SIGNS_OF_WAITING }
];

// src/knowledge/errors/memory-figures.ts
var SIZE = String.raw`[\d.]+ (?:bytes|[KMGT]iB)`;
var UNITS = ["bytes", "KiB", "MiB", "GiB", "TiB"];
var ASKED = new RegExp(`Tried to allocate (${SIZE})`);
var FREE = new RegExp(`(${SIZE}) (?:is )?free`);
var OWN = new RegExp(`this process has (${SIZE})`);
var HELD_BY_PROCESS = new RegExp(String.raw`Process \d+ has (${SIZE})`, "g");
function bytesOf(size) {
  const [amount, unit = ""] = size.split(" ");
  return Number(amount) * 1024 ** UNITS.indexOf(unit);
}
function memoryFigures(line) {
  const [asked, free, own] = [ASKED, FREE, OWN].map((pattern) => pattern.exec(line)?.[1]);
  if (!asked || !free) return void 0;
  const [largest] = [...line.matchAll(HELD_BY_PROCESS)].map(([, size = ""]) => size).sort((a, b) => bytesOf(b) - bytesOf(a));
  const hasNeighbour = own && largest && bytesOf(largest) > bytesOf(own);
  return `It asked for ${asked} with ${free} free.${hasNeighbour ? ` Another process holds ${largest} of the card, and this one only ${own}.` : ""}`;
}

// src/knowledge/errors/resources.ts
var GPU_MEMORY = { kind: "gpu-out-of-memory", what: "Out of GPU memory" };
var HOST_MEMORY = { kind: "host-out-of-memory", what: "Out of host memory" };
var SHARED_MEMORY = { kind: "gpu-launch-config", what: "Too much shared memory requested" };
var RESOURCE_ERRORS = [
  {
    ...SHARED_MEMORY,
    triggers: [
      "out of resource: ",
      "Shared memory size limit exceeded",
      "Failed to set the allowed dynamic shared memory size"
    ]
  },
  {
    kind: "gpu-launch-config",
    what: "Invalid launch configuration",
    triggers: [
      "could not find a valid team size",
      "requested too large team size",
      "> insufficient shared memory",
      "Number of threads per block exceeds kernel limit",
      "Exceeded the number of registers available on the hardware"
    ]
  },
  { ...GPU_MEMORY, triggers: ["CUDA out of memory", "HIP out of memory"], note: (_, line) => memoryFigures(line) },
  // XLA and TensorFlow
  {
    ...GPU_MEMORY,
    triggers: ["Out of memory while trying to allocate", "Failed to allocate request for"],
    notNear: { match: /\bhbm\b|TPU/ }
  },
  {
    ...GPU_MEMORY,
    triggers: ["OOM when allocating tensor"],
    match: /OOM when allocating tensor(?! with .{0,200}device:CPU)/
  },
  {
    ...GPU_MEMORY,
    tentative: true,
    triggers: ["ran out of memory trying to allocate", "memory mapping failed with OOM"]
  },
  // CuPy, RMM, CUDA.jl, Paddle, Warp, OpenACC, TensorRT, Vulkan, ggml
  {
    ...GPU_MEMORY,
    triggers: [
      "OutOfMemoryError: Out of memory allocating",
      "bad_alloc: out_of_memory",
      "Maximum pool size exceeded",
      "Out of GPU memory",
      "Out of memory error on GPU",
      "bytes of device memory",
      "Error Code 2: OutOfMemory",
      "ErrorOutOfDeviceMemory",
      "VK_ERROR_OUT_OF_DEVICE_MEMORY"
    ],
    match: /^(?!.*bytes of device memory)|Out of memory allocating/
  },
  {
    ...GPU_MEMORY,
    triggers: ["failed to allocate", "unable to allocate"],
    match: /(?:[Ff]ailed|nable) to allocate (?:(?:CUDA|ROCm|SYCL)\d+ buffer|\d+ bytes on device '(?:cuda|hip))/
  },
  // Kokkos
  {
    ...GPU_MEMORY,
    triggers: ["failed to allocate"],
    match: /Kokkos.{0,20}(?:Cuda|HIP|SYCL)\w* memory space failed to allocate|Kokkos failed to allocate memory for label .{0,200}(?:Cuda|HIP)/
  },
  { ...GPU_MEMORY, vendor: "nvidia", triggers: ["cublas handle: the resource allocation failed"] },
  // ONNX Runtime's arena
  { ...GPU_MEMORY, triggers: ["Failed to allocate memory for requested buffer"] },
  // vLLM's check at start-up
  { ...GPU_MEMORY, triggers: ["less than desired GPU memory utilization", "No available memory for the cache blocks"] },
  {
    ...HOST_MEMORY,
    triggers: ["std::bad_alloc", "St9bad_alloc"],
    match: /(?:'|what\(\): +|Error: |error: |"|exception:? )(?:std::|St9)bad_alloc/
  },
  { ...HOST_MEMORY, triggers: ["MemoryError"], match: /^(?:E +)?(?:numpy[\w.]*\._Array)?MemoryError(?::|$)/ },
  {
    ...HOST_MEMORY,
    triggers: [
      "DefaultCPUAllocator: can't allocate memory",
      "DefaultCPUAllocator: not enough memory",
      "virtual memory exhausted",
      "LLVM ERROR: out of memory",
      "cc1plus: out of memory",
      "[Errno 12] Cannot allocate memory",
      "java.lang.OutOfMemoryError: Java heap"
    ]
  },
  { ...HOST_MEMORY, tentative: true, triggers: [": Cannot allocate memory"] },
  { ...HOST_MEMORY, triggers: ["memory allocation of "], match: /memory allocation of \d+ bytes failed/ },
  {
    ...HOST_MEMORY,
    what: "Killed for lack of host memory",
    triggers: ["killed due to memory pressure", "node running low on memory"]
  },
  // Slurm, Kubernetes, Docker, systemd, LSF and PBS
  {
    ...HOST_MEMORY,
    what: "Killed for lack of host memory",
    triggers: [
      "oom_kill ",
      "oom-kill event",
      ": Out Of Memory",
      "Exceeded job memory limit",
      "OOMKilled",
      "result 'oom-kill'",
      "TERM_MEMLIMIT",
      "PBS: job killed: mem"
    ],
    match: /^oom_kill [1-9]|Detected [1-9]\d* oom.kill|task (?<rank>\d+): Out Of Memory|tasks [\d,-]+: Out Of Memory|job memory limit|OOMKilled(?!"?[:=] ?false)(?![}\w])|'oom-kill'|TERM_MEMLIMIT|killed: mem/
  },
  // Nobody but the OOM killer sends SIGKILL to one compiler or one data loader.
  {
    ...HOST_MEMORY,
    what: "Killed for lack of host memory",
    triggers: ["died due to signal 9", "Killed signal terminated program", "is killed by signal: Killed"]
  }
];
var REFUSED_KERNEL = /Failed to launch (?:CUDA|ROCm) kernel: (\w+)/;

// src/knowledge/statuses/cuda-messages.ts
var CUDA_MESSAGES = {
  1: "invalid argument",
  2: "out of memory",
  3: "initialization error",
  4: "driver shutting down",
  5: "profiler disabled while using external profiling tool",
  6: "profiler not initialized: call cudaProfilerInitialize()",
  7: "profiler already started",
  8: "profiler already stopped",
  9: "invalid configuration argument",
  12: "invalid pitch argument",
  13: "invalid device symbol",
  16: "invalid host pointer",
  17: "invalid device pointer",
  18: "invalid texture reference",
  19: "texture is not bound to a pointer",
  20: "invalid channel descriptor",
  21: "invalid copy direction for memcpy",
  22: "invalid address of constant",
  23: "fetch from texture failed",
  24: "cannot fetch from a texture that is not bound",
  25: "incorrect use of __syncthreads()",
  26: "linear filtering not supported for non-float type",
  27: "read as normalized float not supported for data type",
  28: "device emulation mode and device execution mode cannot be mixed",
  31: "feature not yet implemented",
  32: "memory size or pointer value too large to fit in 32 bit",
  34: "CUDA driver is a stub library",
  35: "CUDA driver version is insufficient for CUDA runtime version",
  36: "API call is not supported in the installed CUDA driver",
  37: "invalid surface reference",
  43: "duplicate global variable looked up by string name",
  44: "duplicate texture looked up by string name",
  45: "duplicate surface looked up by string name",
  46: "CUDA-capable device(s) is/are busy or unavailable",
  49: "incompatible driver context",
  52: "__global__ function call is not configured",
  53: "unspecified launch failure in prior launch",
  65: "launch would exceed maximum depth of nested launches",
  66: "launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)",
  67: "launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)",
  68: "cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth",
  69: "launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount",
  98: "invalid device function",
  100: "no CUDA-capable device is detected",
  101: "invalid device ordinal",
  102: "device doesn't have valid Grid license",
  103: "integrity checks failed",
  127: "startup failure in cuda runtime",
  200: "device kernel image is invalid",
  201: "invalid device context",
  205: "mapping of buffer object failed",
  206: "unmapping of buffer object failed",
  207: "array is mapped",
  208: "resource already mapped",
  209: "no kernel image is available for execution on the device",
  210: "resource already acquired",
  211: "resource not mapped",
  212: "resource not mapped as array",
  213: "resource not mapped as pointer",
  214: "uncorrectable ECC error encountered",
  215: "limit is not supported on this architecture",
  216: "exclusive-thread device already in use by a different thread",
  217: "peer access is not supported between these two devices",
  218: "a PTX JIT compilation failed",
  219: "invalid OpenGL or DirectX context",
  220: "uncorrectable NVLink error detected during the execution",
  221: "PTX JIT compiler library not found",
  222: "the provided PTX was compiled with an unsupported toolchain",
  223: "PTX JIT compilation was disabled",
  224: "the provided execution affinity is not supported",
  225: "the provided PTX contains unsupported call to cudaDeviceSynchronize",
  226: "Invalid access of peer GPU memory over nvlink or a hardware error",
  300: "device kernel image is invalid",
  301: "file not found",
  302: "shared object symbol not found",
  303: "shared object initialization failed",
  304: "OS call failed or operation not supported on this OS",
  400: "invalid resource handle",
  401: "the operation cannot be performed in the present state",
  402: "attempted introspection would be semantically lossy",
  500: "named symbol not found",
  600: "device not ready",
  700: "an illegal memory access was encountered",
  701: "too many resources requested for launch",
  702: "the launch timed out and was terminated",
  703: "launch uses incompatible texturing mode",
  704: "peer access is already enabled",
  705: "peer access has not been enabled",
  708: "cannot set while device is active in this process",
  709: "context is destroyed",
  710: "device-side assert triggered",
  711: "peer mapping resources exhausted",
  712: "part or all of the requested memory range is already mapped",
  713: "pointer does not correspond to a registered memory region",
  714: "hardware stack error",
  715: "an illegal instruction was encountered",
  716: "misaligned address",
  717: "operation not supported on global/shared address space",
  718: "invalid program counter",
  719: "unspecified launch failure",
  720: "too many blocks in cooperative launch",
  721: "tensor memory not completely freed",
  800: "operation not permitted",
  801: "operation not supported",
  802: "system not yet initialized",
  803: "system has unsupported display driver / cuda driver combination",
  804: "forward compatibility was attempted on non supported HW",
  805: "MPS client failed to connect to the MPS control daemon or the MPS server",
  806: "the remote procedural call between the MPS server and the MPS client failed",
  807: "MPS server is not ready to accept new MPS client requests",
  808: "the hardware resources required to create MPS client have been exhausted",
  809: "the hardware resources required to support device connections have been exhausted",
  810: "the MPS client has been terminated by the server",
  811: "is using CUDA Dynamic Parallelism, but the current configuration, like MPS, does not support it",
  812: "unsupported interaction between different versions of CUDA Dynamic Parallelism",
  900: "operation not permitted when stream is capturing",
  901: "operation failed due to a previous error during capture",
  902: "operation would result in a merge of separate capture sequences",
  903: "capture was not ended in the same stream as it began",
  904: "capturing stream has unjoined work",
  905: "dependency created on uncaptured work in another stream",
  906: "operation would make the legacy stream depend on a capturing blocking stream",
  907: "operation not permitted on an event last recorded in a capturing stream",
  908: "attempt to terminate a thread-local capture sequence from another thread",
  909: "wait operation timed out",
  910: "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update",
  911: "an async error has occured in external entity outside of CUDA",
  912: "a kernel launch error has occurred due to cluster misconfiguration",
  913: "the function handle is not loaded when calling an API that requires a loaded function",
  914: "one or more resources passed in are not valid resource types for the operation",
  915: "one or more resources are insufficient or non-applicable for the operation",
  999: "unknown error"
};

// src/knowledge/statuses/status.ts
function family(identity, table, messages = {}) {
  const statuses = Object.entries(table).flatMap(
    ([heading, list]) => list.trim().split(/\s+/).map((entry) => {
      const [name, digits] = entry.split("=");
      const kind5 = heading === "routine" ? void 0 : heading;
      const number = Number(digits);
      return {
        name: identity.prefix + name,
        number,
        message: messages[number],
        kind: kind5
      };
    })
  );
  return { ...identity, statuses };
}
function renamed(identity, original2, lacking) {
  const kept = original2?.statuses.filter(({ name }) => !lacking?.test(name)) ?? [];
  return {
    ...identity,
    statuses: kept.map(({ name, kind: kind5 }) => ({ name: name.replace(original2?.prefix ?? "", identity.prefix), kind: kind5 }))
  };
}

// src/knowledge/statuses/cuda.ts
var LEGACY_NUMBERS = {
  1: 11,
  4: 29,
  98: 8,
  100: 38,
  101: 10,
  200: 47,
  209: 48,
  214: 39,
  218: 78,
  220: 80,
  221: 81,
  400: 33,
  700: 77,
  701: 7,
  702: 6,
  710: 59,
  714: 72,
  715: 73,
  716: 74,
  717: 75,
  718: 76,
  719: 4,
  720: 82,
  802: 83,
  999: 30
};
var runtime = family(
  { library: "CUDA runtime", vendor: "nvidia", prefix: "cudaError" },
  {
    "gpu-memory-fault": "IllegalAddress=700 MisalignedAddress=716 InvalidAddressSpace=717",
    "gpu-assert": "Assert=710",
    "gpu-illegal-instruction": "HardwareStackError=714 IllegalInstruction=715 InvalidPc=718",
    "gpu-launch-failure": "PriorLaunchFailure=53 LaunchFailure=719 TensorMemoryLeak=721",
    "gpu-launch-config": `
        InvalidConfiguration=9 MissingConfiguration=52 LaunchMaxDepthExceeded=65 LaunchFileScopedTex=66
        LaunchFileScopedSurf=67 SyncDepthExceeded=68 LaunchPendingCountExceeded=69 LaunchOutOfResources=701
        LaunchIncompatibleTexturing=703 CooperativeLaunchTooLarge=720 InvalidClusterSize=912`,
    "gpu-out-of-memory": "MemoryAllocation=2",
    "gpu-hang": "LaunchTimeout=702",
    "gpu-hardware": "ECCUncorrectable=214 NvlinkUncorrectable=220 Contained=226",
    "gpu-environment": `
        InitializationError=3 StubLibrary=34 InsufficientDriver=35 CallRequiresNewerDriver=36 DevicesUnavailable=46
        InvalidDeviceFunction=98 NoDevice=100 InvalidDevice=101 DeviceNotLicensed=102
        SoftwareValidityNotEstablished=103 StartupFailure=127 InvalidKernelImage=200 NoKernelImageForDevice=209
        DeviceAlreadyInUse=216 PeerAccessUnsupported=217 InvalidPtx=218 JitCompilerNotFound=221
        UnsupportedPtxVersion=222 JitCompilationDisabled=223 UnsupportedDevSideSync=225 InvalidSource=300
        SharedObjectSymbolNotFound=302 SharedObjectInitFailed=303 OperatingSystem=304 SystemNotReady=802
        SystemDriverMismatch=803 CompatNotSupportedOnDevice=804 MpsConnectionFailed=805 MpsRpcFailure=806
        MpsServerNotReady=807 MpsMaxClientsReached=808 MpsMaxConnectionsReached=809 MpsClientTerminated=810
        CdpNotSupported=811 CdpVersionMismatch=812`,
    "teardown-crash": "CudartUnloading=4",
    "gpu-library-error": `
        InvalidValue=1 InvalidPitchValue=12 InvalidSymbol=13 InvalidHostPointer=16 InvalidDevicePointer=17
        InvalidTexture=18 InvalidTextureBinding=19 InvalidChannelDescriptor=20 InvalidMemcpyDirection=21
        AddressOfConstant=22 TextureFetchFailed=23 TextureNotBound=24 SynchronizationError=25 InvalidFilterSetting=26
        InvalidNormSetting=27 MixedDeviceExecution=28 NotYetImplemented=31 MemoryValueTooLarge=32 InvalidSurface=37
        DuplicateVariableName=43 DuplicateTextureName=44 DuplicateSurfaceName=45 IncompatibleDriverContext=49
        DeviceUninitialized=201 MapBufferObjectFailed=205 UnmapBufferObjectFailed=206 ArrayIsMapped=207
        AlreadyMapped=208 AlreadyAcquired=210 NotMapped=211 NotMappedAsArray=212 NotMappedAsPointer=213
        UnsupportedLimit=215 InvalidGraphicsContext=219 UnsupportedExecAffinity=224 FileNotFound=301
        InvalidResourceHandle=400 IllegalState=401 LossyQuery=402 SymbolNotFound=500 PeerAccessNotEnabled=705
        SetOnActiveProcess=708 ContextIsDestroyed=709 TooManyPeers=711 HostMemoryAlreadyRegistered=712
        HostMemoryNotRegistered=713 NotPermitted=800 NotSupported=801 StreamCaptureUnsupported=900
        StreamCaptureInvalidated=901 StreamCaptureMerge=902 StreamCaptureUnmatched=903 StreamCaptureUnjoined=904
        StreamCaptureIsolation=905 StreamCaptureImplicit=906 CapturedEvent=907 StreamCaptureWrongThread=908
        Timeout=909 GraphExecUpdateFailure=910 ExternalDevice=911 FunctionNotLoaded=913 InvalidResourceType=914
        InvalidResourceConfiguration=915 Unknown=999`,
    routine: `
        ProfilerDisabled=5 ProfilerNotInitialized=6 ProfilerAlreadyStarted=7 ProfilerAlreadyStopped=8 NotReady=600
        PeerAccessAlreadyEnabled=704`
  },
  CUDA_MESSAGES
);
var CUDA_RUNTIME = {
  ...runtime,
  statuses: runtime.statuses.map((status) => ({ ...status, legacyNumber: LEGACY_NUMBERS[status.number ?? 0] }))
};
var CUDA_DRIVER = family(
  { library: "CUDA driver", vendor: "nvidia", prefix: "CUDA_ERROR_" },
  {
    "gpu-memory-fault": "ILLEGAL_ADDRESS=700 MISALIGNED_ADDRESS=716 INVALID_ADDRESS_SPACE=717",
    "gpu-assert": "ASSERT=710",
    "gpu-illegal-instruction": "HARDWARE_STACK_ERROR=714 ILLEGAL_INSTRUCTION=715 INVALID_PC=718",
    "gpu-launch-failure": "LAUNCH_FAILED=719 TENSOR_MEMORY_LEAK=721",
    "gpu-launch-config": `
        LAUNCH_OUT_OF_RESOURCES=701 LAUNCH_INCOMPATIBLE_TEXTURING=703 COOPERATIVE_LAUNCH_TOO_LARGE=720
        INVALID_CLUSTER_SIZE=912`,
    "gpu-out-of-memory": "OUT_OF_MEMORY=2",
    "gpu-hang": "LAUNCH_TIMEOUT=702",
    "gpu-hardware": "ECC_UNCORRECTABLE=214 NVLINK_UNCORRECTABLE=220 CONTAINED=226",
    "gpu-environment": `
        NOT_INITIALIZED=3 STUB_LIBRARY=34 CALL_REQUIRES_NEWER_DRIVER=36 DEVICE_UNAVAILABLE=46 NO_DEVICE=100
        INVALID_DEVICE=101 DEVICE_NOT_LICENSED=102 INVALID_IMAGE=200 NO_BINARY_FOR_GPU=209 CONTEXT_ALREADY_IN_USE=216
        PEER_ACCESS_UNSUPPORTED=217 INVALID_PTX=218 JIT_COMPILER_NOT_FOUND=221 UNSUPPORTED_PTX_VERSION=222
        JIT_COMPILATION_DISABLED=223 UNSUPPORTED_DEVSIDE_SYNC=225 INVALID_SOURCE=300
        SHARED_OBJECT_SYMBOL_NOT_FOUND=302 SHARED_OBJECT_INIT_FAILED=303 OPERATING_SYSTEM=304 SYSTEM_NOT_READY=802
        SYSTEM_DRIVER_MISMATCH=803 COMPAT_NOT_SUPPORTED_ON_DEVICE=804 MPS_CONNECTION_FAILED=805 MPS_RPC_FAILURE=806
        MPS_SERVER_NOT_READY=807 MPS_MAX_CLIENTS_REACHED=808 MPS_MAX_CONNECTIONS_REACHED=809 MPS_CLIENT_TERMINATED=810
        CDP_NOT_SUPPORTED=811 CDP_VERSION_MISMATCH=812`,
    "teardown-crash": "DEINITIALIZED=4",
    "gpu-library-error": `
        INVALID_VALUE=1 INVALID_CONTEXT=201 MAP_FAILED=205 UNMAP_FAILED=206 ARRAY_IS_MAPPED=207 ALREADY_MAPPED=208
        ALREADY_ACQUIRED=210 NOT_MAPPED=211 NOT_MAPPED_AS_ARRAY=212 NOT_MAPPED_AS_POINTER=213 UNSUPPORTED_LIMIT=215
        INVALID_GRAPHICS_CONTEXT=219 UNSUPPORTED_EXEC_AFFINITY=224 FILE_NOT_FOUND=301 INVALID_HANDLE=400
        ILLEGAL_STATE=401 LOSSY_QUERY=402 NOT_FOUND=500 PEER_ACCESS_NOT_ENABLED=705 PRIMARY_CONTEXT_ACTIVE=708
        CONTEXT_IS_DESTROYED=709 TOO_MANY_PEERS=711 HOST_MEMORY_ALREADY_REGISTERED=712 HOST_MEMORY_NOT_REGISTERED=713
        NOT_PERMITTED=800 NOT_SUPPORTED=801 STREAM_CAPTURE_UNSUPPORTED=900 STREAM_CAPTURE_INVALIDATED=901
        STREAM_CAPTURE_MERGE=902 STREAM_CAPTURE_UNMATCHED=903 STREAM_CAPTURE_UNJOINED=904 STREAM_CAPTURE_ISOLATION=905
        STREAM_CAPTURE_IMPLICIT=906 CAPTURED_EVENT=907 STREAM_CAPTURE_WRONG_THREAD=908 TIMEOUT=909
        GRAPH_EXEC_UPDATE_FAILURE=910 EXTERNAL_DEVICE=911 FUNCTION_NOT_LOADED=913 INVALID_RESOURCE_TYPE=914
        INVALID_RESOURCE_CONFIGURATION=915 KEY_ROTATION=916 UNKNOWN=999`,
    routine: `
        PROFILER_DISABLED=5 PROFILER_NOT_INITIALIZED=6 PROFILER_ALREADY_STARTED=7 PROFILER_ALREADY_STOPPED=8
        CONTEXT_ALREADY_CURRENT=202 NOT_READY=600 PEER_ACCESS_ALREADY_ENABLED=704`
  },
  CUDA_MESSAGES
);

// src/knowledge/statuses/nccl.ts
var NCCL = family(
  { library: "NCCL", prefix: "nccl" },
  {
    "collective-timeout": "Timeout=8",
    "collective-error": `
        UnhandledCudaError=1 SystemError=2 InternalError=3 InvalidArgument=4 InvalidUsage=5 RemoteError=6`,
    routine: "InProgress=7"
  },
  {
    1: "unhandled cuda error",
    2: "unhandled system error",
    3: "internal error",
    4: "invalid argument",
    5: "invalid usage",
    6: "remote process exited or there was a network error",
    7: "NCCL operation in progress",
    8: "timeout"
  }
);

// src/knowledge/statuses/rocm.ts
var HIP_MESSAGES = {
  ...CUDA_MESSAGES,
  6: "profiler is not initialized",
  35: "driver version is insufficient for runtime version",
  100: "no ROCm-capable device is detected",
  202: "context is already current context",
  218: "invalid kernel file",
  1052: "runtime memory call returned error",
  1053: "runtime call other than memory returned error"
};
var HIP = family(
  { library: "HIP", vendor: "amd", prefix: "hipError" },
  {
    "gpu-memory-fault": "IllegalAddress=700",
    "gpu-assert": "Assert=710",
    "gpu-launch-failure": "PriorLaunchFailure=53 LaunchFailure=719",
    "gpu-launch-config": `
        InvalidConfiguration=9 MissingConfiguration=52 LaunchOutOfResources=701 CooperativeLaunchTooLarge=720`,
    "gpu-out-of-memory": "OutOfMemory=2 MemoryAllocation=2",
    "gpu-hang": "LaunchTimeOut=702",
    "gpu-hardware": "ECCNotCorrectable=214",
    "gpu-environment": `
        NotInitialized=3 InitializationError=3 InsufficientDriver=35 InvalidDeviceFunction=98 NoDevice=100
        InvalidDevice=101 InvalidImage=200 NoBinaryForGpu=209 ContextAlreadyInUse=216 PeerAccessUnsupported=217
        InvalidKernelFile=218 InvalidSource=300 SharedObjectSymbolNotFound=302 SharedObjectInitFailed=303
        OperatingSystem=304`,
    "teardown-crash": "Deinitialized=4",
    "gpu-library-error": `
        InvalidValue=1 InvalidPitchValue=12 InvalidSymbol=13 InvalidDevicePointer=17 InvalidMemcpyDirection=21
        InvalidContext=201 MapFailed=205 MapBufferObjectFailed=205 UnmapFailed=206 ArrayIsMapped=207 AlreadyMapped=208
        AlreadyAcquired=210 NotMapped=211 NotMappedAsArray=212 NotMappedAsPointer=213 UnsupportedLimit=215
        InvalidGraphicsContext=219 FileNotFound=301 InvalidHandle=400 InvalidResourceHandle=400 IllegalState=401
        NotFound=500 PeerAccessNotEnabled=705 SetOnActiveProcess=708 ContextIsDestroyed=709
        HostMemoryAlreadyRegistered=712 HostMemoryNotRegistered=713 NotSupported=801 StreamCaptureUnsupported=900
        StreamCaptureInvalidated=901 StreamCaptureMerge=902 StreamCaptureUnmatched=903 StreamCaptureUnjoined=904
        StreamCaptureIsolation=905 StreamCaptureImplicit=906 CapturedEvent=907 StreamCaptureWrongThread=908
        GraphExecUpdateFailure=910 Unknown=999 RuntimeMemory=1052 RuntimeOther=1053`,
    routine: `
        ProfilerDisabled=5 ProfilerNotInitialized=6 ProfilerAlreadyStarted=7 ProfilerAlreadyStopped=8
        ContextAlreadyCurrent=202 NotReady=600 PeerAccessAlreadyEnabled=704`
  },
  HIP_MESSAGES
);
var HSA = family(
  { library: "HSA", vendor: "amd", prefix: "HSA_STATUS_ERROR_" },
  {
    "gpu-memory-fault": "MEMORY_APERTURE_VIOLATION=41 MEMORY_FAULT=43",
    "gpu-assert": "EXCEPTION=0x1016",
    "gpu-illegal-instruction": "ILLEGAL_INSTRUCTION=42",
    "gpu-launch-failure": "FATAL=0x1026",
    "gpu-launch-config": "OUT_OF_REGISTERS=45 INVALID_ALLOCATION=0x1003 INVALID_PACKET_FORMAT=0x1009",
    "gpu-out-of-memory": "OUT_OF_RESOURCES=0x1008",
    "gpu-environment": "INVALID_ISA=0x100f INVALID_CODE_OBJECT=0x1010 INVALID_ISA_NAME=0x1017",
    "gpu-library-error": `
        INVALID_MEMORY_POOL=40 RESOURCE_BUSY=46 INVALID_ARGUMENT=0x1001 INVALID_QUEUE_CREATION=0x1002
        INVALID_AGENT=0x1004 INVALID_REGION=0x1005 INVALID_SIGNAL=0x1006 INVALID_QUEUE=0x1007 RESOURCE_FREE=0x100a
        NOT_INITIALIZED=0x100b REFCOUNT_OVERFLOW=0x100c INCOMPATIBLE_ARGUMENTS=0x100d INVALID_INDEX=0x100e
        INVALID_EXECUTABLE=0x1011 FROZEN_EXECUTABLE=0x1012 INVALID_SYMBOL_NAME=0x1013 VARIABLE_ALREADY_DEFINED=0x1014
        VARIABLE_UNDEFINED=0x1015 INVALID_CODE_SYMBOL=0x1018 INVALID_EXECUTABLE_SYMBOL=0x1019 INVALID_FILE=0x1020
        INVALID_CODE_OBJECT_READER=0x1021 INVALID_CACHE=0x1022 INVALID_WAVEFRONT=0x1023 INVALID_SIGNAL_GROUP=0x1024
        INVALID_RUNTIME_STATE=0x1025`
  }
);

// src/knowledge/statuses/nvidia-libraries.ts
var NVIDIA_LIBRARIES = [
  family(
    { library: "cuBLAS", vendor: "nvidia", prefix: "CUBLAS_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=3",
      "gpu-environment": "ARCH_MISMATCH=8",
      "gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=7 MAPPING_ERROR=11 EXECUTION_FAILED=13 INTERNAL_ERROR=14 NOT_SUPPORTED=15
        LICENSE_ERROR=16`
    }
  ),
  family(
    { library: "cuDNN", vendor: "nvidia", prefix: "CUDNN_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=2 INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED=4004",
      "host-out-of-memory": "INTERNAL_ERROR_HOST_ALLOCATION_FAILED=4003",
      "gpu-environment": `
        ARCH_MISMATCH=6 RUNTIME_PREREQUISITE_MISSING=11 VERSION_MISMATCH=14 SUBLIBRARY_VERSION_MISMATCH=1002
        SUBLIBRARY_LOADING_FAILED=1008 NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER=3005
        NOT_SUPPORTED_INCOMPATIBLE_CUDART=3006 NOT_SUPPORTED_ARCH_MISMATCH=3007
        NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING=3008 NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE=3009`,
      "gpu-library-error": `
        MAPPING_ERROR=7 NOT_INITIALIZED=1001 SERIALIZATION_VERSION_MISMATCH=1003 DEPRECATED=1004 LICENSE_ERROR=1005
        RUNTIME_FP_OVERFLOW=1007 BAD_PARAM=2000 INVALID_VALUE=2001 BAD_PARAM_NULL_POINTER=2002
        BAD_PARAM_MISALIGNED_POINTER=2003 BAD_PARAM_NOT_FINALIZED=2004 BAD_PARAM_OUT_OF_BOUND=2005
        BAD_PARAM_SIZE_INSUFFICIENT=2006 BAD_PARAM_STREAM_MISMATCH=2007 BAD_PARAM_SHAPE_MISMATCH=2008
        BAD_PARAM_DUPLICATED_ENTRIES=2009 BAD_PARAM_ATTRIBUTE_TYPE=2010 BAD_PARAM_CUDA_GRAPH_MISMATCH=2011
        BAD_PARAM_DESCRIPTOR_TYPE=2012 NOT_SUPPORTED=3000 NOT_SUPPORTED_GRAPH_PATTERN=3001 NOT_SUPPORTED_SHAPE=3002
        NOT_SUPPORTED_DATA_TYPE=3003 NOT_SUPPORTED_LAYOUT=3004 NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT=3010
        NOT_SUPPORTED_PADDING=3011 NOT_SUPPORTED_BAD_LAUNCH_PARAM=3012 NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API=3013
        INTERNAL_ERROR=4000 INTERNAL_ERROR_COMPILATION_FAILED=4001 INTERNAL_ERROR_UNEXPECTED_VALUE=4002
        INTERNAL_ERROR_BAD_LAUNCH_PARAM=4005 INTERNAL_ERROR_TEXTURE_CREATION_FAILED=4006 EXECUTION_FAILED=5000
        EXECUTION_FAILED_CUDA_DRIVER=5001 EXECUTION_FAILED_CUBLAS=5002 EXECUTION_FAILED_CUDART=5003
        EXECUTION_FAILED_CURAND=5004`,
      routine: "RUNTIME_IN_PROGRESS=1006"
    }
  ),
  family(
    { library: "cuSPARSE", vendor: "nvidia", prefix: "CUSPARSE_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=2",
      "gpu-environment": "ARCH_MISMATCH=4",
      "gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=5 EXECUTION_FAILED=6 INTERNAL_ERROR=7
        MATRIX_TYPE_NOT_SUPPORTED=8 NOT_SUPPORTED=10 INSUFFICIENT_RESOURCES=11`,
      routine: "ZERO_PIVOT=9"
    }
  ),
  family(
    { library: "cuSOLVER", vendor: "nvidia", prefix: "CUSOLVER_STATUS_" },
    {
      "gpu-launch-config": "INVALID_WORKSPACE=31",
      "gpu-out-of-memory": "ALLOC_FAILED=2",
      "gpu-environment": "ARCH_MISMATCH=4",
      "gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=5 EXECUTION_FAILED=6 INTERNAL_ERROR=7
        MATRIX_TYPE_NOT_SUPPORTED=8 NOT_SUPPORTED=9 INVALID_LICENSE=11 IRS_PARAMS_NOT_INITIALIZED=12
        IRS_PARAMS_INVALID=13 IRS_PARAMS_INVALID_PREC=14 IRS_PARAMS_INVALID_REFINE=15 IRS_PARAMS_INVALID_MAXITER=16
        IRS_INTERNAL_ERROR=20 IRS_NOT_SUPPORTED=21 IRS_OUT_OF_RANGE=22 IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES=23
        IRS_INFOS_NOT_INITIALIZED=25 IRS_INFOS_NOT_DESTROYED=26 IRS_MATRIX_SINGULAR=30`,
      routine: "ZERO_PIVOT=10"
    }
  ),
  family(
    { library: "cuRAND", vendor: "nvidia", prefix: "CURAND_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOCATION_FAILED=102",
      "gpu-environment": "VERSION_MISMATCH=100 ARCH_MISMATCH=204",
      "gpu-library-error": `
        NOT_INITIALIZED=101 TYPE_ERROR=103 OUT_OF_RANGE=104 LENGTH_NOT_MULTIPLE=105 DOUBLE_PRECISION_REQUIRED=106
        LAUNCH_FAILURE=201 PREEXISTING_FAILURE=202 INITIALIZATION_FAILED=203 INTERNAL_ERROR=999`
    }
  ),
  family(
    { library: "cuTENSOR", vendor: "nvidia", prefix: "CUTENSOR_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=3",
      "gpu-environment": "ARCH_MISMATCH=8 INSUFFICIENT_DRIVER=20",
      "gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=7 MAPPING_ERROR=11 EXECUTION_FAILED=13 INTERNAL_ERROR=14 NOT_SUPPORTED=15
        LICENSE_ERROR=16 CUBLAS_ERROR=17 CUDA_ERROR=18 INSUFFICIENT_WORKSPACE=19 IO_ERROR=21`
    }
  ),
  family(
    { library: "cuFFT", vendor: "nvidia", prefix: "CUFFT_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=2",
      "gpu-environment": "MISSING_DEPENDENCY=17",
      "gpu-library-error": `
        INVALID_PLAN=1 INVALID_TYPE=3 INVALID_VALUE=4 INTERNAL_ERROR=5 EXEC_FAILED=6 SETUP_FAILED=7 INVALID_SIZE=8
        UNALIGNED_DATA=9 INCOMPLETE_PARAMETER_LIST=10 INVALID_DEVICE=11 PARSE_ERROR=12 NO_WORKSPACE=13
        NOT_IMPLEMENTED=14 LICENSE_ERROR=15 NOT_SUPPORTED=16 NVRTC_FAILURE=18 NVJITLINK_FAILURE=19 NVSHMEM_FAILURE=20`
    }
  ),
  family(
    { library: "NVML", vendor: "nvidia", prefix: "NVML_ERROR_" },
    {
      "gpu-hardware": "INSUFFICIENT_POWER=8 IRQ_ISSUE=11 CORRUPTED_INFOROM=14 GPU_IS_LOST=15 RESET_REQUIRED=16",
      "gpu-environment": `
        NO_PERMISSION=4 DRIVER_NOT_LOADED=9 LIBRARY_NOT_FOUND=12 FUNCTION_NOT_FOUND=13 OPERATING_SYSTEM=17
        LIB_RM_VERSION_MISMATCH=18 GPU_NOT_FOUND=28 UNKNOWN=999`,
      "gpu-library-error": `
        UNINITIALIZED=1 INVALID_ARGUMENT=2 TIMEOUT=10 IN_USE=19 MEMORY=20 VGPU_ECC_NOT_SUPPORTED=22
        INSUFFICIENT_RESOURCES=23 FREQ_NOT_SUPPORTED=24 ARGUMENT_VERSION_MISMATCH=25 NOT_READY=27 INVALID_STATE=29
        RESET_TYPE_NOT_SUPPORTED=30`,
      routine: "NOT_SUPPORTED=3 ALREADY_INITIALIZED=5 NOT_FOUND=6 INSUFFICIENT_SIZE=7 NO_DATA=21"
    },
    {
      4: "Insufficient Permissions",
      8: "Insufficient External Power",
      9: "Driver Not Loaded",
      11: "Interrupt Request Issue",
      12: "NVML Shared Library Not Found",
      13: "Function Not Found",
      14: "Corrupted infoROM",
      15: "GPU is lost",
      16: "GPU requires restart",
      17: "The operating system has blocked the request",
      18: "Driver/library version mismatch",
      999: "Unknown Error"
    }
  )
];

// src/knowledge/statuses/amd-libraries.ts
var original = (name) => NVIDIA_LIBRARIES.find(({ library }) => library === name);
var AMD_LIBRARIES = [
  family(
    { library: "rocBLAS", vendor: "amd", prefix: "rocblas_status_" },
    {
      "gpu-out-of-memory": "memory_error=5",
      "gpu-environment": "excluded_from_build=14 arch_mismatch=15",
      "gpu-library-error": `
        invalid_handle=1 not_implemented=2 invalid_pointer=3 invalid_size=4 internal_error=6 size_query_mismatch=8
        invalid_value=11 check_numerics_fail=13`,
      routine: "perf_degraded=7 size_increased=9 size_unchanged=10 continue=12"
    }
  ),
  family(
    { library: "hipBLAS", vendor: "amd", prefix: "HIPBLAS_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOC_FAILED=2",
      "gpu-environment": "ARCH_MISMATCH=8",
      "gpu-library-error": `
        NOT_INITIALIZED=1 INVALID_VALUE=3 MAPPING_ERROR=4 EXECUTION_FAILED=5 INTERNAL_ERROR=6 NOT_SUPPORTED=7
        HANDLE_IS_NULLPTR=9 INVALID_ENUM=10 UNKNOWN=11`
    }
  ),
  family(
    { library: "MIOpen", vendor: "amd", prefix: "miopenStatus" },
    {
      "gpu-out-of-memory": "AllocFailed=4",
      "gpu-library-error": `
        NotInitialized=1 InvalidValue=2 BadParm=3 InternalError=5 NotImplemented=6 UnknownError=7 UnsupportedOp=8
        VersionMismatch=10`,
      routine: "GpuOperationsSkipped=9"
    }
  ),
  family(
    { library: "rocSPARSE", vendor: "amd", prefix: "rocsparse_status_" },
    {
      "gpu-out-of-memory": "memory_error=5",
      "gpu-environment": "arch_mismatch=8",
      "gpu-library-error": `
        invalid_handle=1 not_implemented=2 invalid_pointer=3 invalid_size=4 internal_error=6 invalid_value=7
        not_initialized=10 type_mismatch=11 requires_sorted_storage=12`,
      routine: "zero_pivot=9"
    }
  ),
  family(
    { library: "rocRAND", vendor: "amd", prefix: "ROCRAND_STATUS_" },
    {
      "gpu-out-of-memory": "ALLOCATION_FAILED=102",
      "gpu-environment": "VERSION_MISMATCH=100",
      "gpu-library-error": `
        NOT_CREATED=101 TYPE_ERROR=103 OUT_OF_RANGE=104 LENGTH_NOT_MULTIPLE=105 DOUBLE_PRECISION_REQUIRED=106
        LAUNCH_FAILURE=107 INTERNAL_ERROR=108`
    }
  ),
  renamed({ library: "hipSPARSE", vendor: "amd", prefix: "HIPSPARSE_STATUS_" }, original("cuSPARSE")),
  renamed(
    { library: "hipSOLVER", vendor: "amd", prefix: "HIPSOLVER_STATUS_" },
    original("cuSOLVER"),
    /IRS_|LICENSE|WORKSPACE/
  ),
  renamed({ library: "hipRAND", vendor: "amd", prefix: "HIPRAND_STATUS_" }, original("cuRAND")),
  renamed({ library: "hipFFT", vendor: "amd", prefix: "HIPFFT_" }, original("cuFFT"), /LICENSE|DEPENDENCY|_NV/)
];

// src/knowledge/statuses/portable.ts
var LEVEL_ZERO = family(
  { library: "Level Zero", vendor: "intel", prefix: "ZE_RESULT_ERROR_" },
  {
    "gpu-launch-failure": "DEVICE_LOST=0x70000001",
    "gpu-launch-config": "INVALID_GROUP_SIZE_DIMENSION=0x78000013 INVALID_GLOBAL_WIDTH_DIMENSION=0x78000014",
    "gpu-out-of-memory": "OUT_OF_DEVICE_MEMORY=0x70000003",
    "host-out-of-memory": "OUT_OF_HOST_MEMORY=0x70000002",
    "gpu-hardware": "DEVICE_REQUIRES_RESET=0x70000006 SURVIVABILITY_MODE_DETECTED=0x78000020",
    "gpu-environment": `
        INSUFFICIENT_PERMISSIONS=0x70010000 DEPENDENCY_UNAVAILABLE=0x70020000 UNINITIALIZED=0x78000001
        INVALID_NATIVE_BINARY=0x7800000f`,
    "gpu-library-error": `
        MODULE_BUILD_FAILURE=0x70000004 MODULE_LINK_FAILURE=0x70000005 DEVICE_IN_LOW_POWER_STATE=0x70000007
        NOT_AVAILABLE=0x70010001 UNSUPPORTED_VERSION=0x78000002 UNSUPPORTED_FEATURE=0x78000003
        INVALID_ARGUMENT=0x78000004 INVALID_NULL_HANDLE=0x78000005 HANDLE_OBJECT_IN_USE=0x78000006
        INVALID_NULL_POINTER=0x78000007 INVALID_SIZE=0x78000008 UNSUPPORTED_SIZE=0x78000009
        UNSUPPORTED_ALIGNMENT=0x7800000a INVALID_SYNCHRONIZATION_OBJECT=0x7800000b INVALID_ENUMERATION=0x7800000c
        UNSUPPORTED_ENUMERATION=0x7800000d UNSUPPORTED_IMAGE_FORMAT=0x7800000e INVALID_GLOBAL_NAME=0x78000010
        INVALID_KERNEL_NAME=0x78000011 INVALID_FUNCTION_NAME=0x78000012 INVALID_KERNEL_ARGUMENT_INDEX=0x78000015
        INVALID_KERNEL_ARGUMENT_SIZE=0x78000016 INVALID_KERNEL_ATTRIBUTE_VALUE=0x78000017
        INVALID_MODULE_UNLINKED=0x78000018 INVALID_COMMAND_LIST_TYPE=0x78000019 OVERLAPPING_REGIONS=0x7800001a
        INVALID_KERNEL_HANDLE=0x7800001c ADDRESS_NOT_FOUND=0x78000021 INVALID_GRAPH=0x78000024
        GRAPH_CAPTURE_UNSUPPORTED=0x78000025 GRAPH_CAPTURE_INVALIDATED=0x78000026
        GRAPH_CAPTURE_MERGE_ATTEMPT=0x78000027 COMMAND_LIST_NOT_CAPTURING=0x78000028 GRAPH_UNJOINED_FORKS=0x78000029
        GRAPH_INTERNAL_EVENT=0x7800002a UNKNOWN=0x7ffffffe`
  }
);
var UNIFIED_RUNTIME = family(
  { library: "SYCL", prefix: "UR_RESULT_ERROR_" },
  {
    "gpu-launch-failure": "DEVICE_LOST=20",
    "gpu-launch-config": `
        INVALID_WORK_GROUP_SIZE=15 INVALID_WORK_ITEM_SIZE=25 INVALID_WORK_DIMENSION=26 INVALID_GROUP_SIZE_DIMENSION=59
        INVALID_GLOBAL_WIDTH_DIMENSION=60`,
    "gpu-out-of-memory": `
        MEM_OBJECT_ALLOCATION_FAILURE=35 OUT_OF_DEVICE_MEMORY=39 OUT_OF_RESOURCES=40 OBJECT_ALLOCATION_FAILURE=65`,
    "host-out-of-memory": "OUT_OF_HOST_MEMORY=38",
    "gpu-hardware": "DEVICE_REQUIRES_RESET=21",
    "gpu-environment": "INVALID_BINARY=7 DEVICE_NOT_FOUND=18 DEVICE_NOT_AVAILABLE=69",
    "gpu-library-error": `
        INVALID_OPERATION=1 INVALID_QUEUE_PROPERTIES=2 INVALID_QUEUE=3 INVALID_VALUE=4 INVALID_CONTEXT=5
        INVALID_PLATFORM=6 INVALID_PROGRAM=8 INVALID_SAMPLER=9 INVALID_BUFFER_SIZE=10 INVALID_MEM_OBJECT=11
        INVALID_EVENT=12 INVALID_EVENT_WAIT_LIST=13 MISALIGNED_SUB_BUFFER_OFFSET=14 COMPILER_NOT_AVAILABLE=16
        PROFILING_INFO_NOT_AVAILABLE=17 INVALID_DEVICE=19 DEVICE_IN_LOW_POWER_STATE=22 DEVICE_PARTITION_FAILED=23
        INVALID_DEVICE_PARTITION_COUNT=24 INVALID_KERNEL=28 INVALID_KERNEL_NAME=29 INVALID_KERNEL_ARGUMENT_INDEX=30
        INVALID_KERNEL_ARGUMENT_SIZE=31 INVALID_KERNEL_ATTRIBUTE_VALUE=32 INVALID_IMAGE_SIZE=33
        INVALID_IMAGE_FORMAT_DESCRIPTOR=34 INVALID_PROGRAM_EXECUTABLE=36 UNINITIALIZED=37 PROGRAM_BUILD_FAILURE=41
        PROGRAM_LINK_FAILURE=42 UNSUPPORTED_VERSION=43 UNSUPPORTED_FEATURE=44 INVALID_ARGUMENT=45
        INVALID_NULL_HANDLE=46 HANDLE_OBJECT_IN_USE=47 INVALID_NULL_POINTER=48 INVALID_SIZE=49 UNSUPPORTED_SIZE=50
        UNSUPPORTED_ALIGNMENT=51 INVALID_SYNCHRONIZATION_OBJECT=52 INVALID_ENUMERATION=53 UNSUPPORTED_ENUMERATION=54
        UNSUPPORTED_IMAGE_FORMAT=55 INVALID_NATIVE_BINARY=56 INVALID_GLOBAL_NAME=57 FUNCTION_ADDRESS_NOT_AVAILABLE=58
        PROGRAM_UNLINKED=61 OVERLAPPING_REGIONS=62 INVALID_HOST_PTR=63 INVALID_USM_SIZE=64 ADAPTER_SPECIFIC=66
        LAYER_NOT_PRESENT=67 IN_EVENT_LIST_EXEC_STATUS=68 INVALID_SPEC_ID=70 INVALID_GRAPH=71
        GRAPH_CAPTURE_UNSUPPORTED=72 GRAPH_CAPTURE_INVALIDATED=73 GRAPH_CAPTURE_MERGE_ATTEMPT=74
        COMMAND_LIST_NOT_CAPTURING=75 GRAPH_UNJOINED_FORKS=76 GRAPH_INTERNAL_EVENT=77
        INVALID_COMMAND_BUFFER_EXP=0x1000 INVALID_COMMAND_BUFFER_SYNC_POINT_EXP=0x1001
        INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP=0x1002 INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP=0x1003
        UNKNOWN=0x7ffffffe`
  }
);
var OPENCL = family(
  { library: "OpenCL", prefix: "CL_" },
  {
    "gpu-launch-config": `
        INVALID_GLOBAL_WORK_SIZE=-63 INVALID_WORK_ITEM_SIZE=-55 INVALID_WORK_GROUP_SIZE=-54 INVALID_WORK_DIMENSION=-53`,
    "gpu-out-of-memory": "MEM_OBJECT_ALLOCATION_FAILURE=-4",
    "host-out-of-memory": "OUT_OF_HOST_MEMORY=-6",
    "gpu-environment": "INVALID_BINARY=-42 INVALID_PLATFORM=-32 DEVICE_NOT_AVAILABLE=-2 DEVICE_NOT_FOUND=-1",
    "gpu-library-error": `
        MAX_SIZE_RESTRICTION_EXCEEDED=-72 INVALID_SPEC_ID=-71 INVALID_DEVICE_QUEUE=-70 INVALID_PIPE_SIZE=-69
        INVALID_DEVICE_PARTITION_COUNT=-68 INVALID_LINKER_OPTIONS=-67 INVALID_COMPILER_OPTIONS=-66
        INVALID_IMAGE_DESCRIPTOR=-65 INVALID_PROPERTY=-64 INVALID_MIP_LEVEL=-62 INVALID_BUFFER_SIZE=-61
        INVALID_GL_OBJECT=-60 INVALID_OPERATION=-59 INVALID_EVENT=-58 INVALID_EVENT_WAIT_LIST=-57
        INVALID_GLOBAL_OFFSET=-56 INVALID_KERNEL_ARGS=-52 INVALID_ARG_SIZE=-51 INVALID_ARG_VALUE=-50
        INVALID_ARG_INDEX=-49 INVALID_KERNEL=-48 INVALID_KERNEL_DEFINITION=-47 INVALID_KERNEL_NAME=-46
        INVALID_PROGRAM_EXECUTABLE=-45 INVALID_PROGRAM=-44 INVALID_BUILD_OPTIONS=-43 INVALID_SAMPLER=-41
        INVALID_IMAGE_SIZE=-40 INVALID_IMAGE_FORMAT_DESCRIPTOR=-39 INVALID_MEM_OBJECT=-38 INVALID_HOST_PTR=-37
        INVALID_COMMAND_QUEUE=-36 INVALID_QUEUE_PROPERTIES=-35 INVALID_CONTEXT=-34 INVALID_DEVICE=-33
        INVALID_DEVICE_TYPE=-31 INVALID_VALUE=-30 KERNEL_ARG_INFO_NOT_AVAILABLE=-19 DEVICE_PARTITION_FAILED=-18
        LINK_PROGRAM_FAILURE=-17 LINKER_NOT_AVAILABLE=-16 COMPILE_PROGRAM_FAILURE=-15
        EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST=-14 MISALIGNED_SUB_BUFFER_OFFSET=-13 MAP_FAILURE=-12
        BUILD_PROGRAM_FAILURE=-11 IMAGE_FORMAT_NOT_SUPPORTED=-10 IMAGE_FORMAT_MISMATCH=-9 MEM_COPY_OVERLAP=-8
        PROFILING_INFO_NOT_AVAILABLE=-7 OUT_OF_RESOURCES=-5 COMPILER_NOT_AVAILABLE=-3`
  }
);
var PLUGIN_INTERFACE = renamed(
  { library: "SYCL plugins", prefix: "PI_ERROR_" },
  OPENCL,
  /(?:COMMAND|DEVICE)_QUEUE|PIPE_SIZE|SPEC_ID|MAX_SIZE/
);
var PORTABLE_APIS = [LEVEL_ZERO, UNIFIED_RUNTIME, PLUGIN_INTERFACE, OPENCL];

// src/knowledge/statuses/statuses.ts
var STATUS_FAMILIES = [
  CUDA_RUNTIME,
  CUDA_DRIVER,
  HIP,
  HSA,
  NCCL,
  ...NVIDIA_LIBRARIES,
  ...AMD_LIBRARIES,
  ...PORTABLE_APIS
];

// src/knowledge/errors/status-patterns.ts
var TITLES = {
  3: "CUDA failed to start",
  9: "Invalid launch configuration",
  35: "Driver too old for the runtime",
  46: "GPU busy or unavailable",
  98: "No code for this GPU architecture",
  100: "No GPU found",
  209: "No code for this GPU architecture",
  214: "Uncorrectable ECC error",
  220: "NVLink error",
  222: "PTX too new for the driver",
  700: "Illegal address",
  702: "Kernel timed out",
  710: "Device-side assert",
  715: "Illegal instruction",
  717: "Invalid address space",
  803: "Driver and library versions differ"
};
var HSA_TITLES = {
  HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: "Memory aperture violation",
  HSA_STATUS_ERROR_MEMORY_FAULT: "Memory access fault",
  HSA_STATUS_ERROR_EXCEPTION: "Device trap or assert",
  HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION: "Illegal instruction"
};
var SHORTEST_TRIGGER = 7;
var SHORTEST_TELLING_MESSAGE = 22;
var ALSO_TELLING = ["invalid device ordinal", "hardware stack error", "driver shutting down"];
var NOT_TELLING = /^(?:integrity checks|shared object|OS call)/;
var OPENACC_REGION = [
  { match: regex`^ ?File: ${FILE}$`, after: 2 },
  { match: /^ ?Line: (?<line>\d+)$/, after: 4 }
];
function titleOf(kind5, message) {
  if (kind5 === "collective-error") return "GPU call failed inside NCCL";
  const isBland = kind5 === "gpu-library-error" || /^(?:invalid argument|unknown error)$/.test(message);
  return isBland ? `GPU call failed: ${message}` : message.charAt(0).toUpperCase() + message.slice(1);
}
function meaningOf({ name, number, message, kind: listed }, family2, line) {
  if (!listed) return void 0;
  const sharesCudaNumbers = family2 === HIP || family2.library.startsWith("CUDA");
  const kind5 = sharesCudaNumbers ? inContext(listed, number, line) : listed;
  const worded = sharesCudaNumbers && message ? TITLES[number ?? 0] ?? titleOf(kind5, message) : HSA_TITLES[name];
  return {
    kind: kind5,
    what: kind5 === "gpu-out-of-memory" ? "Out of GPU memory" : worded ?? `${family2.library} error \`${name}\``,
    vendor: family2.vendor,
    fromPeer: name === "ncclRemoteError",
    tentative: kind5 === "teardown-crash" || family2.library === "NVML"
  };
}
function inContext(kind5, number, line) {
  if (kind5 !== "gpu-library-error") return kind5;
  if (/\b[NR]CCL\b|Cuda failure/.test(line)) return "collective-error";
  if (number === 1 && /launch|cudaFuncSetAttribute|Triton Error/i.test(line)) return "gpu-launch-config";
  if (number !== 999) return kind5;
  return /init|GetDeviceCount/i.test(line) ? "gpu-environment" : "gpu-launch-failure";
}
function byName(family2) {
  const statuses = new Map(family2.statuses.map((status) => [status.name, status]));
  const triggerLength = family2.prefix.length >= SHORTEST_TRIGGER ? family2.prefix.length : family2.prefix.length + 7;
  const names = new RegExp(`(?<!\\w|[=!]= |case )${family2.prefix}\\w+`, "g");
  return {
    triggers: [...new Set(family2.statuses.map(({ name }) => name.slice(0, triggerLength)))],
    lookUp(_, line) {
      const status = line.match(names)?.map((name) => statuses.get(name)).find((found) => found?.kind);
      return status && meaningOf(status, family2, line);
    },
    details: family2 === HSA ? KERNEL_NAMED_BY_RUNTIME : void 0
  };
}
var WITH_MESSAGES = [...CUDA_RUNTIME.statuses, ...HIP.statuses].filter((status) => Boolean(status.kind && status.message)).filter(({ message }, index, all) => all.findIndex((other) => other.message === message) === index).sort((a, b) => b.message.length - a.message.length);
function byMessage(status, line) {
  const meaning = status && meaningOf(status, CUDA_RUNTIME, line);
  return meaning && { ...meaning, vendor: void 0 };
}
var TELLING_MESSAGES = WITH_MESSAGES.filter(
  ({ message, kind: kind5 }) => ALSO_TELLING.includes(message) || kind5 !== "gpu-library-error" && message.length >= SHORTEST_TELLING_MESSAGE && !NOT_TELLING.test(message)
).map((status) => ({ triggers: [status.message], lookUp: (_, line) => byMessage(status, line) }));
var CHECK_FAILED = [
  ...["CUDA", "HIP", "ROCm", "GPU"].flatMap(
    (api) => ["error", "failure", "runtime error", "driver error", "API error", "warning", "exception", "call "].map(
      (word) => `${api} ${word}`
    )
  ),
  "CUDART error",
  "cudaError",
  "CudaAPIError",
  "Error [CUDA]",
  "Error [HIP]",
  "[CUDA] ",
  "GPUassert",
  "Gpu API call",
  "GPU last error",
  "cudaSuccess",
  "hipSuccess",
  "cudaGetDeviceCount",
  "cudaGetLastError",
  "Cuda Runtime (",
  "returned error",
  "kernel launch",
  "out of memory",
  "invalid argument"
];
var GPU_WORDING = /cuda|\bhip|\brocm|\bgpu|kernel launch/i;
var DRIVER_CALL = /\bcu[A-Z]\w+/;
var FAILURE_WORDING = /error|fail|assert|warning|fatal|exception|return/i;
var STATUS_NAME = /(?:cuda|hip)Error[A-Z]|CUDA_ERROR_[A-Z]+_/;
var STATUS_NUMBER = /(?:(?:cuda|\bhip).{0,60}?|call to cu\w+ returned )(?:error|failure|code)(?:_t| code| no\.?)?[ :=(#[]{1,3}(?<number>\d{1,3})(?![\w.]\w)/i;
var FIRST_TELLING_NUMBER = 98;
var TELLING_SMALL_NUMBERS = [2, 35, 59, 74, 77];
function byNumber(number) {
  if (number < FIRST_TELLING_NUMBER && !TELLING_SMALL_NUMBERS.includes(number)) return void 0;
  const { statuses } = CUDA_RUNTIME;
  return statuses.find((status) => status.number === number) ?? statuses.find((status) => status.legacyNumber === number);
}
function byCheckMacro(line) {
  const words = line.replace(/(?<!\S)[^\s/]*\/\S*/g, (path) => /\.cuh?\b|\.hip\b/.test(path) ? "cuda" : "");
  if (STATUS_NAME.test(line) || !FAILURE_WORDING.test(line) || !(GPU_WORDING.test(words) || DRIVER_CALL.test(words)))
    return void 0;
  const status = WITH_MESSAGES.find(({ message }) => line.includes(message)) ?? byNumber(Number(STATUS_NUMBER.exec(line)?.groups?.number));
  const meaning = byMessage(status, line);
  const isPinned = meaning?.kind === "gpu-out-of-memory" && /MallocHost|HostAlloc|HostMalloc|pinned memory/.test(line);
  return isPinned ? { kind: "host-out-of-memory", what: "Out of pinned host memory" } : meaning;
}
var STATUS_PATTERNS = [
  {
    kind: "gpu-launch-config",
    what: "Too many resources requested for launch",
    vendor: "nvidia",
    triggers: ["Launch out of resources"],
    details: OPENACC_REGION
  },
  {
    kind: "gpu-launch-config",
    what: "Invalid launch configuration",
    vendor: "nvidia",
    triggers: ["call to cuLaunchKernel returned error 1"],
    match: /returned error 1\b/,
    details: OPENACC_REGION
  },
  // rocminfo allocates nothing: this is how it says that it could not open the driver.
  {
    kind: "gpu-environment",
    what: "No access to the GPU",
    vendor: "amd",
    triggers: ["HSA_STATUS_ERROR_OUT_OF_RESOURCES"],
    near: { match: /rocminfo|hsa_init/, before: 2 }
  },
  ...STATUS_FAMILIES.map(byName),
  ...TELLING_MESSAGES,
  // Terminals and test runners wrap long messages, and OpenACC has words of its own.
  {
    kind: "gpu-memory-fault",
    what: "Illegal address",
    triggers: [
      "an illegal mem",
      "illegal memory access",
      "access was encountered",
      "Illegal address during kernel execution"
    ],
    match: /an illegal mem[a-z ]{0,26}$|(?:^\s*|[Ee]rror:? |: )[Ii]llegal memory access(?! in | when )|^\s*[a-z ]{0,20}access was encountered|during kernel execution/
  },
  {
    kind: "gpu-launch-failure",
    what: "Unspecified launch failure",
    triggers: ["unspecified launch"],
    match: /unspecified launch[a-z ]{0,7}$/
  },
  {
    kind: "gpu-assert",
    what: "Device-side assert",
    triggers: ["device-side assert"],
    match: /[:)] device-side assert(?: t[a-z]{0,7})?$/
  },
  // With an address after it, this is UBSan's message about the host.
  {
    kind: "gpu-memory-fault",
    what: "Misaligned address",
    triggers: ["misaligned address"],
    match: /misaligned address(?! 0x|es)/
  },
  // gtest shows the status that it compared with success as a bare number.
  {
    triggers: ["Which is: "],
    match: /Which is: (?<number>7[01]\d|209|214)$/,
    near: { match: /(?:cuda|hip)Success|CUDA_SUCCESS/, before: 3, after: 2 },
    lookUp: ({ number }, line) => byMessage(byNumber(Number(number)), line)
  },
  // Old releases of ROCm give the number alone.
  {
    triggers: ["aborting with status: "],
    match: /aborting with status: (?<number>0x[0-9a-f]+)/,
    lookUp({ number }, line) {
      const status = HSA.statuses.find((candidate) => candidate.number === Number(number));
      return status && meaningOf(status, HSA, line);
    }
  },
  { triggers: CHECK_FAILED, lookUp: (_, line) => byCheckMacro(line) },
  {
    triggers: [
      "NCCL error",
      "NCCL failure",
      "RCCL error",
      "NCCL operation",
      "unhandled cuda error",
      "unhandled system error",
      "remote process exited"
    ],
    lookUp(_, line) {
      const status = NCCL.statuses.find(
        ({ message, kind: kind5 }) => kind5 === "collective-error" && message && line.includes(message)
      );
      return status && meaningOf(status, NCCL, line);
    }
  }
];

// src/knowledge/errors/verdicts.ts
var SIGNAL_WORDS = /(?<signal>Segmentation fault|Aborted|Bus error|Illegal instruction|Floating point exception|Trace\/breakpoint trap)/;
var SIGNAL_TRIGGERS = [
  "Segmentation fault",
  "Aborted",
  "Bus error",
  "Illegal instruction",
  "Floating point exception",
  "Trace/breakpoint trap"
];
function signalOfCode(code) {
  const number = Number(code);
  if (number === 3221225477 || number === (3221225477 | 0)) return "SIGSEGV";
  return String(number < 0 ? -number : number - 128);
}
function ending({ signal, code }) {
  const name = signal ?? signalOfCode(code ?? "0");
  const crash = crashBy({ signal: name });
  if (crash) return { ...crash, role: "symptom" };
  const killed = /^(?:9|SIGKILL|Kill)/.test(name) ? "SIGKILL" : void 0;
  const stopped = /^(?:15|SIGTERM|Terminated)/.test(name) ? "SIGTERM" : void 0;
  return { kind: "host-crash", what: "Process ended", role: "aftermath", signal: killed ?? stopped };
}
var verdict = (triggers, match) => ({
  triggers,
  match,
  lookUp: ending,
  stack: "host"
});
var VERDICTS = [
  // Launchers: torchrun, torch.multiprocessing, Slurm, Open MPI, Hydra, PALS and DeepSpeed
  verdict(["failed (exitcode: "], /failed \(exitcode: (?<code>-?\d+)\) local_rank: (?<rank>\d+) \(pid: (?<pid>\d+)\)/),
  verdict(["exitcode  : "], /^ +exitcode {2}: (?<code>-?\d+) \(pid: (?<pid>\d+)\)/),
  verdict([") received by PID"], /traceback : Signal (?<signal>\d+) \(\w+\) received by PID (?<pid>\d+)/),
  verdict(["terminated with signal SIG"], /[Pp]rocess (?<rank>\d+) terminated with signal (?<signal>SIG[A-Z]+)/),
  verdict(
    ["srun: error: "],
    /srun: error: \S+ (?:task (?<rank>\d+)|tasks [\d,-]+): (?:Exited with exit code (?<code>\d+)|(?<signal>.+))/
  ),
  verdict(
    ["exited on signal "],
    /process rank (?<rank>\d+) with PID (?<pid>\d+) on node \S+ exited on signal (?<signal>\d+)/
  ),
  verdict(["exited on signal "], /exited on signal (?<signal>\d+)/),
  verdict(["Process name: [["], /Process name: \[\[\d+,\d+\],(?<rank>\d+)\]/),
  verdict(["MPI_ABORT was invoked on rank"], /invoked on rank (?<rank>\d+)/),
  {
    ...verdict(
      ["KILLED BY SIGNAL: ", "EXIT STRING: ", "EXIT CODE: "],
      /(?:KILLED BY SIGNAL: |EXIT STRING: .{1,40}\(signal )(?<signal>\d+)|^= +EXIT CODE: (?<code>\d+)/
    ),
    details: [{ match: /RANK (?<rank>\d+) PID (?<pid>\d+) RUNNING/, before: 1 }]
  },
  verdict(["died from signal "], /rank (?<rank>\d+) died from signal (?<signal>\d+)/),
  verdict(["died due to signal "], /died due to signal (?<signal>\d+)/),
  // Test runners: ctest, pytest-xdist, pytest-forked, cargo, nextest and Python's subprocess
  verdict(
    ["***Exception"],
    /(?<signal>(?:aborted|Bus error)\*\*\*Exception|\*\*\*Exception: (?:SegFault|Illegal|Numerical|Child aborted))/
  ),
  verdict(
    ["(SEGFAULT)", "aborted)", "(ILLEGAL)", "(NUMERICAL)", "(Bus error)"],
    /^\s*\d+ - .+ \((?<signal>SEGFAULT|\w+ aborted|ILLEGAL|NUMERICAL|Bus error)\)/
  ),
  {
    kind: "host-crash",
    what: "Test worker crashed",
    role: "symptom",
    triggers: ["crashed while running"],
    match: /crashed while running ['"](?<test>.+)['"]/
  },
  verdict(["CRASHED with signal"], /CRASHED with signal (?<signal>\d+)/),
  verdict(["(signal: "], /\(signal: (?<signal>\d+), SIG/),
  verdict(["SIGSEGV [", "SIGABRT ["], /^\s*(?<signal>SIG[A-Z]+) \[ *[\d.]+s\]/),
  verdict(["died with <Signals."], /died with <Signals\.(?<signal>SIG[A-Z]+)/),
  verdict(
    ["killed by signal", "Received signal: SIG", "signal: segmentation fault", "signal: aborted"],
    /(?:illed by signal:?|Received signal:|signal:) (?<signal>\d+|SIG[A-Z]+|[A-Za-z ]{1,30})/
  ),
  // Pools of workers that lose one without learning why
  { ...ending({}), fromPeer: true, triggers: ["died unexpectedly", "terminated abruptly", "node down: Not properly"] },
  // Shells and make
  verdict(SIGNAL_TRIGGERS, regex`line \d+: +(?<pid>\d+) ${SIGNAL_WORDS}`),
  verdict([" Killed "], /line \d+: +(?<pid>\d+) (?<signal>Killed) /),
  verdict(
    [...SIGNAL_TRIGGERS, " abort ", "IOT instruction"],
    /^(?:\[\d+\] +[+-]? *(?<pid>\d+)|zsh:) (?<signal>segmentation fault|abort|bus error|IOT instruction|illegal hardware|floating point exception)/
  ),
  verdict(SIGNAL_TRIGGERS, regex`${SIGNAL_WORDS} *\(core dumped\)`),
  verdict(SIGNAL_TRIGGERS, regex`(?:^|\*\*\* \[.{1,200}\] |^\[\d+\][+-] +)${SIGNAL_WORDS}(?:$|: \d+$| {2})`),
  verdict(["Segmentation fault"], /(?<![a-z] )(?<signal>Segmentation fault)(?:$|[.:!]| \()/),
  // CI systems, containers and make, by the exit code alone
  verdict(
    [
      "exit code ",
      "exit code: ",
      "exit status ",
      "exited with status ",
      "exited with code ",
      "return code ",
      "Exit code: ",
      "] Error 13"
    ],
    /(?:[Ee]xit code|exit status|exited with (?:status|code)|return code(?: =)?|\] Error):? '?(?<code>13[24-9]|-(?:6|7|9|11|1073741819)|3221225477)\b/
  )
];

// src/knowledge/errors/errors.ts
var ERROR_PATTERNS = [
  ...KERNEL_LOG_ERRORS,
  ...DEVICE_ASSERTS,
  ...NVIDIA_TOOLS,
  ...AMD_ERRORS,
  ...INTEL_ERRORS,
  ...RESOURCE_ERRORS,
  ...STATUS_PATTERNS,
  ...ENVIRONMENT_ERRORS,
  ...LIBRARY_ERRORS,
  ...COLLECTIVE_ERRORS,
  ...HOST_ERRORS,
  ...HANGS,
  ...VERDICTS,
  ...PASTED_STACKS
];

// src/knowledge/harmless.ts
var QUOTATIONS = [
  // Commands echoed by a shell, a prompt or the runner, and added lines of a diff
  /^(?:\+{1,8} (?!Timeout)|\$ |##\[command\]|\+\t)/,
  // Source code and comments
  /^\s*(?:>\s+)?(?:raise |return |case \w+:|(?:el)?if[ (]|except[ :]|with \w|def |throw |printf?\(|echo |grep |self\.assert|@?pytest\.|#define |# (?! SIG)[A-Za-z]|\/\/ |\/\* )/,
  // Compiler diagnostics and the source that they echo
  /:\d+:\d+: (?:warning|note|error): (?!.*Cannot allocate memory)|\(\d+\): (?:warning|error)(?: #[\w-]+|: identifier)|^\s*\d+ \| |undefined reference to/,
  // What a test expected to see
  /^(?:E +)?(?:AssertionError: )?assert .{0,200}['"] (?:not )?in |^E +(?:Expected r|R)egex: |DID NOT RAISE|^\s*Expected(?: message)?: /,
  // Skip reasons
  /^(?:SKIPPED|XFAIL|XPASS)\b|\.\.\. skipped ['"]/,
  // Commit subjects and titles
  /HEAD is now at |^[0-9a-f]{7,40} [A-Z[]|^\s*[A-Z_]*(?:TITLE|MESSAGES?|BODY|SUBJECT)[:=]/,
  // A configure script's probes, and a linker's complaints
  /\.\/conftest$|\bld(?:\.\w+)?: error: /,
  // Libraries that probe for a GPU and go on without one
  /Could not (?:load dynamic library|dlopen)|Unable to register cu\w+ factory|is not a failure|NCCL INFO|No CUDA runtime is found/
];
var WARNING_LEVEL = /(?<!NCCL |=)\b(?:WARN(?:ING)?|INFO|DEBUG)\b|\w*[Ww]arning[:\]]|(?:^|[[ :])[WI]\d{3,4} \d\d:|: [WI] \w|\[W[ :\]]|\[W\d|^:[1-4]:\w+\.cpp.*(?:Returned|Cannot find)/;
var ERROR_LEVEL = /\b(?:ERROR|FATAL|CRITICAL)\b|\wError: |what\(\)/;
var HANDLED = /Ignoring this choice|\b[Rr]etrying\b|\bwill retry\b|[Ff]all(?:ing|s)? ?back (?:to|on)|\b[Ss]kipping\b|trying (?:again|batch size)|(?:[Rr]educing|[Hh]alving|[Dd]ecreasing) (?:the )?batch.size (?:to|from|and)|attempting to recover|\bas expected\b|\b[Ee]xpected (?:error|exception|failure)\b|during autotuning|To silence this warning|\(ignored\)|[Cc]ontinuing\b/;
var WORKED_AROUND = /failed call to (?:cu|hip)Init|failed to alloc(?:ate)? [\d.]+ ?[KMG]?i?B?(?:ytes)? ?\(\d+ ?(?:bytes|B)\)|Jax plugin configuration error|Failed to (?:import from|load library)/i;
var HINT = /Search for `|\b(?:[Hh]int|Tip|NOTE|Note): |\b[Ii]f you (?:see|get|encounter|run|experience|hit|are)|\b[Ii]n case of\b|\b[Tt]o (?:avoid|prevent) |\b(?:may|might|can|could|would) (?:cause|lead to|result in|be due|indicate)\b|potential root causes/;
var SOURCE_IS_BELOW = /^\s*File ".*", line \d+, in |\.py:\d+: (?:in \S+$|\w*Warning: )/;
var SOURCE_IS_ABOVE = /^\s+[~^]+$/;
var EXCEPTION_LINE = /^(?:E +|FAILED .{1,500} - )?[\w.]+(?:Error|Exception|OutOfResources): |^ +what\(\):/;
var GIVEN_UP = /Ignoring this choice|during autotuning|\b[Rr]etrying\b|trying again|[Ff]alling back to/;
var GPU_COMPLAINT = /^(?:E +)?(?:[\w.]*(?:Error|Exception): |assert ).{0,200}(?:cuda|CUDA|GPU|gpu|NCCL)/;

// src/knowledge/job-signs.ts
var VENDOR_SIGNS = [
  [
    "amd",
    /\/opt\/rocm|libamdhip|libhsa-|libtorch_hip|libc10_hip|librccl|\bgfx\d{2,3}[\da]\b|hipError|HIP (?:error|out of)|ROCm (?:devices|error)|\+rocm\d|AMD (?:Instinct|Radeon)|HSA_STATUS|\bRCCL\b|rocm-smi|\bMI[23]\d\d[AX]?\b|amdgpu |\/rccl|\bhip[A-Z]\w+\(/
  ],
  [
    "nvidia",
    /libcuda(?:rt)?\.so|libtorch_cuda|libc10_cuda|NVIDIA|NVRM|\/usr\/local\/cuda|docs\.nvidia|\bsm_\d{2,3}\b|\+cu1\d\d|\+cuda1\d|cuda-gdb/
  ],
  ["intel", /Intel\(R\) (?:Arc|Data Center GPU)|[Ll]evel.[Zz]ero|libze_|torch[./]xpu|\bXPU\b/]
];
var VENDOR_WORDING = [
  ["amd", /\bhip(?:[A-Z_]|\b)|\bHIP\b|ROCm|\.hip\b|lib(?:amd|hsa|roc|hip|rccl|MIOpen)/],
  ["intel", /\bXPU\b|[Ll]evel.[Zz]ero|libze_/]
];
var CUDA_WORDING = /cuda|\bcu[A-Z]|libcu|libnv|nvidia|\.cuh?\b/i;
var INSTRUMENT_SIGNS = [
  ["sanitizer", /(?<!=)={9} (?:COMPUTE-SANITIZER|CUDA-MEMCHECK|ERROR SUMMARY|Program hit| +(?:at|by thread) )/],
  ["host-sanitizer", /==\d+==(?:ERROR: \w+Sanitizer| Memcheck)/],
  ["debugger", /^\((?:cuda-)?gdb\) |^Starting program: |focus (?:set )?to CUDA kernel|AMDGPU (?:Lane|Wave) \d/],
  ["debug-agent", /^wave_\d+: pc=/],
  ["core-dump", /coredump: (?:Starting|Detected|Writing|SM \d)/]
];
var SETS_VARIABLES = /^(?:[+$]+ |export |env |##\[group\]Run | {2}[A-Z_]+: |[A-Z_]+=)/;
var VARIABLE_SET = /\b(?:CUDA|AMD|HIP|HSA|NCCL|TORCH|PYTORCH|PYTHON|ROCM|OFFLOAD)[A-Z_]{1,60}(?=(?:=|: )(?!0\b)\S)/g;
var DRIVER_VERSION = /(?:Driver Version: |Kernel Module (?:for \w+ )? ?)(\d{3}\.\d+(?:\.\d+)?)/;
var STEP_START = /^##\[group\]Run (?<title>.*)/;
var STEP_FAILED = /^##\[error\]/;
var JOB_ENDED = /^(?:Cleaning up orphan processes|Post job cleanup\.)$/;
var RUN_SUCCEEDED = /^(?:Job succeeded|Finished: SUCCESS)$|\b[Tt]raining (?:finished|completed?|done)\b|exit(?:ed with)? (?:code|status):? 0$|exits successfully/;
var RUN_FAILED = /^##\[error\]|Traceback \(most recent call last\)|\bFAILED\b|^(?:E +)?[\w.]*(?:Error|Exception): |exit(?:ed with)? (?:code|status):? [1-9]|^Finished: FAILURE|\*\*\* \[/;
var JOB_LANDMARKS = [
  "##[endgroup]",
  "##[error]",
  "Cleaning up orphan processes",
  "Driver Version: ",
  "LAUNCH_BLOCKING",
  "AMD_SERIALIZE_KERNEL",
  "ShaderName : ",
  "coredump: All done",
  "/opt/rocm",
  "ROCm devices",
  "Disassembly for function"
];
var WORLD_SIZE = /(?:nproc[_-]per[_-]node|nranks|world[_ ]size)[=: ]{1,2}(\d{1,6})\b/i;
var ORDINARY_EXCEPTION = /^(?:Value|Key|Index|Type|Attribute|Assertion|Name|FileNotFound|ZeroDivision|NotImplemented|Runtime)Error(?!.*(?:[NR]CCL|nccl|CUDA|HIP|[Gg]loo|peer|[Ss]ocket|[Tt]ime|rank|[Cc]onnect|[Ee]ngine|[Ww]orker|cancelled))/;

// src/knowledge/kinds.ts
var kind4 = (family2, depth, explanation) => ({ family: family2, depth, explanation });
var KIND_FACTS = {
  "gpu-hardware": kind4(
    "hardware",
    0,
    "The GPU, its firmware or its links failed. The code under test is unlikely to be the cause."
  ),
  "gpu-memory-fault": kind4(
    "device",
    1,
    "A GPU thread used an address that is outside its memory, or that does not suit the access."
  ),
  "gpu-assert": kind4("device", 1, "A check in GPU code failed and stopped the kernel."),
  "gpu-illegal-instruction": kind4(
    "device",
    1,
    "The GPU could not run an instruction: one that this model lacks, one reached by a bad jump, or a call past the end of the stack."
  ),
  "gpu-hang": kind4("device", 1, "A kernel did not finish."),
  "gpu-sanitizer": kind4(
    "sanitizer",
    1,
    "The sanitizer found a defect in GPU code. It can give wrong results even while the tests pass."
  ),
  "gpu-launch-failure": kind4(
    "device",
    2,
    "A kernel died while it ran, and the runtime did not say why. A bad address, a trap and a stack overflow can all look like this."
  ),
  "gpu-out-of-memory": kind4("refusal", 3, "An allocation on the GPU failed."),
  "gpu-launch-config": kind4(
    "refusal",
    3,
    "A kernel never started, because it asked for a grid, a block or resources that this GPU cannot give."
  ),
  "gpu-environment": kind4("refusal", 3, "GPU code cannot run as this machine, container or process is set up."),
  "host-out-of-memory": kind4("refusal", 5, "The machine or the container ran out of main memory, not GPU memory."),
  "gpu-library-error": kind4("library", 6, "A call into a GPU library failed, and the input shows no fault behind it."),
  "collective-timeout": kind4(
    "collective",
    7,
    "Some ranks waited for a collective operation that another rank never joined or finished."
  ),
  "collective-error": kind4("collective", 8, "Communication between ranks failed."),
  "teardown-crash": kind4("host", 9, "The process crashed while it was exiting, after its work was done."),
  "driver-crash": kind4(
    "host",
    10,
    "The process crashed inside the GPU driver or runtime. A bad argument or host memory that was corrupted earlier is a likelier cause than a bug in the driver."
  ),
  "host-crash": kind4("host", 10, "The process crashed in code that runs on the CPU."),
  "core-truncated": kind4(
    "dump",
    11,
    "A GPU core dump was started, so a kernel probably faulted, but too little of it was written to say where."
  ),
  "debugger-hang": kind4("hang", 12, "The process stopped making progress while a GPU debugger had hold of it."),
  hang: kind4(
    "hang",
    13,
    "The process stopped making progress. Its stack shows where it waited, which may not be the cause."
  )
};
var familyOf = ({ kind: kind5 }) => KIND_FACTS[kind5].family;
var isRecoverable = (fault) => ["refusal", "library", "collective"].includes(familyOf(fault));

// src/knowledge/test-runners.ts
var of = (runner, events) => events.map((event) => ({ ...event, runner }));
var NODE_ID = /(?<name>[^\s:]{1,300}\.py::[\w:.]{1,300}(?:\[.{0,1000}?\](?= |$))?)/.source;
var pytestLine = (before, after = "") => new RegExp(`^${before}${NODE_ID}${after}`);
var PYTEST = of("pytest", [
  { type: "open", match: /^=+ test session starts =+$/, landmarks: ["test session starts"] },
  { type: "pass", match: pytestLine(String.raw`(?:\[gw\d+\] (?:\[ *\d+%\] )?)?(?:PASSED|SKIPPED|XFAIL|XPASS) `) },
  { type: "fail", match: pytestLine(String.raw`\[gw\d+\] (?:\[ *\d+%\] )?(?:FAILED|ERROR|RERUN) `) },
  { type: "mention", match: pytestLine(String.raw`(?:FAILED|ERROR) (?:\[[\d.]+s\] )?`, "(?<rest>.*)") },
  { type: "start", match: pytestLine("", String.raw`(?: <- \S+)? ?(?<rest>.*)`), landmarks: ["py::test"] },
  {
    type: "pass",
    match: /^(?:PASSED|SKIPPED|XFAIL|XPASS)\b|PASSED(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/,
    whileRunning: true
  },
  { type: "fail", match: /^(?:FAILED|ERROR|RERUN)(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/, whileRunning: true },
  { type: "end", match: /^_+ ERROR collecting / },
  { type: "report", match: /^_+ (?:ERROR at \w+ of )?(?<name>[A-Za-z].{0,1000}?) _+$/, landmarks: ["______ "] },
  {
    type: "some-failed",
    match: /^(?:=+ )?(?:\d+ \w+, ){0,6}\d+ (?:failed|errors?)\b.{0,120} in [\d.]+ ?s/,
    landmarks: [" failed in ", " failed, "]
  },
  { type: "all-passed", match: /^(?:=+ )?\d+ passed\b.{0,120} in [\d.]+ ?s/, landmarks: [" passed in ", " passed, "] },
  {
    type: "end",
    match: /^=+ (?:FAILURES|ERRORS|warnings summary|short test summary info|slowest .{0,30}) =+$/,
    landmarks: ["short test summary"]
  }
]);
var GTEST = of("gtest", [
  { type: "open", match: /^\[={10}\] Running \d/, landmarks: ["======] Running"] },
  { type: "start", match: /\[ RUN {6}\] (?<name>[^\s,]+)/, landmarks: ["[ RUN      ]"] },
  { type: "all-passed", match: /^\[ {2}PASSED {2}\] \d+ tests?\./, landmarks: ["[  PASSED  ]"] },
  { type: "some-failed", match: /^\[ {2}FAILED {2}\] \d+ tests?, listed/ },
  { type: "pass", match: /\[ +(?:OK|SKIPPED) \] (?<name>[^\s,]+)/, landmarks: ["    OK ]"] },
  { type: "fail", match: /\[ {2}FAILED {2}\] (?<name>[^\s,]+)/, landmarks: ["[  FAILED  ]"] }
]);
var UNITTEST_ID = /(?<name>\w+) \((?<owner>[\w.]+\.\w+)\)/.source;
var UNITTEST = of("unittest", [
  { type: "report", match: new RegExp(`^(?:ERROR|FAIL): ${UNITTEST_ID}`), landmarks: ["ERROR: test"] },
  {
    type: "start",
    match: new RegExp(String.raw`^(?=test|runTest)${UNITTEST_ID}(?: \.\.\. ?)?(?<rest>.*)`),
    landmarks: ["(__main__."]
  },
  { type: "pass", match: /(?:^|\.\.\. )(?:ok|skipped .*|expected failure)(?: \([\d.]+s\))?$/, whileRunning: true },
  { type: "fail", match: /(?:^|\.\.\. )(?:FAIL|ERROR)(?: \([\d.]+s\))?$/, whileRunning: true },
  { type: "end", match: /^Ran \d+ tests? in / },
  { type: "all-passed", match: /^OK(?: \([a-z ]+=\d+.*\))?$/, after: /^Ran \d+ tests? in / },
  { type: "some-failed", match: /^FAILED \((?:errors|failures)=/ }
]);
var CARGO = of("cargo", [
  { type: "open", match: /^running \d+ tests?$/ },
  { type: "start", match: /^test (?<name>[\w:]+)(?: - should panic)? \.\.\. ?(?<rest>.*)/ },
  { type: "pass", match: /^(?:ok|ignored.*)$/, whileRunning: true },
  { type: "fail", match: /^FAILED$/, whileRunning: true },
  { type: "report", match: /^---- (?<name>\S+) stdout ----$/, landmarks: [" stdout ----"] },
  { type: "end", match: /^failures:$/ },
  { type: "all-passed", match: /^test result: ok\./, landmarks: ["test result: "] },
  { type: "some-failed", match: /^test result: FAILED\./ },
  {
    type: "mention",
    match: /^(?<rest>\s*(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] )(?:\(\s*\d+\/\d+\) )?\S+ (?<name>\S+)$/
  }
]);
var CATCH2 = of("catch2", [
  { type: "all-passed", match: /^All tests passed \(\d+ assertion/, landmarks: ["All tests passed"] },
  { type: "some-failed", match: /^test cases: +\d+ \|.* failed/ }
]);
var OTHERS = of(void 0, [
  // doctest, Boost.Test, CppUnit
  { type: "report", match: /^TEST CASE: {2}(?<name>.+)/ },
  { type: "start", match: /Entering test case "(?<name>[^"]+)"/ },
  { type: "end", match: /Leaving test case "|^\[doctest\] test cases:/ },
  { type: "mention", match: /error: in "(?<name>[^"]+)": (?<rest>.*)/ },
  { type: "report", match: /^(?:Test name|\d+\) test): (?<name>\S+)/ },
  // Maven and Gradle
  {
    type: "report",
    match: /^(?:\[ERROR\] )?(?!Tests run)(?<name>\S{1,300}) +(?:-- )?Time elapsed: .{1,20}<<< (?:ERROR|FAILURE)!/
  },
  { type: "report", match: /^(?<name>\w[\w.]* > .{1,300}) FAILED$/ },
  { type: "end", match: /^\[INFO\] (?:Results:|Running )/ },
  // Go, Julia, Bazel, lit
  { type: "start", match: /^=== RUN {3}(?<name>\S+)/, landmarks: ["=== RUN   "] },
  { type: "pass", match: /^\s*--- (?:PASS|SKIP): (?<name>\S+)/ },
  { type: "report", match: /^\s*--- FAIL: (?<name>\S+)/ },
  { type: "report", match: /^(?<name>.{1,200}): Error During Test at / },
  { type: "report", match: /^=+ Test output for (?<name>\/\/\S+?)(?: \(.*\))?:$/ },
  { type: "report", match: /^\*{10,} TEST '(?<name>.+)' FAILED/ },
  { type: "all-passed", match: /^\[doctest\] Status: SUCCESS!|^\*\*\* No errors detected|^ *Testing \w+ tests passed/ },
  // Harnesses of a project's own
  { type: "blame", match: /^\s*\[ ?FAIL(?:ED)? ?\] (?<name>[Tt]est\w+)/ },
  { type: "all-passed", match: /^100% tests passed/, landmarks: ["% tests passed"] },
  { type: "some-failed", match: /^\d+% tests passed/ }
]);
var TEST_EVENTS = [...GTEST, ...PYTEST, ...UNITTEST, ...CARGO, ...CATCH2, ...OTHERS];
var CTEST_START = /^\s*Start +(?<number>\d+): (?<name>.+)/;
var CTEST_RESULT = /^\s*(?:\d+\/\d+ )?(?:Test|MemCheck) +#(?<number>\d+): (?<name>.{1,500}?) \.{0,300}(?<rest>(?: {2,}Passed|\*\*\*|(?<=\.)[A-Z]|Subprocess |Child ).*)/;
var CTEST_LISTED = /^\s+(?<number>\d+) - (?<name>.+) \((?:Failed|Timeout|SEGFAULT|ILLEGAL|NUMERICAL|Bus error|\w+ aborted)\)(?: +\S.*)?$/;
var CTEST_LANDMARKS = [" Test #", " Test  #", " Test   #", "  Start "];
var CTEST_COMMAND = /^Test command: (?<program>\S+)/;

// src/logs/excerpt/trigger-finder.ts
var WORD2 = 4;
var CASE_BIT = 32;
var SLOTS = 1 << 17;
var COMMON_WORDS = `                 0000000 ======= ------- _______ cuda cuda cuda error error errors: memory of the in is to
  for on by with from this failed failure warning: warning nccl info test_ tests/ .py::test test passed passed kernel
  kernels/ device devices gpu gpu rank pid= worker loading building object bytes stack frame registers default argument
  exception function ation tion tion sion ted ing .cpp: channel capture graph release changes step reduce ment name
  shared shards loss run `;
function slotOf(word) {
  return Math.imul(word | 538976288, 2654435761 | 0) >>> 15;
}
var TriggerFinder = class {
  /** For each hash of a 4-gram, an index into `chains`, or 0. */
  table = new Uint16Array(SLOTS);
  chains = [void 0];
  stride;
  longest;
  constructor(triggers) {
    const lengths = triggers.map(({ text }) => Buffer.byteLength(text));
    this.stride = Math.min(WORD2, Math.min(...lengths) - WORD2 + 1);
    this.longest = Math.max(...lengths);
    for (const trigger of triggers) this.add(trigger);
  }
  /** Reports the literals that start in `from` to `to`, nearly in order: overlapping ones may change places. */
  scan(bytes, from, to, onHit) {
    const { table, chains, stride } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const last = Math.min(bytes.length - WORD2, to + this.longest);
    const next = (at) => nextSuspect(view, table, at, last, stride);
    for (let at = next(from); at <= last; at = next(at + stride)) {
      const chain = table[slotOf(view.getInt32(at, true))];
      for (let candidate = chains[chain]; candidate !== void 0; candidate = candidate.next) {
        const position2 = at - candidate.offset;
        if (position2 >= from && position2 < to && standsAt(bytes, position2, candidate.literal)) {
          onHit(candidate.value, position2);
        }
      }
    }
  }
  /** The values of all the literals in a short text. */
  valuesIn(text) {
    const bytes = Buffer.from(text);
    const values = /* @__PURE__ */ new Set();
    this.scan(bytes, 0, bytes.length, (value) => values.add(value));
    return values;
  }
  /** For each way that the literal can lie across word boundaries, files it under its least common 4-gram. */
  add({ text, value }) {
    const folded = Buffer.from(Buffer.from(text).map((byte) => byte | CASE_BIT));
    const literal = new Uint8Array(folded);
    const lowered = Buffer.from(text.toLowerCase()).toString("latin1");
    for (let alignment = 0; alignment < this.stride; alignment++) {
      let offset = alignment;
      let least = Number.POSITIVE_INFINITY;
      for (let at = alignment; at + WORD2 <= literal.length && least > 0; at += this.stride) {
        const commonness = COMMON_WORDS.split(lowered.slice(at, at + WORD2)).length - 1;
        if (commonness < least) [offset, least] = [at, commonness];
      }
      const slot = slotOf(folded.readInt32LE(offset));
      this.table[slot] ||= this.chains.push(void 0) - 1;
      const chain = this.table[slot];
      this.chains[chain] = { literal, offset, value, next: this.chains[chain] };
    }
  }
};
function nextSuspect(view, table, from, last, stride) {
  const end = last | 0;
  let at = from | 0;
  while (at <= end && table[slotOf(view.getInt32(at, true))] === 0) at = at + stride | 0;
  return at;
}
function standsAt(bytes, position2, literal) {
  if (position2 + literal.length > bytes.length) return false;
  for (let index = literal.length - 1; index >= 0; index--) {
    if ((bytes[position2 + index] | CASE_BIT) !== literal[index]) return false;
  }
  return true;
}

// src/knowledge/prefixes.ts
var CI_PREFIXES = [
  // GitHub Actions and Azure Pipelines; with `gh run view --log` after the job and step; GitLab and Kubernetes add a stream
  /^(?:[^\t]{1,200}\t[^\t]{1,200}\t)??(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)(?: \d\d[OE][ +]| std(?:out|err) [FP] | |$)/,
  // Jenkins' timestamper and Buildkite's download
  /^\[(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)\](?: |$)/,
  /^\d\d:\d\d:\d\d(?: {1,2}|$)/,
  // TeamCity
  /^\[\d\d:\d\d:\d\d\][ WEi]?:\s{1,8}(?:\[Step \d+\/\d+\] )?/,
  // docker compose, docker build, act
  /^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
  /^#\d{1,3} \d{1,6}\.\d{1,3} /,
  /^\[[^\]/]{1,80}\/[^\]]{1,80}\] {1,8}\|(?: |$)/
];
var PROCESS_PREFIXES = [
  // torchrun and PyTorch
  /^\[(?:rank|default)(?<rank>\d{1,6})\]: ?/,
  // srun --label or ctest --verbose
  /^ {0,5}(?<label>\d{1,6}):(?: |$)/,
  // Open MPI's --tag-output, and its signal handler
  /^\[\d{1,6},(?<rank>\d{1,6})\]<std(?:out|err)>: ?/,
  /^\[[\w.-]{1,80}:(?<pid>\d{1,8})\] /,
  // MPICH's -prepend-rank and PETSc, but not a shell's job number or Julia's pid
  /^\[(?<rank>\d{1,6})\](?: (?![ +-]|\d+ [a-zA-Z]|signal )|(?=PETSC))/,
  // Ray and vLLM
  /^\((?:[\w.]{0,40}?(?:_TP|Worker rank=|Worker TP)(?<rank>\d{1,4}))?[^()]{0,80}?pid=(?<pid>\d{1,8})[^()]{0,60}\) ?/,
  /^(?:ERROR|WARNING|INFO|CRITICAL) \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \[?[\w./]{1,80}:\d+\] ?/,
  // Julia's workers
  /^ *From worker \d+:\t?/,
  // SGLang
  /^\[\d{4}-\d\d-\d\d [\d:.]{8,12}(?: [A-Z]{2}\d+)*? TP(?<rank>\d{1,4})(?: [A-Z]{2}\d+)*\] /,
  // Ray's copy of a fatal message
  /^\[\d{4}-\d\d-\d\d [\d:,]{12} [EC] (?<pid>\d+) \d+\] logging\.cc:\d+: /,
  // Python logging in glog's style, which repeats itself on every line of a traceback
  /^[EWI]\d{4} [\d:.]{8,15} +\d+ \S{1,200}\.py:\d+\] (?:\[\d+\/\d+\] )?/
];
var RANK_MENTIONS = /[[ ]Rank (\d{1,6})\]|\[rank(\d{1,6})\]:|:mpi_rank_(\d{1,6})\]|amrex::Abort::(\d{1,6})::|\[RANK (\d{1,6})\]|ERROR on proc (\d{1,6}):/;
var RANK_HEADINGS = /^-- Process (\d+) terminated with the following error|Process (\d+) exited with error code \d+ and exception|^ {2}rank {6}: (\d+) \(local_rank/;
var NCCL_PROCESS = /(?<![\w.-])(?<process>[\w.-]{1,80}:(?<pid>\d+)):\d+ \[\d+\] (?:NCCL INFO .{0,60}? rank (?<rank>\d+) nranks)?/;
var RANK_IN_PATH = /(?:^|[^a-z])rank[._-]?(\d{1,6})(?![^./\\_-])|attempt_\d+[/\\](\d{1,6})[/\\]/i;

// src/logs/line.ts
var TERMINAL_CODES = /\x1b\[[0-9;?]*[A-Za-z]|\x1b?_bk;t=\d{13}\x07?|\x1b\][^\x07\x1b]{0,200}\x07|[\0-\b\v\f\x0e-\x1f\ufeff]/g;
var CTEST_SIGN = /^\s*(?:Start +\d+: |\d+: Test (?:command|timeout computed)|\d+: \[ RUN {6}\]|\d+\/\d+ Test +#\d+: )/;
var MOST_PREFIXES = 6;
function withoutTerminalCodes(text) {
  return text.replace(TERMINAL_CODES, "");
}
function parseLines(rawLines, source) {
  const lines = rawLines.flatMap(({ number, text }) => {
    let stamp;
    const parts = withoutTerminalCodes(text).trimEnd().split("\r");
    return parts.flatMap((part) => {
      const { rest, groups } = stripPrefixes(part, CI_PREFIXES);
      stamp ??= groups.stamp;
      return rest === "" && parts.length > 1 ? [] : [{ number, text: rest, body: rest, stamp }];
    });
  });
  const underCtest = lines.some(({ text }) => CTEST_SIGN.test(text));
  for (const line of lines) readProcessPrefixes(line, underCtest);
  spreadRanks(lines);
  readNcclRanks(lines);
  const rankOfFile = toNumber(RANK_IN_PATH.exec(source)?.slice(1).find(Boolean));
  for (const line of lines) line.rank ??= rankOfFile;
  return lines;
}
function bodyOf(rawText) {
  return stripPrefixes(stripPrefixes(withoutTerminalCodes(rawText).trimEnd(), CI_PREFIXES).rest, PROCESS_PREFIXES).rest;
}
function stripPrefixes(text, prefixes) {
  const groups = {};
  let rest = text;
  for (let count = 0; count < MOST_PREFIXES; count++) {
    const found = prefixes.find((prefix) => prefix.test(rest))?.exec(rest);
    if (!found) break;
    for (const [name, value] of Object.entries(found.groups ?? {})) {
      if (value !== void 0) groups[name === "label" && groups.label ? "rank" : name] = value;
    }
    rest = rest.slice(found[0].length);
  }
  return { rest, groups };
}
function readProcessPrefixes(line, underCtest) {
  const { rest, groups } = stripPrefixes(line.text, PROCESS_PREFIXES);
  line.body = rest;
  line.pid = toNumber(groups.pid);
  line.ctestNumber = underCtest ? toNumber(groups.label) : void 0;
  const mentioned = RANK_MENTIONS.exec(line.text)?.slice(1).find(Boolean);
  line.rank = toNumber(groups.rank ?? mentioned ?? (underCtest ? void 0 : groups.label));
}
function spreadRanks(lines) {
  let rank;
  for (const line of lines) {
    const heading = RANK_HEADINGS.exec(line.body)?.slice(1).find(Boolean);
    const startsTraceback = line.body.includes("Traceback (most recent call last)");
    if (heading !== void 0) rank = Number(heading);
    else if (startsTraceback) rank = line.rank ?? rank;
    else if (line.rank === void 0) {
      line.rank = rank;
      if (/^\S/.test(line.body)) rank = void 0;
    } else if (/^\S/.test(line.body) && line.rank === rank) rank = void 0;
  }
}
function readNcclRanks(lines) {
  const ranks = /* @__PURE__ */ new Map();
  for (const line of lines.filter(({ body }) => body.includes(" NCCL "))) {
    const { process, pid, rank } = NCCL_PROCESS.exec(line.body)?.groups ?? {};
    ranks.set(process, ranks.get(process) ?? rank);
    line.pid ??= toNumber(pid);
    line.rank ??= toNumber(ranks.get(process));
  }
}
function toNumber(digits) {
  return digits === void 0 ? void 0 : Number(digits);
}

// src/logs/catalogue.ts
var MASK_REQUESTS = ["::add-mask::", "##[add-mask]"];
var LANDMARKS = [...JOB_LANDMARKS, ...CTEST_LANDMARKS, ...TEST_EVENTS.flatMap(({ landmarks = [] }) => landmarks)];
var ROLE_ORDER = { report: 0, error: 0, symptom: 1, aftermath: 2 };
var Catalogue = class {
  finder;
  order;
  own;
  constructor(ownPatterns) {
    this.own = ownPatterns.map(asErrorPattern);
    const patterns = [...this.own, ...ERROR_PATTERNS];
    this.order = new Map(patterns.map((pattern, index) => [pattern, index]));
    const each = (texts, cue) => texts.map((text) => ({ text, value: { ...cue } }));
    this.finder = new TriggerFinder([
      ...patterns.flatMap((pattern) => each(pattern.triggers, { type: "error", pattern })),
      ...each(LANDMARKS, { type: "landmark" }),
      ...each(["##[group]Run "], { type: "step" }),
      ...each(MASK_REQUESTS, { type: "secret" })
    ]);
  }
  errorIn(rawText) {
    const readings = this.readingsOf(bodyOf(rawText));
    return readings.length > 0 ? readings.map(({ pattern, meaning }) => `${this.order.get(pattern)} ${meaning.what}`).join() : void 0;
  }
  /** The best first: the project's own, then the most telling, then the one nearest to a cause. */
  readingsOf(line) {
    const text = line.slice(0, HINT.exec(line)?.index);
    const patterns = new Set([...this.finder.valuesIn(text)].flatMap(({ pattern }) => pattern ?? []));
    if (patterns.size === 0 || QUOTATIONS.some((quotation) => quotation.test(text))) return [];
    const rank = ({ pattern, meaning }) => this.own.includes(pattern) ? -1 : ROLE_ORDER[meaning.role ?? "error"] * 100 + KIND_FACTS[meaning.kind].depth;
    const listed = ({ pattern }) => this.order.get(pattern);
    return [...patterns].flatMap((pattern) => read(pattern, text) ?? []).sort((a, b) => rank(a) - rank(b) || listed(a) - listed(b));
  }
};
function read(pattern, text) {
  const found = pattern.match?.exec(text);
  if (found === null) return void 0;
  const groups = found?.groups ?? {};
  const meaning = "lookUp" in pattern ? pattern.lookUp(groups, text) : pattern;
  return meaning && { pattern, meaning, groups };
}
function asErrorPattern(own) {
  const { trigger, kind: kind5, title, vendor: vendor4, advice } = own;
  return {
    triggers: [trigger],
    advice,
    lookUp: (_, line) => own.matches(line) ? { kind: kind5, what: title, vendor: vendor4 } : void 0
  };
}
var NO_PATTERNS = [];
var catalogues = /* @__PURE__ */ new WeakMap();
function catalogueFor(rules) {
  const patterns = rules?.patterns ?? NO_PATTERNS;
  const catalogue = catalogues.get(patterns) ?? new Catalogue(patterns);
  catalogues.set(patterns, catalogue);
  return catalogue;
}

// src/logs/excerpt/allowance.ts
var FREE_REPEATS = 256;
var MOST_KEYS = 2e4;
var Allowance = class {
  counts = /* @__PURE__ */ new Map();
  admits(key) {
    if (this.counts.size >= MOST_KEYS) this.counts.clear();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= FREE_REPEATS || (count & count - 1) === 0;
  }
  reset() {
    this.counts.clear();
  }
};
function shapeOf(bytes, from, to) {
  let hash = 0;
  for (let at = from; at < to; at++) {
    const byte = bytes[at] | 32;
    if (byte >= 103) hash = Math.imul(hash, 31) + byte | 0;
  }
  return hash;
}

// src/logs/excerpt/block.ts
var NEWLINE = 10;
var RETURN = 13;
var KIB = 1024;
var BLOCK_BYTES = 2048 * KIB;
var BYTES_BEFORE = 64 * KIB;
var BYTES_AFTER = 192 * KIB;
var CAPACITY = BYTES_BEFORE + BLOCK_BYTES + BYTES_AFTER;
var Block = class {
  constructor(bytes, offset, from, to, line) {
    this.bytes = bytes;
    this.offset = offset;
    this.from = from;
    this.to = to;
    this.line = line;
    this.countedTo = from;
  }
  bytes;
  offset;
  from;
  to;
  line;
  countedTo;
  get isLast() {
    return this.to === this.bytes.length;
  }
  /** Costs as much as the distance from the last position asked about. */
  lineNumberAt(position2) {
    this.line += position2 >= this.countedTo ? countNewlines(this.bytes, this.countedTo, position2) : -countNewlines(this.bytes, position2, this.countedTo);
    this.countedTo = position2;
    return this.line;
  }
  /** The start of the line that holds `position`, looking back no further than `reach`. */
  lineStart(position2, reach) {
    const floor = Math.max(0, position2 - reach);
    let at = position2;
    while (at > floor && this.bytes[at - 1] !== NEWLINE) at--;
    return at;
  }
  /** The part of a line around `position` that no carriage return divides, within `reach` on either side. */
  segmentAround(position2, reach) {
    const { bytes } = this;
    const [floor, ceiling] = [Math.max(0, position2 - reach), Math.min(bytes.length, position2 + reach)];
    let start = position2;
    let end = position2;
    while (start > floor && bytes[start - 1] !== NEWLINE && bytes[start - 1] !== RETURN) start--;
    while (end < ceiling && bytes[end] !== NEWLINE && bytes[end] !== RETURN) end++;
    return [start, end];
  }
  /** Just past the newline of the line that holds `position`, looking ahead no further than `reach`. */
  lineEnd(position2, reach) {
    const ceiling = Math.min(this.bytes.length, position2 + reach);
    let at = position2;
    while (at < ceiling && this.bytes[at++] !== NEWLINE) ;
    return at;
  }
};
function countNewlines(bytes, from, to) {
  const stretch = bytes.subarray(from, to);
  let count = 0;
  for (let at = stretch.indexOf(NEWLINE); at >= 0; at = stretch.indexOf(NEWLINE, at + 1)) count++;
  return count;
}
async function* blocksOf(chunks) {
  let buffer = Buffer.alloc(0);
  let filled = 0;
  let offset = 0;
  let from = 0;
  let line = 1;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length; ) {
      const piece = chunk.subarray(taken, taken + CAPACITY - filled);
      if (filled + piece.length > buffer.length) {
        buffer = Buffer.concat([buffer], Math.min(CAPACITY, Math.max(filled + piece.length, 2 * buffer.length)));
      }
      buffer.set(piece, filled);
      filled += piece.length;
      taken += piece.length;
      if (filled < CAPACITY) continue;
      const block = new Block(buffer, offset, from, CAPACITY - BYTES_AFTER, line);
      yield block;
      line = block.lineNumberAt(block.to);
      buffer.copyWithin(0, BLOCK_BYTES);
      offset += BLOCK_BYTES;
      filled -= BLOCK_BYTES;
      from = BYTES_BEFORE;
    }
  }
  yield new Block(buffer.subarray(0, filled), offset, from, filled, line);
}

// src/logs/excerpt/kept-lines.ts
var LONGEST_WHOLE_LINE = 4096;
var BYTES_AT_EACH_END = 1200;
var BYTES_AROUND_TRIGGER = 600;
var MOST_TRIGGERS_IN_LINE = 4;
var BYTES_PER_LINE = 200;
var KeptLines = class {
  constructor(findTriggers) {
    this.findTriggers = findTriggers;
  }
  findTriggers;
  byOffset = /* @__PURE__ */ new Map();
  bytes = 0;
  read(block, from, to) {
    const lines = /* @__PURE__ */ new Map();
    let number = block.lineNumberAt(from);
    for (let start = from; start < to; number++) {
      const end = block.lineEnd(start, to - start);
      lines.set(block.offset + start, { number, text: this.decode(block.bytes, start, end) });
      start = end;
    }
    return lines;
  }
  add(lines) {
    for (const [offset, line] of lines) {
      this.byOffset.set(offset, line);
      this.bytes += line.text.length + BYTES_PER_LINE;
    }
  }
  inOrder() {
    return [...this.byOffset].sort(([a], [b]) => a - b).map(([, line]) => line);
  }
  /** Of a very long line keeps both ends and the text around its first triggers, which bounds every later match. */
  decode(bytes, start, end) {
    if (end - start <= LONGEST_WHOLE_LINE) return bytes.toString("utf8", start, end);
    const pieces = [[start, start + BYTES_AT_EACH_END]];
    const append = (from, to) => {
      const previous = pieces.at(-1);
      if (from <= previous[1]) previous[1] = Math.max(previous[1], to);
      else pieces.push([from, to]);
    };
    const tailStart = end - BYTES_AT_EACH_END;
    for (const position2 of this.findTriggers(bytes, start, tailStart).slice(0, MOST_TRIGGERS_IN_LINE)) {
      append(position2 - BYTES_AROUND_TRIGGER, position2 + BYTES_AROUND_TRIGGER);
    }
    append(tailStart, end);
    return pieces.map(([from, to]) => bytes.toString("utf8", from, to)).join("\u2026");
  }
};

// src/logs/excerpt/excerpt.ts
var LINES_BEFORE = 120;
var LINES_AFTER = 600;
var LINES_AT_START = 3;
var LINES_AT_END = 20;
var LINE_REACH = 2048;
var MIB = 1024 * 1024;
var BYTES_FOR_REPEATS = 5 * MIB;
var MOST_BYTES = 8 * MIB;
async function excerptOf(chunks, lookout) {
  const excerpter = new Excerpter(lookout);
  for await (const block of blocksOf(chunks)) excerpter.read(block);
  return excerpter.finish();
}
var Excerpter = class {
  constructor(lookout) {
    this.lookout = lookout;
  }
  lookout;
  kept = new KeptLines((bytes, from, to) => this.errorTriggersIn(bytes, from, to));
  shapes = new Allowance();
  errors = new Allowance();
  errorsSeen = /* @__PURE__ */ new Set();
  maskRequests = /* @__PURE__ */ new Set();
  /** The latest position of each landmark since the last kept stretch: in this block, and decoded from earlier ones. */
  landmarksHere = /* @__PURE__ */ new Map();
  landmarksEarlier = /* @__PURE__ */ new Map();
  /** Offsets in the log. An error before `extendFrom` still has half of its context kept, which will do. */
  keptUntil = 0;
  extendFrom = 0;
  examinedUntil = 0;
  maskedUntil = 0;
  thinned = false;
  overflowed = false;
  read(block) {
    if (block.offset === 0) this.keep(block, 0, linesForward(block, 0, LINES_AT_START));
    this.lookout.finder.scan(block.bytes, block.from, block.to, (cue, position2) => {
      if (cue.type === "error") this.onError(block, position2);
      else if (cue.type === "secret") this.onSecret(block, position2);
      else this.onLandmark(block, cue, position2);
    });
    if (block.isLast) this.keep(block, linesBack(block, block.to, LINES_AT_END), block.to);
    else this.setLandmarksAside(block);
  }
  finish() {
    const { thinned, overflowed } = this;
    return { lines: this.kept.inOrder(), maskRequests: [...this.maskRequests], thinned, overflowed };
  }
  onError(block, position2) {
    if (block.offset + position2 < this.examinedUntil) return;
    const [start, end] = block.segmentAround(position2, LINE_REACH);
    this.examinedUntil = block.offset + (end - position2 < LINE_REACH ? end : position2 + LINE_REACH / 2);
    if (!this.shapes.admits(shapeOf(block.bytes, start, end))) {
      this.thinned = true;
      return;
    }
    const error = this.lookout.errorIn(block.bytes.toString("utf8", start, end));
    if (error === void 0) return;
    const isNew = !this.errorsSeen.has(error);
    if (this.kept.bytes > MOST_BYTES) this.overflowed ||= isNew;
    else if (!this.errors.admits(error) || !isNew && this.kept.bytes > BYTES_FOR_REPEATS) this.thinned = true;
    else {
      this.errorsSeen.add(error);
      this.keepAround(block, start);
    }
  }
  keepAround(block, start) {
    if (block.offset + start < this.extendFrom) return;
    const end = linesForward(block, start, LINES_AFTER);
    this.keep(block, linesBack(block, start, LINES_BEFORE), end);
    this.extendFrom = block.offset + (start + end) / 2;
  }
  onSecret(block, position2) {
    if (block.offset + position2 < this.maskedUntil) return;
    const end = block.lineEnd(position2, BYTES_AFTER);
    this.maskedUntil = block.offset + end;
    this.maskRequests.add(block.bytes.toString("utf8", position2, end));
  }
  onLandmark(block, cue, position2) {
    if (cue.type === "step") {
      this.shapes.reset();
      this.errors.reset();
    }
    if (block.offset + position2 < this.keptUntil) return;
    const isFirst = !this.landmarksHere.has(cue) && !this.landmarksEarlier.has(cue);
    if (isFirst && this.errorsSeen.size > 0) this.kept.add(this.readLandmark(block, position2));
    this.landmarksHere.set(cue, position2);
  }
  /** With the line after it, which often completes it. */
  readLandmark(block, position2) {
    const end = block.lineEnd(block.lineEnd(position2, LINE_REACH), LINE_REACH);
    return this.kept.read(block, block.lineStart(position2, LINE_REACH), end);
  }
  setLandmarksAside(block) {
    for (const [cue, position2] of [...this.landmarksHere].sort(([, a], [, b]) => a - b)) {
      this.landmarksEarlier.set(cue, this.readLandmark(block, position2));
    }
    this.landmarksHere.clear();
  }
  keep(block, from, to) {
    this.setLandmarksAside(block);
    for (const lines of this.landmarksEarlier.values()) this.kept.add(lines);
    this.landmarksEarlier.clear();
    this.kept.add(this.kept.read(block, Math.max(from, this.keptUntil - block.offset), to));
    this.keptUntil = Math.max(this.keptUntil, block.offset + to);
  }
  /** The first position of each different error trigger. */
  errorTriggersIn(bytes, from, to) {
    const positions = /* @__PURE__ */ new Map();
    this.lookout.finder.scan(bytes, from, to, (cue, position2) => {
      if (cue.type === "error" && !positions.has(cue)) positions.set(cue, position2);
    });
    return [...positions.values()].sort((a, b) => a - b);
  }
};
function linesBack(block, position2, count) {
  const floor = Math.max(0, position2 - BYTES_BEFORE);
  let at = position2;
  for (let left = count; left > 0 && at > floor; left--) at = block.lineStart(at - 1, at - 1 - floor);
  return at;
}
function linesForward(block, position2, count) {
  const ceiling = Math.min(block.bytes.length, position2 + BYTES_AFTER);
  let at = position2;
  for (let left = count; left > 0 && at < ceiling; left--) at = block.lineEnd(at, ceiling - at);
  return at;
}

// src/diagnose/names.ts
var ANONYMOUS = /\(anonymous namespace\)::|<unnamed>::|_GLOBAL__N_\w*::/g;
var SYMBOLIC_OPERATOR = /operator ?(?:\(\)|\[\]|[<>=!+\-*/&|]{1,3})/g;
function split(name) {
  const plain = name.replace(ANONYMOUS, "").replace(SYMBOLIC_OPERATOR, "operator").replace(/ \[with .*|<<<.*/, "").replaceAll("->", " ");
  const open = [];
  let outside = "";
  let templateArguments = "";
  for (const character of plain) {
    if ("<([{".includes(character)) open.push(character);
    if (open.length === 0) outside += character;
    else if (open[0] === "<") templateArguments += character;
    if (">)]}".includes(character)) open.pop();
  }
  return { outside, templateArguments };
}
function qualifiedName(name) {
  const words = split(name).outside.split(/[\s*&]+/).filter((word) => word !== "" && word !== "const");
  return (words.at(-1) ?? name).replace(/(?:::)+/g, "::");
}
var bareName = (name) => qualifiedName(name).split("::").at(-1);
var GENERATED_PARTS = [
  [/^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.*?)(?:_l\d+.*)?$/, "$1"],
  // OpenACC: function_line_gpu
  [/_\d+_gpu(?:_+red)?$|_F\d+L\d+_\d+_?$/, ""],
  // Julia, Inductor, Triton, XLA and Warp
  [/^((?:julia|ptxcall|triton|gpu)_.*?|\w*fusion)[_.]+\d+$/, "$1"],
  [/(?<!^triton_?)__?(?:\d+[a-z]{0,3}){3,}$/, ""],
  [/_(?=[a-f]*\d)[0-9a-f]{8,}(?=_|$)/g, ""],
  [/\.(?:intern|kd|isra|constprop|part|cold|llvm)\b.*|\$.*|^h[0-9a-f]{16}$/, ""],
  // Tile sizes and element types in the names of library kernels
  [/_(?:\d+x\d+\w*?|(?:bf|fp|[fiu])(?:8|16|32|64))(?=_|$)/g, ""]
];
var withoutGeneratedParts = (name) => GENERATED_PARTS.reduce((text, [part, kept]) => text.replace(part, kept), name);
var LAUNCHER = /elementwise|parallel_launch|kernel_agent|^(?:device_|static_|reduce_|gpu)?[kK]ernel\d?$|launch_global|for_?each|forall/;
var FUNCTOR = /(?:Functor|Op|Fn|Func|[kK]ernel|_impl|_cuda|_op|_fn|functor)$/;
var ELEMENT_TYPE = /^(?:unsigned|signed|const|void|bool|char|short|int|long|float|double|true|false|lambda|operator|complex|[a-z]+\d|u?l+|\w*_t|\w*(?:[hH]alf|[fF]loat|fp8|int\d)\w*|[aA]rray)$/;
function kernelIdentity(kernel) {
  const name = withoutGeneratedParts(bareName(kernel));
  const identifiers = split(kernel).templateArguments.match(/\b[A-Za-z_]\w*\b(?!::)/g) ?? [];
  const functors = identifiers.filter((word) => LAUNCHER.test(name) ? !ELEMENT_TYPE.test(word) : FUNCTOR.test(word));
  return functors.length > 0 ? `${name}<${[...new Set(functors)].sort().join(", ")}>` : name;
}
var functionIdentity = (name) => withoutGeneratedParts(qualifiedName(name)).replace(/_v\d$|_pt[sd][zs]$|@.*/, "");
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var fileIdentity = (path) => baseName(path).replace(/(?=[a-z]*\d)[a-z0-9]{12,}|\d{4,}/g, "*");
function testIdentity(test) {
  if (test.startsWith("//")) return test;
  const plain = test.replace(/\[.*| - .*|<.*|\(.*/, "").trim();
  if (plain.includes(".py::")) return withoutElementTypes(baseName(plain));
  const [, suite, name] = /^(?:\w+\/(?=[A-Za-z]))?(\w+)(?:\/\w+)?\.(\w+)(?:\/.*)?$/.exec(plain) ?? [];
  return withoutElementTypes(suite ? `${suite}.${name}` : plain);
}
var withoutElementTypes = (test) => test.replace(/(?:_(?:b?float|u?int|complex)\d+|_bool)+$/, "");
function isShortFor(short, full) {
  return [full, full.replace(/\[.*/, "")].some(
    (name) => name === short || name.endsWith(`::${short}`) || name.endsWith(`.${short}`)
  );
}

// src/knowledge/frames.ts
var SIGNAL_TRAMPOLINE = "<signal handler called>";
var DRIVERS = [
  [
    "nvidia",
    /\b(?:libcuda\.|libcudart|libnvidia-|libcudadebugger|libnvcuvid|nvcuda)/,
    /^(?:cu(?:da)?[A-Z]\w+|_{0,2}(?:lib)?cudart\w*|cudart::.*|__cuda(?:Unr|R)egister\w+|nvml[A-Z]\w+)$/
  ],
  [
    "amd",
    /\b(?:libamdhip64|libhsa-runtime|libhsakmt|libamdocl|libamd_comgr|libdrm_amdgpu)/,
    /^(?:i?hip[A-Z]|__hip[A-Z]|hsa_|hsaKmt|(?:rocr|roc|amd|hip|device::Program)::)/
  ],
  ["intel", /\b(?:libze_intel_gpu|libigdrcl|libze_loader)/, /^(?:ze[A-Z]|NEO::|L0::)/]
];
var LIBRARIES = [
  ["nvidia", /\blib(?:cublas|cudnn|cufft|curand|cusolver|cusparse|cupti|nvinfer|nvrtc|nvJitLink)/],
  ["amd", /\blib(?:roc[a-z]{3,}|hip[a-z]{3,}|MIOpen|rccl)/]
];
function driverOf({ module: module2 = "", function: name = "" }) {
  return DRIVERS.find(([, inModule, named2]) => inModule.test(module2) || named2.test(name.replace(/\(.*/, "")))?.[0];
}
function vendorOf(frame) {
  return driverOf(frame) ?? LIBRARIES.find(([, inModule]) => inModule.test(frame.module ?? ""))?.[0];
}
var isInDriverModule = ({ module: module2 = "" }) => DRIVERS.some(([, inModule]) => inModule.test(module2));
var ALWAYS_STRIPPED = /libcuda\.|libnvidia/;
var NEAREST_EXPORTS = /^(?:cudbg|cuVDPAU|cuEGLApiInit|cuMemGetAttribute|hipGetCmdName|hipRegisterTracerCallback|hipProfilerStop)/;
var SYSTEM_MODULE = /\b(?:libc[.-]|libpthread|libstdc\+\+|libc\+\+|libgcc_s|libm\.|libdl[.-]|ld-linux|ld-2|lib[atm]san|libgfortran|linux-vdso|libffi)/;
var SYSTEM_SOURCE = /sysdeps\/|\bnptl\/|\b(?:malloc|abort|assert|raise|exit|cxa_finalize|libc-start|dl-\w+|dl\w+)\.c$|libsanitizer|compiler-rt|libsupc\+\+/;
var SYSTEM_FUNCTION = /^(?:_{0,2}(?:GI_+)?(?:raise|abort|gsignal|kill|pthread_\w+|libc_\w+|assert_\w+|mem(?:cpy|move|set|cmp)\w*|str(?:len|cmp|cpy)\w*|c?free|malloc\w*|int_(?:free|malloc)\w*|cxa_(?:re)?throw|interceptor_\w+|asan\w+|clone3?|start_thread|start|clock_gettime\S*|sched_yield|ioctl|poll|futex\w+|nanosleep)\b|std::terminate|__cxxabiv1::|__gnu_cxx::__verbose|_Unwind_|__gxx_personality|operator (?:new|delete)|c10::Error::Error|c10::detail::torch\w+Fail)/;
function isSystemFrame({ module: module2 = "", file = "", function: name = "" }) {
  return SYSTEM_MODULE.test(module2) || SYSTEM_SOURCE.test(file) || SYSTEM_FUNCTION.test(name);
}
var isInterpreterFrame = ({ function: name = "", file = "" }) => /^<frozen |[\\/](?:_pytest|pluggy|execnet|unittest)[\\/]/.test(file) || /^(?:_?Py[A-Z_]|c?function_(?:vector)?call|method_vectorcall|ffi_call|pybind11::cpp_function)/.test(name);
var INSTALLED_SOURCE = /(?:site|dist)-packages|[\\/]lib[\\/]python\d|^\/usr\/(?:include|lib|local\/cuda|src)|^\/opt\/rocm|\/include\/c\+\+\/|^<|^torch\//;
var isExitFrame = ({ function: name = "" }) => /^(?:__cxa_finalize|_dl_(?:call_)?fini|_dl_close\w*|_{0,2}dlclose|__run_exit_handlers|(?:__GI_)?exit|__(?:GI___)?call_tls_dtors|__do_global_dtors_aux|_?Py_Finalize(?:Ex)?|Py_Exit|finalize_modules|atexit_callfuncs|__(?:cuda|hip)UnregisterFatBinary|i?jl_atexit_hook)(?:\(.*)?$/.test(
  name
);
var isTrampoline = ({ function: name = "", file = "" }) => name === SIGNAL_TRAMPOLINE || /^(?:__restore_rt|_sigtramp|__kernel_rt_sigreturn)/.test(name) || file.endsWith("sigaction.c");
var HANDLER_FUNCTION = /handle|back_?trace|stack_?trace|print_?stack|sig(?:nal|action|segv)|ucs_debug|killpg/i;
var RAISES_EXCEPTION = /^(?:__assert_?fail|#?throw_\w+|checkbounds|[gs]etindex!?$|#array(?:ref|set)|__ockl_|abort\b|__trap)/;
var isPythonFrame = ({ file = "" }) => file.endsWith(".py");

// src/logs/context/time.ts
var MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
var NO_YEAR = 1972;
var CLOCK = String.raw`(?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)`;
var LONGEST_LEAD = 160;
var FORMATS = [
  // ISO 8601 and Python's logging
  String.raw`(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)[T _]${CLOCK}`,
  // dmesg -T, syslog and the journal
  String.raw`\b(?<monthName>[A-Z][a-z]{2}) +(?<day>\d\d?) ${CLOCK}(?: (?<year>20\d\d)\b)?`,
  // glog and vLLM
  String.raw`(?:\b[IWEF]|(?:INFO|WARNING|ERROR) )(?<month>\d\d?)-?(?<day>\d\d) ${CLOCK}`
].map((source) => new RegExp(source));
function momentIn(text) {
  const lead = text.slice(0, LONGEST_LEAD);
  if (!/\d:\d\d:\d/.test(lead)) return void 0;
  for (const format of FORMATS) {
    const groups = format.exec(lead)?.groups;
    if (!groups) continue;
    const { year, month, monthName, day, hour, minute, second } = groups;
    const monthIndex = monthName ? MONTHS.indexOf(monthName) / 3 : Number(month) - 1;
    if (!Number.isInteger(monthIndex) || monthIndex < 0) continue;
    const ms = Date.UTC(Number(year ?? NO_YEAR), monthIndex, Number(day), Number(hour), Number(minute), Number(second));
    return { ms, yearless: year === void 0 };
  }
  return void 0;
}
function withoutYear({ ms }) {
  return new Date(ms).setUTCFullYear(NO_YEAR);
}
function kernelTimeIn(text) {
  const uptime = /\[ *(\d+\.\d{6})\]/.exec(text)?.[1];
  return momentIn(text) ?? (uptime === void 0 ? void 0 : { ms: 1e3 * Number(uptime), sinceBoot: true });
}

// src/diagnose/host-stack.ts
var FRAMES_IN_IDENTITY = 3;
function trueFrames(frames) {
  const below = frames.slice(frames.findLastIndex(isTrampoline) + 1);
  return below.map((frame, index) => {
    const { function: name, ...nameless } = frame;
    return name && isGuessedName(frame, below[index + 1]) ? nameless : frame;
  });
}
function isGuessedName(frame, caller) {
  const { function: name = "", module: module2 = "", file } = frame;
  if (file || name.includes("::")) return false;
  if (NEAREST_EXPORTS.test(name)) return true;
  if (!isInDriverModule(frame)) return false;
  const isApi = driverOf({ function: name }) !== void 0;
  return isApi ? caller?.function === name && caller.module === module2 : ALWAYS_STRIPPED.test(module2);
}
function withPythonFrames(native, python) {
  const interpreter = python.length > 0 && !native.some(isExitFrame) ? native.findIndex(isInterpreterFrame) : -1;
  return [...native.slice(0, interpreter > 0 ? interpreter : void 0), ...python];
}
var withoutSystemTop = (frames) => {
  const first = frames.findIndex((frame) => !isSystemFrame(frame) || isInDriverModule(frame));
  return first < 0 ? [] : frames.slice(first);
};
function kindOfCrash(frames, afterTests) {
  if (afterTests || frames.some(isExitFrame)) return "teardown-crash";
  const innermost = withoutSystemTop(frames).find((frame) => frame.function ?? frame.module);
  return innermost && !isPythonFrame(innermost) && driverOf(innermost) ? "driver-crash" : "host-crash";
}
function vendorOfStack(frames, kind5) {
  const telling = withoutSystemTop(frames).filter((frame) => frame.function ?? frame.module);
  return (kind5 === "host-crash" ? telling.slice(0, 1) : telling).map(vendorOf).find(Boolean);
}
function placeInStack(frames) {
  const placed = frames.filter(
    (frame) => frame.file && frame.line && !isSystemFrame(frame) && !isInterpreterFrame(frame)
  );
  const { file, line } = placed.find((frame) => !INSTALLED_SOURCE.test(frame.file ?? "") && !driverOf(frame)) ?? placed[0] ?? {};
  return file && line ? { file, line } : void 0;
}
function stackIdentity(frames) {
  const named2 = frames.filter(
    (frame) => frame.function && !isInterpreterFrame(frame) && (!isSystemFrame(frame) || driverOf(frame))
  );
  const inDriver = (frame) => frame !== void 0 && (isInDriverModule(frame) || driverOf(frame) !== void 0);
  const names = named2.filter((frame, index) => !(inDriver(frame) && inDriver(named2[index + 1]))).map((frame) => functionIdentity(frame.function));
  return [...new Set(names)].slice(0, FRAMES_IN_IDENTITY);
}

// src/knowledge/stack-formats.ts
var ALWAYS = /^/;
var STACK_FORMATS = [
  // compute-sanitizer, cuda-memcheck and the driver's core dump progress
  {
    language: "device",
    frames: [
      // cuda-memcheck repeats the function, with its offset, in brackets.
      /={9} +Device Frame:(?=.* : 0x\w+\)$)(?:(?<file>(?:[A-Z]:)?[^:(<]+):(?<line>\d+):)?(?<function>.+?) \(/,
      /={9} +(?:(?:(?:Read|Write) Thread \([\d, ]+\) )?at 0x\w+ in |Device Frame: ?|.{0,40}Race reported between \w+ access at 0x\w+ in )(?<file>(?:[A-Z]:)?[^:(<]+):(?<line>\d+):(?<function>.+?)(?: \[0x\w+\])?$/,
      /={9} (?: +at |.{0,40}Race reported between \w+ access at | +Device Frame: ?| +(?:Read|Write) Thread \([\d, ]+\) at )(?:0x\w+ in )?(?<function>.+?)(?:\+0x\w+)?(?: \[0x\w+\])?(?: in (?<file>(?:[A-Z]:)?[^:()<]{1,300}):(?<line>\d+))?$/,
      /coredump: +#(?<index>\d+)\s+0x\w+\s+(?<function>.+?)(?:\s+(?:at )?(?<file>[^\s:]+):(?<line>\d+))?$/
    ]
  },
  // CUDA.jl's exceptions
  {
    language: "device",
    frames: [/^ \[(?<index>\d+)\] (?<function>\S.{0,500}?) at (?<file>[^\s:]+):(?<line>\d+)$/]
  },
  // glibc's backtrace_symbols: bare, in a list, or numbered by Open MPI, UCX, RAFT or XGBoost
  {
    language: "native",
    fromHandler: true,
    frames: [
      /^\s*(?:[•*-] |\[ ?(?<index>\d+)\] |#\d+ (?:in )?|\d+ +|\[bt\] \(\d+\) )?(?<module>[^\s()[\]]+)\((?:(?<function>[^\s()+]+)\+0x\w+|\+(?<offset>0x\w+))?\) ?\[(?<address>0x\w+)\]$/,
      /^\s*(?:[•*-] |\[ ?(?<index>\d+)\] |#\d+ (?:in )?)?(?<module>[^\s()[\]]+)? ?\[(?<offset>0x[0-9a-f]{4,})\]$/,
      // Kokkos
      /^\s*\[0x[0-9a-f]{4,}\] (?<function>\S.*)$/,
      // faulthandler's C stack
      /^\s*Binary file "(?<module>[^"]+)"(?:, at (?:(?<function>[^\s+]+)\+0x\w+|\+(?<offset>0x\w+)))? \[0x\w+\]$/
    ]
  },
  // UCX with debug information
  {
    language: "native",
    frames: [/^ ?(?<index>\d+) 0x[0-9a-f]{16} (?<function>.+?)\(\) *(?:(?<file>[^\s:]+):(?<line>[1-9]\d*)|\S*:0)?$/]
  },
  // glog, Abseil and folly
  {
    language: "native",
    frames: [/^(?:PC: |\s*)@ +(?:0x)?[0-9a-f]+ +(?:(?:\d+|\(unknown\)) {2,})?(?<function>\S.*)$/]
  },
  // PyTorch's C++ exceptions
  {
    language: "native",
    frames: [
      /^frame #(?<index>\d+): (?:<unknown function> \+ (?<offset>0x\w+)|(?<function>.+) \+ 0x\w+) \(0x\w+ in (?<module>\S+)\)$/
    ]
  },
  // valgrind
  {
    language: "native",
    frames: [/^==\d+== +(?:at|by) 0x\w+: (?<function>.+?) \((?:in (?<module>\S+)|(?<file>[^\s:]+):(?<line>\d+))\)$/]
  },
  // The JVM's crash report, Boost.Stacktrace, and the kernel's one line on a segmentation fault
  {
    language: "native",
    frames: [
      /^(?:# )?C {2}\[(?<module>[^\s+]+)\+(?<offset>0x\w+)\](?: {2}(?<function>.+?)\+0x\w+)?$/,
      /^ ?(?<index>\d+)# (?:0x\w+|(?<function>.+?))(?: in (?<module>\S+)| at (?<file>[^\s:]+):(?<line>\d+))$/,
      /: segfault at \w+ ip \w+ sp \w+ error \w+ in (?<module>[^\s[]+)\[/
    ]
  },
  // backward-cpp
  {
    language: "native",
    outermostFirst: ALWAYS,
    frames: [
      /^#\d+ +(?:Object "(?<module>[^"]*)", at 0x\w+|Source "(?<file>[^"]+)", line (?<line>\d+)), in ?(?<function>.*?)(?: \[0x\w+\])?$/
    ]
  },
  // Julia
  {
    language: "native",
    frames: [
      /^(?<function>[^\s:]+) at (?:(?<module>\S+) \(unknown line\)|(?<file>[^\s:]+):(?<line>\d+)(?: \[inlined\])?)$/,
      /^unknown function \(ip: 0x\w+\)(?: at (?<module>\S+))?$/
    ]
  },
  // faulthandler
  { language: "python", frames: [/^\s*File "(?<file>[^"]+)", line (?<line>\d+) in (?<function>\S+)$/] },
  // TVM's signal handler prints native frames in the style of a traceback.
  {
    language: "python",
    outermostFirst: /^(?!.*Segfault encountered)/,
    frames: [/^\s*File "(?<file>[^"]+)", line (?<line>\d+), in (?<function>.+)$/]
  },
  // pytest's short tracebacks
  {
    language: "python",
    outermostFirst: ALWAYS,
    frames: [/^(?<file>[^\s:]+\.pyx?):(?<line>\d+): in (?<function>\S+)$/]
  },
  // py-spy
  {
    language: "python",
    frames: [
      /^(?: {4}|\t)(?<function>\S.{0,500}?) \((?:(?<file>[^\s:()]+):(?<line>\d+)|(?<module>[^\s()]+\.so[.\d]*))\)$/
    ]
  }
];

// src/logs/stacks/find.ts
var DEBUGGER = { language: "native", frames: [] };
var WIDEST_GAP = 4;
var THREAD_HEADING = /^(?:Current thread|Thread |Stack \(|Traceback|~+ Stack of)|={9}(?:$| \S| +(?:and|Saved) )/;
var NO_NAME = /^(?:\?+|\(unknown\)|<unknown>|n\/a|0x[0-9a-f]+)?$/;
var MOST_HANDLER_FRAMES = 5;
var framesRead = /* @__PURE__ */ new WeakMap();
var writerOf = ({ pid, rank, ctestNumber }) => `${ctestNumber} ${pid ?? rank}`;
function findStacks(lines, from, to) {
  const drafts = [];
  const open = /* @__PURE__ */ new Map();
  const headings = /* @__PURE__ */ new Map();
  for (let at = from; at < Math.min(to, lines.length); at++) {
    const line = lines[at];
    const writer = writerOf(line);
    if (!framesRead.has(line)) framesRead.set(line, readFrame(lines, at));
    const found = framesRead.get(line);
    let draft = open.get(writer);
    if (!found) {
      if (draft && (++draft.gap > WIDEST_GAP || THREAD_HEADING.test(line.body))) open.delete(writer);
      if (line.body !== "") headings.set(writer, line.body);
      continue;
    }
    const { format, frame, index, extraLines } = found;
    if (draft?.format !== format || index !== void 0 && index <= (draft.lastIndex ?? -1)) {
      draft = { format, frames: [], heading: headings.get(writer) ?? "", first: at, last: at, writer, gap: 0 };
      drafts.push(draft);
      open.set(writer, draft);
    }
    at += extraLines;
    draft.frames.push(tidy(frame));
    Object.assign(draft, { last: at, lastIndex: index ?? draft.lastIndex, gap: 0 });
  }
  return drafts.map(finish);
}
function readFrame(lines, at) {
  const { body } = lines[at];
  for (const format of STACK_FORMATS) {
    for (const pattern of format.frames) {
      const found = pattern.exec(body);
      if (!found) continue;
      const { function: name, module: module2, offset, file, line, index } = found.groups ?? {};
      return {
        format,
        frame: { function: name, module: module2, offset, file, line: toNumber(line) },
        index: toNumber(index),
        extraLines: 0
      };
    }
  }
  const numbered = readDebuggerFrame((ahead) => lines[at + ahead]?.body);
  return numbered && { format: DEBUGGER, ...numbered };
}
function tidy({ function: name = "", module: module2, offset, file, line }) {
  if (/^\/\S+\.so[.\d]*$/.test(name)) return { module: name };
  const frame = {
    function: NO_NAME.test(name) ? void 0 : demangle(name),
    module: module2 || void 0,
    offset,
    file: file === "<unknown>" ? void 0 : file,
    line: line || void 0
  };
  return Object.fromEntries(Object.entries(frame).filter(([, value]) => value !== void 0));
}
function finish({ format, frames, heading, first, last, writer }) {
  const isTraceback = format.outermostFirst?.test(heading) ?? false;
  if (isTraceback) frames.reverse();
  if (format.fromHandler) markTrampoline(frames);
  return { language: format.language, isTraceback, frames, heading, first, last, writer };
}
function markTrampoline(frames) {
  for (const [index, frame] of frames.slice(0, MOST_HANDLER_FRAMES).entries()) {
    const inLibc = /\blib(?:c[.-]|pthread)|vdso/.test(frame.module ?? "");
    const caller = frames[index + 1];
    if (inLibc && (frame.function ?? "killpg") === "killpg") {
      if (caller && !/^(?:__libc_start|clone)/.test(caller.function ?? ""))
        frames[index] = { function: SIGNAL_TRAMPOLINE };
      return;
    }
    if (frame.function && !HANDLER_FUNCTION.test(frame.function)) return;
  }
}

// src/logs/stacks/choose.ts
var LINES_BACK = 80;
var LINES_AHEAD = 600;
var WIDEST_GAP2 = 40;
var MOST_FRAMES3 = 100;
var TEST_FILE = /(?:^|[\\/])(?:test\w*|\w+_tests?)\.py$/;
var LINES_AFTER_STACK = 4;
function stacksAfter(lines, at) {
  const line = lines[at];
  const isUnsigned = line.pid === void 0 && line.rank === void 0;
  const chain = [];
  let reached = at;
  for (const stack of findStacks(lines, Math.max(0, at - LINES_BACK), at + LINES_AHEAD)) {
    if (stack.last < at - LINES_AFTER_STACK || stack.last < at && stack.language !== "native") continue;
    if (stack.writer !== writerOf(line) && !isUnsigned) continue;
    if (stack.first > reached + WIDEST_GAP2 || startsAfresh(lines, reached, stack.first)) break;
    chain.push(stack);
    reached = Math.max(reached, stack.last);
  }
  const following = chain.filter(({ last }) => last >= at);
  return following.length > 0 ? following : chain;
}
var startsAfresh = (lines, from, to) => lines.slice(from + 1, to).some(({ body }) => /^(?:\[ RUN {6}\]|\s*Start +\d+: |Starting program: )/.test(body));
function inFull(stack, stacks) {
  const top = ({ frames: [frame] }) => `${frame?.function} ${frame?.module} ${frame?.line}`;
  const whole = stacks.find((other) => other.frames.length > stack.frames.length && top(other) === top(stack));
  return stack.frames.length === 1 && whole ? whole : stack;
}
function deviceFrames(lines, at) {
  const stacks = stacksAfter(lines, at).filter(({ language }) => language !== "python");
  return stacks[0] ? inFull(stacks[0], stacks).frames.slice(0, MOST_FRAMES3) : [];
}
function nativeStack(stacks, isHang) {
  const native = stacks.filter(({ language }) => language === "native");
  const signalled = native.find(({ frames, heading }) => /^Thread \d+ /.test(heading) && frames.some(isTrampoline));
  const main = isHang ? native.find(({ heading }) => heading.startsWith("Thread 1 (")) : void 0;
  return signalled ?? main ?? (native[0] && inFull(native[0], native));
}
var testFunctionIn = (frames) => frames.findLast(({ function: name = "", file = "" }) => /^test(?:_|[A-Z])/.test(name) && TEST_FILE.test(file))?.function;
function pythonStack(stacks, isHang) {
  const python = stacks.filter(({ language, isTraceback }) => language === "python" && (isHang || !isTraceback));
  const threads = python.filter(({ heading }) => /^Thread 0x\w+ .*most recent/.test(heading));
  const marked = python.find(
    ({ heading }) => /^(?:Current thread|Stack \()|MainThread|Segfault encountered/.test(heading)
  );
  return marked ?? python.find(({ frames }) => testFunctionIn(frames)) ?? threads.at(-1) ?? python[0];
}
function hostFrames(lines, at, isHang) {
  const stacks = stacksAfter(lines, at);
  const native = nativeStack(stacks, isHang)?.frames ?? [];
  const python = pythonStack(stacks, isHang)?.frames ?? [];
  return withPythonFrames(native, python).slice(0, MOST_FRAMES3);
}
function tracebackAbove(lines, at) {
  const writer = writerOf(lines[at]);
  const stack = findStacks(lines, Math.max(0, at - 2 * LINES_BACK), at).findLast(
    (found) => found.isTraceback && found.writer === writer
  );
  return stack && at - stack.last <= 8 ? stack.frames.slice(0, MOST_FRAMES3) : [];
}

// src/logs/fault.ts
var LONGEST_EVIDENCE = 600;
var EVIDENCE_LEAD = 250;
function faultAt(log, sighting, run, inDepth) {
  const { at, pattern, meaning } = sighting;
  const { kind: kind5, what, role, signal, fromPeer } = meaning;
  const line = log.lineAt(at);
  const { groups, evidence } = detailsOf(log, sighting);
  const stack = inDepth ? stackOf2(log, sighting, groups) : {};
  const test = pattern.deadline ? log.unfinishedTestAt(at) : log.testAt(at, stack.testFunction);
  const vendor4 = vendorOf2(sighting, line.body, run);
  const note = pattern.note?.(groups, line.body);
  const refused = kind5 === "gpu-launch-config" ? REFUSED_KERNEL.exec(line.body)?.[1] : void 0;
  const launched = run.serialised && familyOf(meaning) === "device" ? log.findNear(at, { match: LAST_LAUNCH, before: 200 }) : void 0;
  return {
    ...{ type: "fault", origin: "log", kind: kind5, what, role, signal, fromPeer, vendor: vendor4, evidence },
    kernel: kernelCalled(groups.kernel ?? stack.kernel ?? launched?.groups.kernel ?? refused),
    location: locationOf({ file: groups.file, line: toNumber(groups.line) }) ?? stack.location,
    frames: stack.frames,
    block: coordinatesOf(groups.block),
    thread: coordinatesOf(groups.thread),
    address: groups.address === "(nil)" ? "0x0" : groups.address,
    assertion: groups.assertion,
    pc: groups.pc,
    gpu: groups.gpu,
    program: groups.program,
    xid: toNumber(groups.xid),
    pid: toNumber(groups.pid) || line.pid,
    rank: toNumber(groups.rank) ?? line.rank,
    test: pattern.kernelLog ? void 0 : groups.test ?? test,
    collective: groups.sequence ? { sequence: Number(groups.sequence), operation: `${groups.operation} ${groups.size}` } : void 0,
    notes: note ? [note] : void 0,
    advice: pattern.advice,
    frameworks: inDepth ? frameworksAround(log, at) : void 0,
    scene: pattern.kernelLog ? { source: log.source, line: line.number, kernelLog: true, time: kernelTimeIn(line.text) } : log.sceneAt(at)
  };
}
function frameworksAround({ lines }, at) {
  return frameworksIn(
    lines.slice(Math.max(0, at - 40), at + 6).map(({ text }) => text).join("\n")
  );
}
function detailsOf(log, { at, pattern, groups: own }) {
  const groups = { ...own };
  const evidence = [evidenceAt(log, at, pattern.triggers)];
  const gather = (around, details = []) => {
    for (const detail of details) {
      const found = log.findNear(around, detail);
      if (!found) continue;
      for (const [name, value] of Object.entries(found.groups)) groups[name] ??= value;
      if (found.groups.evidence && found.at !== at) evidence.push(evidenceAt(log, found.at, []));
      gather(found.at, detail.beside);
    }
  };
  gather(at, pattern.details);
  return { groups, evidence };
}
function evidenceAt(log, at, triggers) {
  const { text, number } = log.lineAt(at);
  const whole = text.trim();
  const lowered = whole.length > LONGEST_EVIDENCE ? whole.toLowerCase() : "";
  const position2 = triggers.map((trigger) => lowered.indexOf(trigger.toLowerCase())).find((index) => index >= 0) ?? 0;
  const from = Math.max(0, Math.min(position2 - EVIDENCE_LEAD, whole.length - LONGEST_EVIDENCE));
  const to = from + LONGEST_EVIDENCE;
  return {
    source: log.source,
    line: number,
    text: `${from > 0 ? "\u2026" : ""}${whole.slice(from, to)}${to < whole.length ? "\u2026" : ""}`
  };
}
function stackOf2({ lines }, { at, pattern, meaning }, groups) {
  if (pattern.stack === "device") {
    const frames2 = deviceFrames(lines, at);
    const launched = frames2.find((frame) => frame.function?.includes("<<<")) ?? frames2.at(-1);
    return {
      frames: frames2,
      kernel: launched?.function,
      location: frames2.filter(({ function: name = "" }) => !RAISES_EXCEPTION.test(name)).map(locationOf).find(Boolean)
    };
  }
  if (pattern.stack === "host") {
    const frames2 = hostFrames(lines, at, familyOf(meaning) === "hang");
    return { frames: frames2, testFunction: testFunctionIn(frames2) };
  }
  const above = tracebackAbove(lines, at);
  const frames = groups.function ? [{ function: groups.function }, ...above] : above;
  return { frames: pattern.stack === "traceback" ? frames : void 0, testFunction: testFunctionIn(above) };
}
function locationOf({ file, line }) {
  return file && line && /\.\w+$/.test(file) ? { file, line } : void 0;
}
function coordinatesOf(text) {
  return text?.split(",").map(Number);
}
function kernelCalled(printed) {
  if (!printed) return void 0;
  const symbol = printed.replace(/^(_Z\w+)\.[\w.]+$|\.kd$/, "$1").replace(/<<<.*/, "");
  const name = demangle(symbol.trim());
  const returnType = /^(?:(?:static|__global__|__device__|constexpr) )*([\w:]+)[ *&]+[\w:(]/.exec(name)?.[1] ?? "void";
  const isNoKernel = returnType !== "void" || /^(?:unknown|<module>|_call_with_frames_removed|)$|operator/.test(bareName(name));
  return isNoKernel ? void 0 : name.replace(/^(?:(?:static|__global__|void) )+/, "");
}
function vendorOf2({ meaning, pattern }, body, run) {
  const family2 = familyOf(meaning);
  if (meaning.vendor)
    return meaning.vendor === "nvidia" && run.vendor === "amd" && !pattern.kernelLog ? "amd" : meaning.vendor;
  if (family2 === "hang" || meaning.kind === "host-out-of-memory" || meaning.kind === "host-crash") return void 0;
  const worded = VENDOR_WORDING.find(([, wording]) => wording.test(body))?.[0];
  const isCuda = CUDA_WORDING.test(body) || family2 === "device" && !pattern.stack && !meaning.role && !/Device lost/i.test(meaning.what);
  return worded ?? run.vendor ?? (isCuda ? "nvidia" : void 0);
}

// src/logs/context/steps.ts
function followSteps(lines) {
  const echoed = /* @__PURE__ */ new Set();
  let step;
  let inHeader = false;
  const stepAt = lines.map(({ text }, index) => {
    const starts = startsStep(lines, index);
    if (starts || JOB_ENDED.test(text)) {
      if (step) step.outcome ??= "passed";
      step = starts ? {} : void 0;
      inHeader = starts;
    } else if (text.startsWith("##[endgroup]")) inHeader = false;
    else if (STEP_FAILED.test(text)) {
      inHeader = false;
      if (step) step.outcome = "failed";
    }
    if (inHeader) echoed.add(index);
    return step;
  });
  const firstFailure = lines.findIndex(({ text }) => STEP_FAILED.test(text));
  return { stepAt, echoed, firstFailure, green: firstFailure < 0 && lines.some(({ text }) => JOB_ENDED.test(text)) };
}
function startsStep(lines, index) {
  const title = STEP_START.exec(lines[index]?.text ?? "")?.groups?.title;
  const next = lines[index + 1]?.text.trim() ?? "";
  return title !== void 0 && (next === title.trim() || /^(?:with:|env:|shell: |##\[endgroup\])/.test(next));
}

// src/logs/context/test-stream.ts
var LINES_OF_TEARDOWN = 25;
var TestStream = class {
  current;
  /** Started and not yet finished, by name. Under pytest-xdist there are several. */
  running = /* @__PURE__ */ new Map();
  runs = 0;
  parallel = false;
  worker;
  /** Inside pytest's account of a failure, where most lines are source code. */
  inTraceback = false;
  previous = "";
  batch = {};
  lastBatch;
  totalsAt;
  afterTests(lineNumber) {
    return this.totalsAt !== void 0 && lineNumber - this.totalsAt <= LINES_OF_TEARDOWN;
  }
  /** Another command has begun. */
  restart() {
    this.current = void 0;
    this.running.clear();
    this.batch = {};
    this.totalsAt = void 0;
    this.worker = void 0;
    this.inTraceback = false;
  }
  report(test) {
    this.current = test;
    this.totalsAt = void 0;
    this.worker = void 0;
    this.inTraceback = test.runner === "pytest";
  }
  total(outcome, lineNumber) {
    if (outcome === "failed" && this.lastBatch && this.afterTests(lineNumber)) this.lastBatch.outcome = outcome;
    this.batch.outcome = outcome;
    this.lastBatch = this.batch;
    this.restart();
    this.totalsAt = lineNumber;
  }
  read(body, lineNumber) {
    this.noteModes(body);
    const { batch } = this;
    const found = this.eventIn(body);
    this.previous = body || this.previous;
    if (!found) return { test: this.current, batch, output: body };
    const { event, name, rest } = found;
    const { type, runner } = event;
    const named2 = name === void 0 ? void 0 : { name, runner };
    if (type === "mention" || type === "blame") {
      const test = named2 && { ...named2, outcome: "failed" };
      return { test, batch, output: rest ?? body, blames: type === "blame" };
    }
    if (type === "start" && named2) return this.start(named2, rest, lineNumber);
    if (type === "pass" || type === "fail") {
      const test = this.finish(named2, type === "pass" ? "passed" : "failed");
      return { test, batch, output: named2 ? "" : body };
    }
    if (type === "report" && named2) this.report({ ...named2, outcome: "failed" });
    else if (type === "end") this.endReport();
    else if (type === "open") this.open();
    else this.total(type === "all-passed" ? "passed" : "failed", lineNumber);
    return { test: this.current, batch, output: "" };
  }
  open() {
    this.restart();
    this.runs++;
    this.parallel = false;
  }
  endReport() {
    this.current = void 0;
    this.worker = void 0;
    this.inTraceback = false;
  }
  noteModes(body) {
    const worker = /^\[(gw\d+)\] \w+ -- Python/.exec(body)?.[1];
    if (worker) this.worker = worker;
    if (/^(?:\[gw\d+\] |created: \d+\/\d+ workers|scheduling tests via)/.test(body)) this.parallel = true;
    if (/^-+ Captured .* -+$/.test(body)) this.inTraceback = false;
  }
  start(test, rest, lineNumber) {
    if (!this.parallel) this.running.clear();
    this.running.set(test.name, test);
    this.report(test);
    this.inTraceback = false;
    if (this.parallel && test.runner === "pytest") this.current = void 0;
    return rest ? this.read(rest, lineNumber) : { test: this.current, batch: this.batch, output: "" };
  }
  finish(named2, outcome) {
    const test = named2 ? this.running.get(named2.name) ?? named2 : this.current;
    if (!test) return void 0;
    test.outcome ??= outcome;
    this.running.delete(test.name);
    if (this.current?.name === test.name) this.current = void 0;
    return test;
  }
  eventIn(body) {
    for (const event of TEST_EVENTS) {
      if (event.whileRunning && (this.current?.runner !== event.runner || this.current?.outcome)) continue;
      if (event.after && !event.after.test(this.previous)) continue;
      const found = event.match.exec(body);
      if (!found) continue;
      const { name, owner, rest } = found.groups ?? {};
      const qualified = owner?.endsWith(`.${name}`) ? owner : owner && `${owner}.${name}`;
      return { event, name: qualified ?? name, rest };
    }
    return void 0;
  }
};

// src/logs/context/tests.ts
var LINES_BLAMED = 3;
var SHELL_COMMAND = /^(?:\+{1,8}|\$) \S/;
var PYTEST_LISTING = /^(?:\s{4}|>\s|\w+ +=(?: |$))/;
function followTests(lines, steps) {
  const outer = new TestStream();
  const entries = /* @__PURE__ */ new Map();
  let printing;
  const contexts = [];
  const verdicts = [];
  for (const [index, line] of lines.entries()) {
    const { body, number } = line;
    if (steps.stepAt[index] !== steps.stepAt[index - 1] || SHELL_COMMAND.test(body)) {
      outer.restart();
      printing = void 0;
    }
    const ctest = readCtest(body, entries);
    if (ctest) printing = ctest.isResult ? ctest.entry : void 0;
    else if (/^\d+% tests passed/.test(body)) printing = void 0;
    const entry = ctest?.entry ?? (line.ctestNumber === void 0 ? printing : entryNumbered(line.ctestNumber, entries));
    const stream = entry?.stream ?? outer;
    const catch2Case = catch2CaseAt(lines, index);
    if (catch2Case) stream.report({ name: catch2Case, runner: "catch2", outcome: "failed" });
    const isListing = stream.inTraceback && PYTEST_LISTING.test(body);
    const { test, batch, output, blames } = stream.read(ctest || steps.echoed.has(index) ? "" : body, number);
    const afterTests = stream.afterTests(number);
    if (entry && !ctest) {
      entry.reported = afterTests;
      entry.executable ??= CTEST_COMMAND.exec(body)?.groups?.program;
    }
    const context = {
      entry,
      batch,
      afterTests,
      run: outer.runs,
      worker: stream.worker,
      test,
      unfinished: soleRunningTest(stream),
      output: isListing ? "" : ctest?.output ?? output
    };
    if (blames) for (const earlier of contexts.slice(-LINES_BLAMED)) earlier.test ??= test;
    if (ctest) verdicts.push(context);
    contexts.push(context);
  }
  for (const verdict2 of verdicts) {
    const { current } = verdict2.entry?.stream ?? {};
    Object.assign(verdict2, { test: current?.outcome ? void 0 : current, afterTests: verdict2.entry?.reported });
  }
  const tests = contexts.flatMap(({ test }) => test?.name.includes(".py::") ? test : []);
  const failedFirst = [...tests.filter(({ outcome }) => outcome === "failed"), ...tests];
  return { contexts, nodeIds: [...new Set(failedFirst.map(({ name }) => name))] };
}
function soleRunningTest({ running }) {
  return running.size === 1 ? running.values().next().value : void 0;
}
function entryNumbered(number, entries) {
  const entry = entries.get(number) ?? { runner: "ctest", stream: new TestStream() };
  entries.set(number, entry);
  return entry;
}
function readCtest(body, entries) {
  const started = CTEST_START.exec(body)?.groups;
  const result = CTEST_RESULT.exec(body)?.groups;
  const { number, name } = started ?? result ?? CTEST_LISTED.exec(body)?.groups ?? {};
  if (name === void 0) return void 0;
  if (started || (entries.get(Number(number))?.name ?? name) !== name) entries.delete(Number(number));
  const entry = entryNumbered(Number(number), entries);
  entry.name = name;
  if (result?.rest) entry.outcome = /^\s*Passed|Skipped/.test(result.rest) ? "passed" : "failed";
  return { entry, output: started ? "" : result?.rest ?? body, isResult: Boolean(result) };
}
function catch2CaseAt(lines, index) {
  const isRule = (line) => /^-{60,}$/.test(line?.body ?? "");
  if (!isRule(lines[index - 1])) return void 0;
  const below = lines.slice(index + 1, index + 10);
  const closing = below.findIndex(isRule);
  return closing >= 0 && /^\S*[:(]\d+\)?$|^\S{70,}$/.test(below[closing + 1]?.body ?? "") && below.some(({ body }) => /^\.{60,}$/.test(body)) ? lines[index]?.body : void 0;
}
function asNodeId(name, nodeIds) {
  const ending2 = `::${name.replace(/^[^[]*/, (path) => path.replaceAll(".", "::"))}`;
  const variants = nodeIds.filter((id) => id.includes(`${ending2}[`));
  const general = variants.length > 1 ? variants[0]?.replace(/\[.*/, "") : variants[0];
  return nodeIds.find((id) => id.endsWith(ending2)) ?? general ?? name;
}

// src/logs/log.ts
var Log = class {
  constructor(source, rawLines) {
    this.source = source;
    this.lines = parseLines(rawLines, source);
    this.steps = followSteps(this.lines);
    this.tests = followTests(this.lines, this.steps);
  }
  source;
  lines;
  steps;
  tests;
  fullNames = /* @__PURE__ */ new Map();
  /** By line; null where it does not match. The errors of a flood all search the same neighbours. */
  matches = /* @__PURE__ */ new Map();
  lineAt(at) {
    return this.lines[at];
  }
  contextAt(at) {
    return this.tests.contexts[at];
  }
  /** The innermost test at a line: a runner's own case, else the test function on the stack, else ctest's entry. */
  testAt(at, testFunction) {
    const { test, entry } = this.contextAt(at);
    const name = test?.name ?? testFunction;
    if (name === void 0 || name.includes("::")) return name ?? entry?.name;
    if (!this.fullNames.has(name)) this.fullNames.set(name, asNodeId(name, this.tests.nodeIds));
    return this.fullNames.get(name);
  }
  unfinishedTestAt(at) {
    const { unfinished, entry } = this.contextAt(at);
    return unfinished?.name ?? (entry?.outcome ? void 0 : entry?.name);
  }
  sceneAt(at) {
    const { test, unfinished, entry, run, worker, afterTests } = this.contextAt(at);
    const { runner } = test ?? unfinished ?? entry ?? {};
    return {
      source: this.source,
      line: this.lineAt(at).number,
      run,
      worker,
      ctestEntry: entry?.name,
      executable: entry?.executable,
      runner,
      afterTests
    };
  }
  /** The nearest line that matches: the line itself, then those after it, then those before. */
  findNear(at, { match, before = 0, after = 0 }) {
    const known = this.matches.get(match) ?? new Array(this.lines.length);
    this.matches.set(match, known);
    for (let step = 0; step <= after + before; step++) {
      const index = step <= after ? at + step : at - (step - after);
      if (index < 0 || index >= known.length) continue;
      if (known[index] === void 0) {
        const found = match.exec(this.lineAt(index).body);
        known[index] = found && (found.groups ?? {});
      }
      const groups = known[index];
      if (groups) return { at: index, groups };
    }
    return void 0;
  }
};

// src/logs/sightings.ts
var MINUTE = 6e4;
var SILENCE_IN_A_TEST = 2 * MINUTE;
var SILENCE_ELSEWHERE = 10 * MINUTE;
var LINES_OF_FAREWELL = 8;
var LINES_TO_REASON = 2;
function findSightings(log, catalogue) {
  const sightings = log.lines.flatMap((_, at) => {
    if (log.steps.echoed.has(at) || isListedSource(log, at)) return [];
    const reading = catalogue.readingsOf(log.contextAt(at).output).find((candidate) => fitsItsSurroundings(log, at, candidate));
    return reading ? [{ ...reading, at }] : [];
  });
  return sightings.map((sighting, index) => {
    const next = sightings[index + 1];
    const hasReason = sighting.pattern.introduces && next && next.at - sighting.at <= LINES_TO_REASON && !next.meaning.signal && next.meaning.role !== "aftermath";
    return hasReason ? { ...sighting, meaning: { ...sighting.meaning, role: "aftermath" } } : sighting;
  });
}
function isListedSource(log, at) {
  const bodyAt = (index) => log.lines[index]?.body ?? "";
  return bodyAt(at).startsWith("  ") && (SOURCE_IS_BELOW.test(bodyAt(at - 1)) && !/^\s*(?:File "|what\(\))/.test(bodyAt(at)) || SOURCE_IS_ABOVE.test(bodyAt(at + 1)));
}
function fitsItsSurroundings(log, at, { pattern: { near, notNear, deadline } }) {
  if (near && !log.findNear(at, near)) return false;
  if (notNear && log.findNear(at, notNear)) return false;
  return !deadline || wasStalled(log, at);
}
function wasStalled(log, at) {
  const timeAt = (index) => momentIn(log.lines[index]?.stamp ?? log.lines[index]?.text ?? "")?.ms;
  const test = log.unfinishedTestAt(at);
  const times = Array.from({ length: Math.min(LINES_OF_FAREWELL, at + 1) }, (_, back) => at - back).filter((index) => index === at - 1 || log.unfinishedTestAt(index) === test).flatMap((index) => timeAt(index) ?? []);
  const silence = Math.max(...times.slice(1).map((time, index) => times[index] - time));
  const inTest = test !== void 0;
  const hasClock = times.length > 1 && (silence > 0 || times[0] !== timeAt(0));
  return hasClock ? silence >= (inTest ? SILENCE_IN_A_TEST : SILENCE_ELSEWHERE) : inTest;
}

// src/logs/summary.ts
var KERNEL_LINE = /^\[ *\d+\.\d{6}\] |^\[\w{3} \w{3} +\d+ [\d:]{8} \d{4}\] |^kern +:| kernel: /;
function summarise(log, sightings, thinned) {
  const { lines, source } = log;
  const own = lines.filter(({ text }) => !KERNEL_LINE.test(text));
  const everything = lines.map(({ text }) => text).join("\n");
  const last = lines.length - 1;
  const [lastTest, scene] = last < 0 ? [] : [log.unfinishedTestAt(last), log.sceneAt(last)];
  return {
    type: "log",
    source,
    thinned,
    outcome: outcomeOf(log),
    exception: ordinaryException(log, sightings),
    periods: periodsOf(own),
    lastTest,
    lastScene: lastTest !== void 0 || scene?.afterTests ? scene : void 0,
    vendor: vendorOf3(everything),
    under: INSTRUMENT_SIGNS.filter(([, sign]) => lines.some(({ body }) => sign.test(body))).map(([name]) => name),
    variablesSet: [
      ...new Set(lines.flatMap(({ body }) => SETS_VARIABLES.test(body) && body.match(VARIABLE_SET) || []))
    ],
    worldSize: toNumber(WORLD_SIZE.exec(everything)?.[1]),
    driverVersion: DRIVER_VERSION.exec(everything)?.[1]
  };
}
function tellsAnything(log) {
  const facts = [
    log.outcome,
    log.lastScene,
    log.exception,
    log.vendor,
    log.driverVersion,
    log.periods[0],
    log.variablesSet[0]
  ];
  return facts.some(Boolean);
}
function ordinaryException({ lines }, sightings) {
  const known = new Set(sightings.map(({ at }) => at));
  const endsTraceback = (at) => lines.slice(Math.max(0, at - 4), at).some(({ body }) => body.startsWith('  File "'));
  const line = lines.find(
    ({ body, text }, at) => ORDINARY_EXCEPTION.test(body) && !/WARN|INFO/.test(text) && endsTraceback(at) && !known.has(at)
  );
  return line && { line: line.number, rank: line.rank };
}
function outcomeOf(log) {
  if (log.steps.green) return "passed";
  const outcomes = new Set(log.lines.map((_, at) => log.contextAt(at).batch.outcome));
  if (outcomes.has("failed")) return "ordinary";
  if (outcomes.has("passed") && log.steps.firstFailure < 0) return "passed";
  return log.lines.some(({ text }) => /^##\[error\]Process completed with exit code [12]\.$/.test(text)) ? "ordinary" : void 0;
}
function vendorOf3(text) {
  const counts = VENDOR_SIGNS.map(([vendor4, signs]) => ({
    vendor: vendor4,
    count: text.match(new RegExp(signs, "g"))?.length ?? 0
  }));
  const [most] = counts.sort((a, b) => b.count - a.count);
  return most?.count ? most.vendor : void 0;
}
function periodsOf(lines) {
  const stamps = [lines.find(({ stamp }) => stamp), lines.findLast(({ stamp }) => stamp)].flatMap(
    (line) => momentIn(line?.stamp ?? "") ?? []
  );
  const written = lines.flatMap(({ text }) => momentIn(text) ?? []);
  const clocks = [stamps, written.filter(({ yearless }) => yearless), written.filter(({ yearless }) => !yearless)];
  return clocks.flatMap((moments) => {
    moments.sort((a, b) => a.ms - b.ms);
    const [from, to] = [moments[0], moments.at(-1)];
    return from && to && to.ms > from.ms ? [[from, to]] : [];
  });
}

// src/logs/survival.ts
var LINES_TO_FAILURE = 30;
var MAY_BE_INTENDED = /^No (?:GPU|NVIDIA|access)|not found|too old|Built without/;
function withoutSurvived(log, sightings) {
  if (log.steps.green) return [];
  const lastLine = (pattern) => log.lines.findLastIndex(({ body, text }) => pattern.test(body) && !isWarning(text));
  const lastFailure = Math.max(lastLine(RUN_FAILED), sightings.findLast(({ meaning }) => meaning.signal)?.at ?? -1);
  const lastSuccess = log.lines.findLastIndex(({ body }) => RUN_SUCCEEDED.test(body));
  const lastGpuComplaint = lastLine(GPU_COMPLAINT);
  const harmful = sightings.filter(
    (sighting) => !wasSurvived(log, sighting, lastSuccess > lastFailure ? lastSuccess : -1)
  );
  const kept = [];
  let nextFirm;
  for (const sighting of harmful.toReversed()) {
    const { at, meaning } = sighting;
    if (!isTentative(log, sighting)) {
      kept.push(sighting);
      if (meaning.role !== "aftermath") nextFirm = sighting;
    } else if (nextFirm && nextFirm.at - at <= LINES_TO_FAILURE) {
      if (["library", "collective", "host"].includes(familyOf(nextFirm.meaning))) kept.push(sighting);
    } else if (meaning.kind === "gpu-environment") {
      if (at < (MAY_BE_INTENDED.test(meaning.what) ? lastGpuComplaint : lastFailure)) kept.push(sighting);
    }
  }
  return kept.reverse();
}
function wasSurvived(log, { at, pattern, meaning }, endedWellAt) {
  if (pattern.despiteTests || pattern.kernelLog) return false;
  const { test, entry, batch } = log.contextAt(at);
  if (test?.outcome === "passed" || entry?.outcome === "passed") return true;
  if (batch.outcome === "passed" && test?.runner === "pytest") return true;
  if (batch.outcome === "passed" && !test?.outcome && !(entry && familyOf(meaning) === "host")) return true;
  if (!isRecoverable(meaning)) return false;
  const excuse = EXCEPTION_LINE.test(log.lineAt(at).body) ? GIVEN_UP : HANDLED;
  if (log.findNear(at, { match: excuse, before: 1, after: 3 })) return true;
  return test?.outcome !== "failed" && (at < endedWellAt || isInGoodStep(log, at));
}
function isInGoodStep({ steps: { stepAt, firstFailure } }, at) {
  return stepAt[at]?.outcome === "passed" && (at < firstFailure || firstFailure < 0);
}
function isTentative(log, { at, meaning, pattern }) {
  const { body, text } = log.lineAt(at);
  if (meaning.tentative) return !body.includes("what():");
  if (pattern.kernelLog || !isRecoverable(meaning)) return false;
  const lowered = text.toLowerCase();
  const messageEnd = Math.max(
    ...pattern.triggers.map((trigger) => lowered.lastIndexOf(trigger.toLowerCase()) + trigger.length)
  );
  return isWarning(text.slice(0, messageEnd)) || WORKED_AROUND.test(body) || cameBeforeTheTests(log, at);
}
function isWarning(text) {
  const level = WARNING_LEVEL.exec(text);
  if (!level || ERROR_LEVEL.test(text.slice(0, level.index))) return false;
  return !(/INFO|DEBUG/.test(level[0]) && /\w(?:Error|Exception): /.test(text));
}
function cameBeforeTheTests(log, at) {
  const { run, entry } = log.contextAt(at);
  return run === 0 && !entry && log.contextAt(log.lines.length - 1).run > 0 && !EXCEPTION_LINE.test(log.lineAt(at).body);
}

// src/logs/scan.ts
var MOST_FAULTS = 500;
var MOST_STACKS_READ = 24;
var MOST_REPEATS = 3;
async function scanLog(source, { rules, warn }) {
  const catalogue = catalogueFor(rules);
  const { lines, maskRequests, thinned, overflowed } = await excerptOf(source.chunks, catalogue);
  if (overflowed) warn(`${source.name} has too many errors to read them all, so some of the later ones were left out.`);
  const log = new Log(source.name, lines);
  const sightings = findSightings(log, catalogue);
  const summary = summarise(log, sightings, thinned);
  const serialised = summary.variablesSet.some((name) => SERIALISES_LAUNCHES.test(name));
  const faults = [];
  const counts = /* @__PURE__ */ new Map();
  const count = (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
  for (const sighting of withoutSurvived(log, sightings)) {
    const sort = `${sighting.meaning.what} ${sighting.pattern.triggers[0]}`;
    if ((counts.get(sort) ?? 0) >= MOST_FAULTS) summary.thinned = true;
    else if (count(`${sort} ${placeOf2(log, sighting)}`) <= MOST_REPEATS) {
      faults.push(faultAt(log, sighting, { vendor: summary.vendor, serialised }, count(sort) <= MOST_STACKS_READ));
    }
  }
  return [
    ...maskRequests.flatMap(secretIn),
    ...faults,
    ...faults.length > 0 || tellsAnything(summary) ? [summary] : []
  ];
}
function placeOf2(log, { at, groups }) {
  const { rank, pid } = log.lineAt(at);
  const { test, entry, run } = log.contextAt(at);
  return [
    run,
    entry?.name,
    test?.name,
    rank,
    pid,
    groups.kernel,
    groups.file,
    groups.line,
    groups.rank,
    groups.pid,
    groups.test
  ].join();
}
function secretIn(request) {
  const marker = MASK_REQUESTS.find((text) => request.toLowerCase().startsWith(text));
  const value = marker && withoutTerminalCodes(request.slice(marker.length)).trim();
  return value ? [{ type: "secret", value: value.replace(/%(?:25|0A|0D)/g, decodeURIComponent) }] : [];
}

// src/cores/debuggers/cuda-gdb.ts
async function askCudaGdb(core, { debuggers, warn }) {
  if (!debuggers.has("cuda-gdb")) return void 0;
  const result = await withScratchFolder(async (folder) => {
    const link = join4(folder, "core.nvcudmp");
    await symlink(resolve2(core.path), link);
    return debuggers.run("cuda-gdb", [...SAFE_GDB_FLAGS, "-ex", `target cudacore ${link}`, "-ex", "bt 64"], core);
  });
  if (!result) return void 0;
  const seen = await scanLog(textSource(core.name, result.stdout), { warn });
  const fault = seen.find((found) => found.type === "fault" && found.kind.startsWith("gpu-"));
  if (!fault) return void 0;
  const { kind: kind5, what, kernel, location, block, thread, frames, pc } = fault;
  return {
    kind: kind5,
    what,
    kernel,
    location,
    block,
    thread,
    frames,
    pc,
    vendor: "nvidia",
    evidence: fault.evidence.map(({ text }) => text)
  };
}

// src/cores/host/read.ts
import { basename as basename4 } from "node:path";

// src/cores/host/fault.ts
var SIGNALS3 = {
  3: ["SIGQUIT", "Quit"],
  4: ["SIGILL", "Illegal instruction"],
  5: ["SIGTRAP", "Trap"],
  6: ["SIGABRT", "Abort"],
  7: ["SIGBUS", "Bus error"],
  8: ["SIGFPE", "Arithmetic exception"],
  11: ["SIGSEGV", "Segmentation fault"],
  24: ["SIGXCPU", "CPU time limit exceeded"],
  25: ["SIGXFSZ", "File size limit exceeded"],
  31: ["SIGSYS", "Bad system call"]
};
var SI_USER = 0;
var SI_KERNEL = 128;
var STACK_GUARD_BYTES = 4096;
function diedOfSignal({ thread }) {
  return thread !== void 0 && thread.signal in SIGNALS3;
}
function hostFault({ pid, thread, cause }, program, frames) {
  const [signal, what] = SIGNALS3[thread?.signal ?? 0] ?? [];
  const byKernel = cause !== void 0 && cause.code > 0;
  const address = byKernel && cause.code !== SI_KERNEL && (signal === "SIGSEGV" || signal === "SIGBUS") ? cause.address : void 0;
  const trampoline = frames.findIndex((frame) => frame.function === SIGNAL_TRAMPOLINE);
  const culprit = byKernel ? frames[0] : trampoline >= 0 ? frames[trampoline + 1] : void 0;
  const notes = [];
  if (cause?.code === SI_USER && cause.sender !== pid && trampoline < 0) {
    notes.push("Another process sent the signal, so the stack shows only where this one was at the time.");
  }
  if (address !== void 0 && Math.abs(Number(address) - (thread?.sp ?? Number.NaN)) < STACK_GUARD_BYTES) {
    notes.push("The address is at the stack pointer, so the stack has probably overflowed.");
  }
  const at = address === void 0 ? "" : ` on address ${hex(address)}`;
  return {
    // SIGQUIT is how people and watchdogs end a process that is stuck.
    kind: signal === "SIGQUIT" ? "hang" : "host-crash",
    ...{ what, signal, pid, frames, notes },
    address: address === void 0 ? void 0 : hex(address),
    evidence: [`${program}${pid ? ` (pid ${pid})` : ""} ended with ${signal} (${what})${at}${placeOf(culprit)}`]
  };
}

// src/cores/host/process.ts
import { createHash } from "node:crypto";

// src/cores/host/memory-map.ts
import { basename as basename3, dirname as dirname3 } from "node:path";
var MOST_LIBRARIES = 2e3;
var MemoryMap = class {
  modules = [];
  ranges = [];
  constructor(mappings) {
    const latest = /* @__PURE__ */ new Map();
    for (const { start, end, fileOffset, path } of mappings.toSorted((a, b) => a.start - b.start)) {
      const previous = latest.get(path);
      const continues = previous && (fileOffset > 0 || previous.end === start);
      const module2 = continues ? previous.module : { path, base: start - fileOffset };
      if (!continues) this.modules.push(module2);
      latest.set(path, { module: module2, end });
      this.ranges.push({ start, end, module: module2 });
    }
  }
  moduleAt(address) {
    for (let low = 0, high = this.ranges.length; low < high; ) {
      const middle = low + high >> 1;
      const { start, end, module: module2 } = this.ranges[middle];
      if (address < start) high = middle;
      else if (address >= end) low = middle + 1;
      else return module2;
    }
    return void 0;
  }
  /** Where its libraries were. The loader's own list may hold paths relative to a folder that we do not know. */
  folders() {
    return [...new Set(this.libraries().map(({ path }) => dirname3(path)))];
  }
  libraries() {
    return this.modules.filter(({ path }) => /\.so(\.|$)/.test(path)).slice(0, MOST_LIBRARIES);
  }
  locate(address) {
    const module2 = this.moduleAt(address);
    return module2 ? { module: basename3(module2.path), offset: hex(address - module2.base) } : { offset: hex(address) };
  }
};

// src/cores/host/process.ts
var PAGE = 4096;
var FINGERPRINTED_STACK_BYTES = 32 << 10;
var DumpedProcess = class {
  constructor(bytes) {
    this.bytes = bytes;
    const header = readHeader(bytes);
    const segments = readSegments(bytes, header);
    this.loads = segments.filter(({ type }) => type === SEGMENT.load);
    const notes = segments.find(({ type }) => type === SEGMENT.note);
    const startsInNotes = ({ offset, fileSize }) => notes !== void 0 && fileSize > 0 && offset > notes.offset && offset < notes.offset + notes.fileSize;
    if (this.loads.some(startsInNotes)) throw new Damaged("its notes claim bytes that belong to its memory");
    this.rawNotes = [...readNotes(bytes, segments)];
    this.notes = parseProcessNotes(this.rawNotes, header.machine);
    this.map = new MemoryMap(this.notes.mappings);
    this.executable = this.map.moduleAt(this.notes.entry ?? 0);
  }
  bytes;
  rawNotes;
  notes;
  map;
  executable;
  loads;
  /** From the module's first page, which cores keep by default. */
  buildIdOf({ base }) {
    const page = bytesOfBuffer(this.memory(base, PAGE));
    return attempt(() => readBuildId(page, readSegments(page, readHeader(page))));
  }
  /** The top of the crashing thread's stack; empty if the core lacks it. */
  stackTop() {
    const sp = this.notes.thread?.sp ?? 0;
    const top = this.memory(sp, FINGERPRINTED_STACK_BYTES);
    if (top.length > 0) return top;
    const above = this.loads.find(({ address, fileSize }) => fileSize > 0 && address > sp && address < sp + (1 << 20));
    return above ? this.memory(above.address, FINGERPRINTED_STACK_BYTES) : top;
  }
  /**
   * The same for processes that crashed by the same path, wherever their code was loaded. The PC alone would not do,
   * since every abort has the same one; so the pointers into files on the stack count too.
   */
  fingerprint() {
    const stack = this.stackTop();
    const pointers = [this.notes.thread?.pc ?? 0];
    for (let at = 0; at + 8 <= stack.length; at += 8) pointers.push(u64(stack, at));
    const offsets = pointers.flatMap((pointer) => {
      const module2 = this.map.moduleAt(pointer);
      return module2 ? [`${module2.path}+${pointer - module2.base}`] : [];
    });
    const program = this.executable && (this.buildIdOf(this.executable) ?? this.executable.path);
    return createHash("sha256").update(`${program} ${offsets.join()}`).digest("hex");
  }
  memory(address, length) {
    const load2 = this.loads.find(
      (segment) => segment.address <= address && address < segment.address + segment.fileSize
    );
    if (!load2) return Buffer.alloc(0);
    const skipped = address - load2.address;
    return this.bytes.read(load2.offset + skipped, Math.min(length, load2.fileSize - skipped));
  }
};

// src/cores/host/stack.ts
import { dirname as dirname4, resolve as resolve3 } from "node:path";

// src/cores/debuggers/eu-stack.ts
var THREAD2 = /^TID (\d+):/;
var FRAME = /^#\d+ +(0x[\da-f]+)( - 1)? *(.*)$/;
var SOURCE = /^ {4}(.+?):(\d+)(?::\d+)?$/;
var euStack = {
  tool: "eu-stack",
  argumentsFor(target) {
    const options = ["--activation", "--source", "--inlines", "--raw", "-n", String(MOST_FRAMES)];
    if ("pid" in target) return [...options, `--pid=${target.pid}`];
    return [...options, `--core=${target.core}`, ...target.executable ? [`--executable=${target.executable}`] : []];
  },
  parse(stdout) {
    const threads = [];
    let frames = [];
    let previousWasInterrupted = false;
    for (const text of stdout.split("\n")) {
      const [, id] = THREAD2.exec(text) ?? [];
      const [, address, returns, symbol] = FRAME.exec(text) ?? [];
      const [, file, line] = SOURCE.exec(text) ?? [];
      const previous = frames.at(-1);
      if (id) {
        frames = [];
        threads.push({ id: Number(id), frames });
      } else if (address) {
        const followsSignal = !returns && previousWasInterrupted && previous && previous.address !== Number(address);
        if (followsSignal && previous.address !== frames[0]?.address) previous.function = SIGNAL_TRAMPOLINE;
        frames.push({ address: Number(address), function: plainName(symbol) });
        previousWasInterrupted = !returns;
      } else if (previous && Number(line) > 0) {
        Object.assign(previous, { file, line: Number(line) });
      }
    }
    return threads;
  }
};

// src/cores/debuggers/gdb.ts
var LIST_FRAMES = `interpreter-exec mi "-stack-list-frames 0 ${MOST_FRAMES - 1}"`;
var THREAD3 = /^Thread \d+ \(.*?(?:LWP|process) (\d+)/gm;
var ANSWER = /^\^(?:done|error).*/gm;
var FIELD = /(\w+)="((?:[^"\\]|\\.)*)"/g;
var gdb = {
  tool: "gdb",
  argumentsFor(target, threads) {
    const command = ["-ex", threads === "all" ? `thread apply all -ascending -c ${LIST_FRAMES}` : LIST_FRAMES];
    if ("pid" in target) return [...SAFE_GDB_FLAGS, ...command, "-p", String(target.pid)];
    const folders = (target.libraryFolders ?? []).filter((folder) => !/[:\n\r]/.test(folder));
    const searchPath = ["-iex", `set solib-search-path ${folders.join(":")}`];
    return [
      ...SAFE_GDB_FLAGS,
      ...searchPath,
      ...command,
      ...target.executable ? ["-se", target.executable] : [],
      "-c",
      target.core
    ];
  },
  parse(stdout) {
    const ids = [...stdout.matchAll(THREAD3)].map(([, id]) => Number(id));
    return (stdout.match(ANSWER) ?? []).map((answer, index) => ({ id: ids[index], frames: parseFrames(answer) }));
  }
};
function parseFrames(answer) {
  const records = [];
  for (const [, name = "", value = ""] of answer.matchAll(FIELD)) {
    if (name === "level") records.push({});
    Object.assign(records.at(-1) ?? {}, { [name]: unescapeC(value) });
  }
  return records.map(({ addr, func, file, line }) => ({
    address: Number(addr),
    function: plainName(func),
    file,
    line: Number(line) || void 0
  })).filter(({ address }) => !Number.isNaN(address));
}
function unescapeC(value) {
  const bytes = value.replace(
    /\\([0-7]{3}|.)/g,
    (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : code
  );
  return Buffer.from(bytes, "latin1").toString();
}

// src/cores/debuggers/unwind.ts
async function unwind({ target, name, threads, preferGdb }, debuggers) {
  const unwinders = (preferGdb ? [gdb, euStack] : [euStack, gdb]).filter(({ tool }) => debuggers.has(tool));
  if (unwinders.length === 0) {
    return { threads: [], problem: "Host stacks need a working `eu-stack` (package elfutils) or `gdb`." };
  }
  let best = { threads: [] };
  for (const { tool, argumentsFor, parse: parse3 } of unwinders) {
    if (tool === gdb.tool && "core" in target && !target.executable) continue;
    const result = await debuggers.run(tool, argumentsFor(target, threads), { name });
    if (!result) continue;
    const found = parse3(result.stdout).filter(({ frames }) => frames.length > 0);
    const [first] = found;
    if (first?.frames.some(({ address }) => address !== first.frames[0]?.address)) return { threads: found };
    if (first) best = { threads: found };
    else if (best.threads.length === 0) best.problem ??= `\`${tool}\` gave no stack of ${name}: ${complaintOf(result)}`;
  }
  return best;
}

// src/cores/host/stack.ts
async function crashStack(dumped, core, context) {
  const fingerprint = dumped.fingerprint();
  const frames = context.knownStacks.get(fingerprint) ?? checkFrames(await rawStack(dumped, core, context), dumped, context);
  context.knownStacks.set(fingerprint, frames);
  return frames;
}
function binaryOf(module2, dumped, { binaries }) {
  return module2 && binaries.find(module2.path, dumped.buildIdOf(module2));
}
async function rawStack(dumped, core, context) {
  const pc = dumped.notes.thread?.pc;
  const innermost = pc === void 0 ? [] : [{ address: pc }];
  if (pc !== void 0 && dumped.stackTop().length === 0) return innermost;
  const movedTo = (context.binaries.given().length > 0 ? dumped.map.libraries() : []).flatMap((module2) => {
    const path = binaryOf(module2, dumped, context)?.path;
    return path && path !== module2.path ? [dirname4(path)] : [];
  });
  const target = {
    core: resolve3(core.path),
    executable: binaryOf(dumped.executable, dumped, context)?.path,
    libraryFolders: [.../* @__PURE__ */ new Set([...movedTo, ...dumped.map.folders()])]
  };
  if (dumped.executable && !target.executable) warnMissing(dumped.executable, context);
  const request = { target, name: core.name, threads: "crashed", preferGdb: movedTo.length > 0 };
  const { threads, problem } = await unwind(request, context.debuggers);
  if (problem) context.warn(problem);
  return threads[0]?.frames ?? innermost;
}
function checkFrames(raw, dumped, context) {
  const frames = [];
  const withoutLine = /* @__PURE__ */ new Map();
  for (const [index, { address, ...named2 }] of raw.entries()) {
    const module2 = dumped.map.moduleAt(address);
    const binary = binaryOf(module2, dumped, context);
    if (module2 && !binary && (dumped.buildIdOf(module2) || module2 === dumped.executable)) {
      warnMissing(module2, context);
      frames.push(dumped.map.locate(address));
      break;
    }
    const frame = { ...named2, ...dumped.map.locate(address) };
    frames.push(frame);
    if (!module2 || !binary || frame.line || frame.function === SIGNAL_TRAMPOLINE) continue;
    const isReturnAddress = index > 0 && raw[index - 1]?.function !== SIGNAL_TRAMPOLINE;
    const site = { frame, address: linkedAddress(binary, address - module2.base) - Number(isReturnAddress) };
    withoutLine.set(binary, [...withoutLine.get(binary) ?? [], site]);
  }
  for (const [binary, sites] of withoutLine) {
    withSymbols(binary, ({ nameAt, isFalse }) => {
      for (const { frame, address } of sites) {
        if (!frame.function || isFalse(frame.function, address)) frame.function = nameAt(address);
      }
    });
  }
  return frames;
}
function warnMissing({ path }, { binaries, warn }) {
  const state = binaries.at(path) ? "another build than the one that crashed" : "not on this machine";
  warn(`${path} is ${state}, so a stack is cut short. Name the right file in \`executables\` or \`--executable\`.`);
}

// src/cores/host/read.ts
async function readHostCore(bytes, core, context) {
  const announced = announcedSize(bytes);
  const dumped = new DumpedProcess(bytes);
  const cut = announced > bytes.size ? explainCut(core, bytes.size, announced, context) : void 0;
  if (!cut && !dumped.notes.thread) throw new Damaged("its notes describe no thread");
  const executable = binaryOf(dumped.executable, dumped, context)?.path ?? dumped.executable?.path;
  const program = dumped.executable ? basename4(dumped.executable.path) : dumped.notes.name ?? "A process";
  const gpuNote = dumped.rawNotes.find(isGpuNote);
  const reading = {
    status: cut ? "truncated" : "complete",
    notes: [...cut?.notes ?? []],
    cut,
    executable,
    amdGpu: gpuNote && attempt(() => parseGpuNote(gpuNote.data))
  };
  if (!dumped.notes.thread) {
    reading.fault = { kind: "host-crash", evidence: ["A process dumped core"] };
    reading.notes.push("Nothing about the crash survived.");
  } else if (!diedOfSignal(dumped.notes)) {
    reading.notes.push(`It is a snapshot of \`${program}\`, which had not crashed.`);
  } else {
    reading.fault = hostFault(dumped.notes, program, await crashStack(dumped, core, context));
    reading.notes.push(`From \`${program}\`, ended by ${reading.fault.signal}.`);
    if (cut)
      reading.notes.push(
        `The signal survived, ${dumped.stackTop().length > 0 ? "and so did" : "but not"} the crashing stack.`
      );
  }
  return reading;
}

// src/cores/read-one.ts
var READERS = { cuda: readCudaCore, amdgpu: readAmdCore, host: readHostCore };
async function readOne(core, context) {
  const descriptor = openSync3(core.path, "r");
  const bytes = bytesOfDescriptor(descriptor);
  const start = bytes.read(0, HEADER_SIZE);
  try {
    if (start.length < HEADER_SIZE && couldStartElf(start)) {
      const cut = explainCut(core, bytes.size, void 0, context);
      return { status: "truncated", notes: cut.notes, cut };
    }
    return await READERS[core.format](bytes, core, context);
  } catch (error) {
    const fault = core.format === "cuda" && hasElfMagic(start) ? await askCudaGdb(core, context) : void 0;
    if (!fault) return unreadable(error);
    return { status: "complete", notes: [`It was read by \`cuda-gdb\`, because ${reasonOf(error)}.`], fault };
  } finally {
    closeSync3(descriptor);
  }
}
function unreadable(error) {
  return { status: "unreadable", notes: [`The core cannot be read: ${reasonOf(error)}.`] };
}
function reasonOf(error) {
  const isShort = ["ERR_OUT_OF_RANGE", "ERR_BUFFER_OUT_OF_BOUNDS"].includes(codeOf(error) ?? "");
  return isShort ? "a record is shorter than its format requires" : describeFailure(error);
}

// src/cores/read.ts
var LONGEST_EVIDENCE2 = 1e3;
async function readCores(paths, options) {
  const { executables = [], logged, warn, debuggerTimeoutMs } = options;
  const cores = await identifyAll(paths, options);
  const context = {
    binaries: new Binaries(executables),
    logged: logged.filter((seen) => seen.type === "fault"),
    debuggers: new Debuggers(warn, debuggerTimeoutMs ? { runMs: debuggerTimeoutMs } : {}),
    knownStacks: /* @__PURE__ */ new Map(),
    warn
  };
  const waves = new Waves(context);
  const readings = /* @__PURE__ */ new Map();
  async function read2(core) {
    const reading = await readOne(core, context);
    if (reading.amdGpu) return waves.addToMergedCore(reading, core, reading.amdGpu);
    if (core.format !== "amdgpu" || reading.status === "unreadable") return reading;
    const host = hostCoreOf(core, cores);
    return waves.addToGpuCore(reading, core, host, host && readings.get(host)?.executable);
  }
  for (const core of cores.toSorted((a, b) => Number(a.format === "amdgpu") - Number(b.format === "amdgpu"))) {
    readings.set(core, await withUnpacked(core, read2).catch(unreadable));
  }
  const results = cores.map((core) => ({ core, reading: readings.get(core) }));
  for (const { core, reading } of results) {
    if (reading.status === "unreadable") warn(`${core.name}: ${reading.notes[0]}`);
  }
  return {
    cores: results.map(({ core, reading }) => toCoreFile(core, reading)),
    observations: results.flatMap(({ core, reading }) => toFault(core, reading) ?? [])
  };
}
async function identifyAll(paths, { nameOf, warn }) {
  const cores = [];
  for (const path of paths) {
    const name = nameOf?.(path) ?? path;
    try {
      const identity = await identifyCore(path);
      if (identity) cores.push({ ...identity, path, name });
      else warn(`${name} was not read: it is not a core file.`);
    } catch (error) {
      warn(`${name} was not read: ${describeFailure(error)}.`);
    }
  }
  return cores;
}
function toCoreFile(core, { status, notes, cut, openWith, executable }) {
  const bytes = attempt(() => statSync5(core.path).size);
  return {
    path: core.name,
    format: core.format,
    status,
    bytes,
    notes: cut ? [...notes, cut.cure] : notes,
    openWith: openWith ?? openCommand(core, { executable })
  };
}
function toFault(core, reading) {
  const { cut } = reading;
  const fault = reading.fault ?? lostFault(core, reading);
  if (!fault) return void 0;
  const evidence = reading.fault && cut ? [...fault.evidence, cut.extent] : fault.evidence;
  return {
    ...fault,
    type: "fault",
    origin: "core",
    pid: fault.pid ?? core.pid,
    evidence: evidence.map((text) => ({ source: core.name, text: clip(text.replace(/\s+/g, " "), LONGEST_EVIDENCE2) })),
    advice: [...fault.advice ?? [], ...cut?.advice ?? []]
  };
}
function lostFault({ format }, { status, notes, cut }) {
  if (status === "complete" || format === "host") return void 0;
  const evidence = [cut?.extent ?? notes[0] ?? ""];
  return {
    kind: "core-truncated",
    what: cut ? "GPU core dump cut short" : "Unreadable GPU core dump",
    vendor: format === "cuda" ? "nvidia" : "amd",
    evidence,
    notes: cut?.notes
  };
}

// src/cores/debuggers/addr2line.ts
var TOOLS = ["llvm-addr2line", "addr2line"];
var PLACE2 = /^(.*)\n(.*):(\d+|\?)(?: \(discriminator \d+\))?$/gm;
async function resolveAddresses(binary, addresses, debuggers, warn) {
  const chains = parse2(await ask(binary, addresses, debuggers, warn));
  const unresolved = addresses.filter((address) => !chains.has(address));
  if (unresolved.length === 0) return chains;
  withSymbols(binary, ({ nameAt }) => {
    for (const address of unresolved) chains.set(address, [{ function: nameAt(address) }]);
  });
  return chains;
}
async function ask({ path }, addresses, debuggers, warn) {
  const tools = TOOLS.filter((tool) => debuggers.has(tool));
  if (tools.length === 0)
    warn("Source lines for addresses need a working `llvm-addr2line` or `addr2line` (package binutils).");
  for (const tool of tools) {
    const result = await debuggers.run(tool, ["-a", "-f", "-i", "-e", path, ...addresses.map(hex)], {
      name: path,
      path
    });
    if (result?.exitCode === 0) return result.stdout;
    if (result) warn(`\`${tool}\` could not read ${path}: ${complaintOf(result)}`);
  }
  return "";
}
function parse2(stdout) {
  const chains = /* @__PURE__ */ new Map();
  for (const answer of stdout.split(/^(?=0x[\da-f]+$)/m)) {
    const [address, ...lines] = answer.split("\n");
    const chain = [...lines.join("\n").matchAll(PLACE2)].map(
      ([, symbol, file, line]) => ({
        function: plainName(symbol),
        ...Number(line) > 0 && { file, line: Number(line) }
      })
    );
    if (chain.some(({ line }) => line)) chains.set(Number(address), chain);
  }
  return chains;
}

// src/cores/symbolize.ts
var MOST_ADDRESSES_PER_FILE = 4096;
var LONGEST_CALL = 7;
async function symbolize(observations, { executables = [], warn }) {
  if (executables.length === 0) return observations;
  const binaries = new Binaries(executables);
  const given = binaries.given();
  if (given.length === 0) warn("None of the executables is a readable 64-bit ELF file, so addresses stay unresolved.");
  const sites = /* @__PURE__ */ new Map();
  const addresses = /* @__PURE__ */ new Map();
  for (const { frames = [] } of observations.filter(isLoggedFault)) {
    const interrupted = frames.find((_, index) => isTrampoline(frames[index - 1] ?? {}));
    for (const frame of frames) {
      const site = siteOf(frame, given);
      if (!site) continue;
      const wanted = addresses.get(site.binary) ?? /* @__PURE__ */ new Set();
      if (wanted.size >= MOST_ADDRESSES_PER_FILE) continue;
      if (frame !== interrupted && followsCall(site)) site.address--;
      addresses.set(site.binary, wanted.add(site.address));
      sites.set(frame, site);
    }
  }
  const debuggers = new Debuggers(warn);
  const places = /* @__PURE__ */ new Map();
  for (const [binary, wanted] of addresses)
    places.set(binary, await resolveAddresses(binary, [...wanted], debuggers, warn));
  const resolve4 = (frame) => {
    const site = sites.get(frame);
    const chain = site && places.get(site.binary)?.get(site.address);
    return chain?.map((place) => ({ ...frame, ...place, function: place.function ?? frame.function })) ?? [frame];
  };
  return observations.map(
    (seen) => isLoggedFault(seen) && seen.frames ? { ...seen, frames: seen.frames.flatMap(resolve4) } : seen
  );
}
function isLoggedFault(observation) {
  return observation.type === "fault" && observation.origin !== "core";
}
function siteOf({ module: module2, offset, line }, binaries) {
  if (!offset || line) return void 0;
  const value = Number(offset);
  const candidates = binaries.filter(
    (binary) => module2 ? isCalled(binary, module2) : binary.header.type === FILE_TYPE.executable
  );
  const sites = candidates.flatMap((binary) => {
    const address = (module2 ? [value, linkedAddress(binary, value)] : [value]).find((choice) => codeAt(binary, choice));
    return address === void 0 ? [] : [{ binary, address }];
  });
  return new Set(sites.map(({ binary }) => binary.buildId ?? binary.path)).size === 1 ? sites[0] : void 0;
}
function isCalled({ names }, module2) {
  const wanted = module2.slice(module2.lastIndexOf("/") + 1);
  return names.some((name) => name === wanted || wanted.includes(".so") && name.startsWith(`${wanted}.`));
}
function codeAt({ loads }, address) {
  return loads.find((load2) => load2.executable && load2.address <= address && address < load2.address + load2.memorySize);
}
function followsCall({ binary, address }) {
  const load2 = codeAt(binary, address);
  const start = Math.max(0, address - load2.address + load2.offset - LONGEST_CALL);
  const before = attempt(() => withFile(binary.path, (bytes) => bytes.read(start, LONGEST_CALL)));
  if (binary.header.machine !== MACHINE.x86_64 || load2.fileSize === 0 || !before) return true;
  const isIndirect = (length) => before.at(-length) === 255 && ((before.at(1 - length) ?? 0) & 56) === 16;
  return before.at(-5) === 232 || [2, 3, 4, 6, 7].some(isIndirect);
}

// src/diagnose/causes.ts
var LINES_TO_CRASH = 300;
function roleOf({ role, origin, kind: kind5 }) {
  if (role) return role;
  if (origin === "core") return kind5 === "core-truncated" ? "error" : "report";
  return origin === "supervisor" && kind5 === "host-crash" ? "symptom" : "error";
}
function precisionOf(fault) {
  const role = roleOf(fault);
  if (role === "report") return fault.origin === "core" ? 6 : 5;
  if (role === "error") return fault.scene?.kernelLog ? 3 : 4;
  return role === "aftermath" ? 0 : fault.origin === "log" ? 2 : 1;
}
var differ = (a, b) => a !== void 0 && b !== void 0 && a !== b;
var isIn = ({ test: own, scene }, test) => own === void 0 || own === scene?.ctestEntry || isShortFor(own, test);
function inDifferentTests(a, b) {
  if (a.test === void 0 || b.test === void 0) return false;
  return differ(a.scene?.ctestEntry, b.scene?.ctestEntry) || !(isIn(a, b.test) || isIn(b, a.test));
}
function areRelated(one, other) {
  const [a, b] = [one.scene, other.scene];
  if (!a || !b) return true;
  if (a.source !== b.source) return !inDifferentTests(one, other);
  return !differ(a.run, b.run) && !differ(a.ctestEntry, b.ctestEntry) && !differ(a.worker, b.worker);
}
var Pair = class {
  constructor(cause, effect) {
    this.cause = cause;
    this.effect = effect;
    const [a, b] = [cause.scene, effect.scene];
    const inOneStream = a && b && a.source === b.source && a.kernelLog === b.kernelLog;
    this.distance = inOneStream ? b.line - a.line : void 0;
  }
  cause;
  effect;
  /** How many lines the effect comes after the cause; unknown across files. */
  distance;
  /** The cause is not known to have come later. */
  get inOrder() {
    return (this.distance ?? 0) >= 0;
  }
  get knownInOrder() {
    return this.distance !== void 0 && this.distance >= 0;
  }
  get soonAfter() {
    return this.inOrder && (this.distance ?? 0) <= LINES_TO_CRASH;
  }
  get sameTest() {
    return !inDifferentTests(this.cause, this.effect);
  }
  /** Output and error streams are printed one after the other, so within a test their order means little. */
  get together() {
    return this.inOrder || this.sameTest;
  }
  get sameKind() {
    return this.cause.kind === this.effect.kind;
  }
  /** Positive if the cause was seen more closely. */
  get edge() {
    return precisionOf(this.cause) - precisionOf(this.effect);
  }
  get effectIsAbort() {
    return this.effect.signal === "SIGABRT" || this.effect.signal === void 0 && roleOf(this.effect) === "symptom";
  }
};
var always = () => true;
var together = (pair) => pair.together;
var nextInSameTest = (pair) => pair.inOrder && pair.sameTest;
var sameEvent = (pair) => pair.edge > 0 || pair.edge === 0 && pair.inOrder;
var identities = /* @__PURE__ */ new WeakMap();
function identityOf(fault) {
  const identity = identities.get(fault) ?? {
    kernel: fault.kernel && kernelIdentity(fault.kernel),
    stack: stackIdentity(trueFrames(fault.frames ?? [])).join() || void 0
  };
  identities.set(fault, identity);
  return identity;
}
var inDifferentKernels = ({ cause, effect }) => differ(identityOf(cause).kernel, identityOf(effect).kernel);
var vagueness = ({ kind: kind5 }) => kind5 === "gpu-launch-failure" ? 2 : kind5 === "gpu-hang" ? 1 : 0;
var deviceOverDevice = (pair) => {
  const clearer = vagueness(pair.effect) - vagueness(pair.cause);
  if ([pair.cause, pair.effect].some((fault) => roleOf(fault) === "symptom") && pair.edge !== 0) return pair.edge > 0;
  if (clearer !== 0) return clearer > 0 && pair.together;
  if (inDifferentKernels(pair)) return false;
  return sameEvent(pair) && (pair.together || pair.sameKind);
};
var errorOverCrash = (pair) => pair.sameTest && (pair.effectIsAbort ? pair.inOrder || pair.edge > 0 : pair.soonAfter);
var refusalOverRefusal = (pair) => {
  const { cause, effect } = pair;
  if (!pair.sameKind) return pair.knownInOrder && (pair.sameTest || cause.kind === "gpu-environment");
  return sameEvent(pair) && (pair.sameTest || cause.kind !== "gpu-launch-config" || cause.what === effect.what);
};
var crashOverCrash = (pair) => {
  const { cause, effect } = pair;
  if (!pair.sameTest) return false;
  const inOtherProcess = cause.origin === effect.origin && (differ(cause.pid, effect.pid) || differ(cause.scene?.source, effect.scene?.source));
  if (inOtherProcess && differ(identityOf(cause).stack, identityOf(effect).stack)) return false;
  return pair.knownInOrder ? pair.edge >= 0 || effect.signal === "SIGABRT" && cause.signal === "SIGSEGV" : pair.edge > 0 || pair.edge === 0 && pair.inOrder;
};
var crashOverCollective = (pair) => {
  const isDeliberate = pair.cause.signal === "SIGABRT" || roleOf(pair.cause) === "symptom";
  return isDeliberate ? pair.knownInOrder : pair.inOrder || Boolean(pair.effect.fromPeer);
};
var collectiveOverCollective = (pair) => {
  const { cause, effect } = pair;
  if (Boolean(cause.fromPeer) !== Boolean(effect.fromPeer)) return Boolean(effect.fromPeer);
  return pair.knownInOrder || pair.inOrder && (pair.sameKind || cause.kind === "collective-error");
};
var RULES = {
  hardware: {
    hardware: sameEvent,
    device: always,
    sanitizer: always,
    refusal: ({ effect }) => effect.kind !== "host-out-of-memory",
    library: always,
    collective: always,
    host: always,
    dump: always,
    hang: always
  },
  device: {
    device: deviceOverDevice,
    sanitizer: (pair) => pair.inOrder,
    refusal: (pair) => pair.knownInOrder,
    library: together,
    collective: together,
    host: (pair) => pair.inOrder || pair.sameTest && pair.effectIsAbort,
    dump: always,
    hang: (pair) => pair.inOrder
  },
  sanitizer: {
    sanitizer: (pair) => sameEvent(pair) && !inDifferentKernels(pair) && (pair.edge > 0 || pair.cause.what === pair.effect.what),
    device: (pair) => nextInSameTest(pair) && pair.edge > 0,
    library: (pair) => pair.edge > 0 && pair.sameTest,
    host: (pair) => nextInSameTest(pair) && pair.effectIsAbort
  },
  refusal: {
    refusal: refusalOverRefusal,
    sanitizer: ({ edge }) => edge > 0,
    library: (pair) => pair.sameTest || pair.cause.kind === "gpu-environment" || pair.inOrder && pair.cause.kind !== "gpu-launch-config",
    collective: together,
    host: errorOverCrash,
    dump: ({ effect }) => roleOf(effect) === "symptom",
    hang: nextInSameTest
  },
  library: {
    library: (pair) => pair.inOrder && (pair.sameTest || pair.cause.what === pair.effect.what),
    sanitizer: ({ edge }) => edge > 0,
    collective: (pair) => pair.inOrder || Boolean(pair.effect.fromPeer),
    host: errorOverCrash,
    hang: nextInSameTest
  },
  collective: {
    collective: collectiveOverCollective,
    library: (pair) => pair.knownInOrder && pair.sameTest,
    host: (pair) => pair.sameTest && (pair.knownInOrder || pair.inOrder && (pair.effectIsAbort || pair.effect.origin === "supervisor")),
    hang: (pair) => pair.sameTest
  },
  host: {
    host: crashOverCrash,
    collective: crashOverCollective,
    hang: (pair) => nextInSameTest(pair) && (pair.knownInOrder || !pair.cause.signal?.includes("ABRT"))
  },
  dump: {
    dump: sameEvent,
    host: (pair) => pair.effectIsAbort,
    collective: (pair) => pair.inOrder,
    hang: (pair) => pair.inOrder
  },
  hang: {
    hang: (pair) => pair.sameTest && (pair.sameKind ? sameEvent(pair) : pair.cause.kind === "debugger-hang"),
    // Whoever ends a hang may do it with SIGABRT, to get the stacks.
    host: (pair) => nextInSameTest(pair) && pair.effectIsAbort
  }
};
function explains(cause, effect) {
  if (precisionOf(effect) === 1) return true;
  if (precisionOf(cause) === 1 || !areRelated(cause, effect)) return false;
  return RULES[familyOf(cause)][familyOf(effect)]?.(new Pair(cause, effect)) ?? false;
}

// src/diagnose/incidents.ts
var MOST_INCIDENTS = 100;
var LINES_OF_PROGRESS = 50;
function groupIntoIncidents(faults) {
  let incidents = [];
  for (const fault of faults.filter((fault2) => roleOf(fault2) !== "aftermath")) {
    const cause = incidents.findLast(({ root }) => explains(root, fault));
    if (cause) {
      cause.faults.push(fault);
      continue;
    }
    const effects = incidents.filter(({ root }) => explains(fault, root));
    const isOneTooMany = incidents.length >= MOST_INCIDENTS && incidents.some(({ root }) => root.kind === fault.kind);
    if (effects.length === 0 && isOneTooMany) continue;
    incidents = incidents.filter((incident) => !effects.includes(incident));
    incidents.push({ root: fault, faults: [...effects.flatMap((effect) => effect.faults), fault] });
  }
  for (const fault of faults.filter((fault2) => roleOf(fault2) === "aftermath")) {
    incidents.find(({ root }) => areRelated(root, fault) && !inDifferentTests(root, fault))?.faults.push(fault);
  }
  const order = new Map(faults.map((fault, index) => [fault, index]));
  const position2 = (fault) => order.get(fault);
  for (const incident of incidents) incident.faults.sort((a, b) => position2(a) - position2(b));
  const start = ({ faults: faults2 }) => position2(faults2.find((fault) => roleOf(fault) !== "aftermath"));
  const urgencies = new Map(incidents.map((incident) => [incident, urgency(incident, incidents)]));
  return incidents.sort((a, b) => Number(urgencies.get(a)) - Number(urgencies.get(b)) || start(a) - start(b));
}
function urgency({ root }, all) {
  const family2 = familyOf(root);
  if (family2 === "hardware") return 0;
  if (family2 === "device" && root.origin === "core") return root.kind === "gpu-hang" ? 3 : 1;
  if (root.kind === "teardown-crash" || root.scene?.afterTests) return 6;
  if (family2 === "hang" || family2 === "dump") return 5;
  return roleOf(root) === "symptom" || all.some((other) => ranOnTo(root, other.root)) ? 4 : 2;
}
function ranOnTo(error, crash) {
  const [from, to] = [error.scene, crash.scene];
  if (!from || !to || from.source !== to.source || !isRecoverable(error) || isRecoverable(crash)) return false;
  return !inDifferentTests(error, crash) && roleOf(crash) !== "symptom" && to.line - from.line > LINES_OF_PROGRESS;
}

// src/diagnose/culprit.ts
function firstTested({ root, faults }) {
  const tested = faults.filter((fault) => fault.test !== void 0 && (roleOf(fault) !== "aftermath" || !root.test));
  const first = tested.find((fault) => familyOf(fault) === familyOf(root)) ?? tested[0];
  return tested.find(({ test = "" }) => first && test !== first.test && isIn(first, test)) ?? first;
}
function tellingEnd(logs) {
  const telling = logs.filter(({ lastTest, lastScene }) => lastTest ?? lastScene?.afterTests);
  return telling.every(({ lastTest }) => lastTest === telling[0]?.lastTest) ? telling[0] : void 0;
}
var ranksOf = (faults) => [...new Set(faults.flatMap(({ rank }) => rank ?? []))];
function rankOf({ root, faults }, views) {
  if (root.kind === "collective-timeout") return void 0;
  const rankOfPid = new Map(
    faults.flatMap(({ pid, rank }) => pid === void 0 || rank === void 0 ? [] : [[pid, rank]])
  );
  const ranked = (list) => ranksOf(list.map((fault) => ({ ...fault, rank: rankOfPid.get(fault.pid ?? -1) ?? fault.rank })));
  const isFirstHand = (view) => (view === root || roleOf(view) === "report" || roleOf(view) === "error" || precisionOf(view) >= precisionOf(root)) && !view.fromPeer === !root.fromPeer;
  const printed = ranked(views.filter(isFirstHand));
  const hitAllAlike = printed.length > 1 && familyOf(root) === "refusal" && printed.length === ranked(faults).length;
  if (printed.length > 0) return hitAllAlike ? void 0 : printed[0];
  const isStopped = ({ signal }) => signal === "SIGTERM" || signal === "SIGKILL" && root.kind !== "host-out-of-memory";
  const victims = ranked(faults.filter((fault) => familyOf(fault) === "collective" || isStopped(fault)));
  const died = ranked(faults).filter((rank) => !victims.includes(rank));
  const [signalled, ...others] = ranked(views).filter((rank) => died.includes(rank));
  return died.length === 1 ? died[0] : others.length === 0 ? signalled : void 0;
}

// src/diagnose/evidence.ts
var MOST_REPEATS2 = 20;
var BEHIND_ALL_KINDS = 100;
function evidenceOf({ root, faults }) {
  const remoteness = (fault) => {
    if (fault === root) return -3;
    if (fault.kind === root.kind) return fault.fromPeer ? -1 : -2;
    return KIND_FACTS[fault.kind].depth + (roleOf(fault) === "aftermath" ? BEHIND_ALL_KINDS : 0);
  };
  const timesSeen = /* @__PURE__ */ new Map();
  const telling = [];
  const repeats = [];
  const wordsSeen = /* @__PURE__ */ new Set();
  const isNew = ({ text }) => {
    const words = text.replace(/0x[0-9a-f]+|\d+/gi, "");
    return !wordsSeen.has(words) && Boolean(wordsSeen.add(words));
  };
  for (const fault of faults.toSorted((a, b) => remoteness(a) - remoteness(b))) {
    const evidence = fault.evidence.filter(isNew);
    if (evidence.length === 0) continue;
    const message = `${fault.what} ${precisionOf(fault)}`;
    const times = (timesSeen.get(message) ?? 0) + 1;
    timesSeen.set(message, times);
    (times <= (fault.kind === root.kind ? 2 : 1) ? telling : repeats).push(...evidence);
  }
  return { evidence: telling, repeats: repeats.slice(0, MOST_REPEATS2) };
}

// src/diagnose/suspect-rank.ts
var MOST_RANKS_NAMED = 8;
var LARGEST_JOB = 2e5;
var named = (ranks) => `${ranks.length === 1 ? "Rank" : "Ranks"} ${firstOf(ranks.map(String), MOST_RANKS_NAMED).join(", ")}`;
function suspectRanks(faults, logs) {
  const timeouts = faults.filter(({ kind: kind5 }) => kind5 === "collective-timeout");
  const waited = new Set(ranksOf(timeouts));
  if (waited.size < 2) return void 0;
  const atFirst = timeouts.filter(
    ({ collective }) => collective && collective.sequence === timeouts[0]?.collective?.sequence
  );
  const operations = [...new Set(atFirst.map(({ collective }) => collective?.operation))];
  const [fewest, ...others] = operations.map((operation) => ranksOf(atFirst.filter(({ collective }) => collective?.operation === operation))).sort((a, b) => a.length - b.length);
  if (fewest && others[0]) {
    return fewest.length < others[0].length ? `${named(fewest)} called another operation or size than the rest at this step, so look there first.` : "The ranks called different operations or sizes at this step.";
  }
  if (logs.some(({ thinned }) => thinned)) return void 0;
  const sizes = [...ranksOf(faults).map((rank) => rank + 1), ...logs.map(({ worldSize = 0 }) => worldSize)];
  const size = sizes.reduce((most, next) => next > LARGEST_JOB ? most : Math.max(most, next), 0);
  const silent = Array.from({ length: size }, (_, rank) => rank).filter((rank) => !waited.has(rank));
  return silent.length > 0 && silent.length < waited.size ? `${named(silent)} reported no timeout, so look there first.` : void 0;
}

// src/diagnose/merge.ts
var ENOUGH_NAMES = 2;
function mergeIncident(incident, logs) {
  const { root, faults } = incident;
  const others = faults.filter((fault) => fault !== root && isViewOf(root, fault));
  const views = [root, ...others.sort((a, b) => precisionOf(b) - precisionOf(a))];
  const known = (key) => views.find((view) => view[key] !== void 0)?.[key];
  const inJobLog = views.find(({ scene: scene2 }) => scene2 && !scene2.kernelLog);
  const tested = firstTested(incident);
  const ending2 = inJobLog || tested ? void 0 : tellingEnd(logs);
  const scene = inJobLog?.scene ?? ending2?.lastScene;
  const crash = {
    ...root,
    kernel: known("kernel"),
    location: known("location"),
    assertion: known("assertion"),
    address: known("address"),
    block: known("block"),
    thread: known("thread"),
    gpu: known("gpu"),
    vendor: known("vendor"),
    frames: views.find(({ frames }) => frames?.length)?.frames ?? [],
    test: tested?.test ?? ending2?.lastTest,
    scene: tested?.scene ?? scene,
    rank: rankOf(incident, views),
    ...evidenceOf(incident),
    notes: notesOf(incident, logs),
    advice: [...new Set(faults.flatMap(({ advice = [] }) => advice))]
  };
  if (["host", "hang"].includes(familyOf(root))) {
    return withHostStack(
      crash,
      views,
      Boolean(scene?.afterTests) || views.some(({ kind: kind5 }) => kind5 === "teardown-crash")
    );
  }
  if (crash.kind !== "host-out-of-memory") crash.vendor ??= [...faults, ...logs].find(({ vendor: vendor4 }) => vendor4)?.vendor;
  return crash;
}
function notesOf({ root, faults }, logs) {
  const firstInLog = faults.find(({ origin, kind: kind5, notes: notes2 }) => origin === "log" && kind5 === root.kind && notes2);
  const notes = faults.filter((fault) => fault.origin !== "log" || fault === firstInLog).flatMap(({ notes: notes2 = [] }) => notes2);
  const suspects = root.kind === "collective-timeout" ? suspectRanks(faults, logs) : void 0;
  return [...new Set(suspects ? [suspects, ...notes] : notes)];
}
function isViewOf(root, fault) {
  if (inDifferentTests(root, fault) && roleOf(fault) !== "report") return false;
  const family2 = familyOf(fault);
  switch (familyOf(root)) {
    case "host":
      return family2 === "host" && (!fault.signal || !root.signal || fault.signal === root.signal || fault.origin === "core");
    case "hang":
      return family2 === "hang" || family2 === "host";
    case "device":
      return fault.kind === root.kind || family2 === "device" && [root.kind, fault.kind].includes("gpu-launch-failure");
    default:
      return fault.kind === root.kind;
  }
}
function withHostStack(crash, views, atExit) {
  const stacks = views.toSorted((a, b) => precisionOf(b) - precisionOf(a)).map(({ frames: frames2 = [] }) => trueFrames(frames2));
  const names = (frames2) => frames2.filter((frame) => frame.function).length;
  const [richest = []] = stacks.toSorted((a, b) => names(b) - names(a) || b.length - a.length);
  const best = stacks.find((stack) => names(stack) >= ENOUGH_NAMES) ?? richest;
  const python = best.some(isPythonFrame) ? [] : (stacks.find((stack) => stack.some(isPythonFrame)) ?? []).filter(isPythonFrame);
  const frames = withPythonFrames(best, python);
  const kind5 = crash.kind === "host-crash" ? kindOfCrash(frames, atExit) : crash.kind;
  return {
    ...crash,
    kind: kind5,
    frames,
    location: crash.location ?? placeInStack(frames),
    vendor: crash.vendor ?? vendorOfStack(frames, kind5)
  };
}

// src/diagnose/ordinary-exits.ts
function withoutEchoesOfOrdinaryExits(faults, logs) {
  const collective = faults.filter((fault) => familyOf(fault) === "collective");
  const complained = new Set(collective.flatMap(({ rank: rank2 }) => rank2 ?? []));
  const left = logs.find(({ exception: exception2 }) => exception2 && !complained.has(exception2.rank ?? -1));
  if (!left?.exception || collective.length === 0) return faults;
  const { rank, line } = left.exception;
  const isEcho = ({ kind: kind5, fromPeer, scene }) => {
    const cameLater = scene?.source !== left.source || scene.line > line;
    if (rank === void 0) return Boolean(fromPeer) && cameLater;
    return Boolean(fromPeer) || kind5 === "collective-timeout" && cameLater;
  };
  if (!collective.every(isEcho)) return faults;
  return faults.filter(
    (fault) => familyOf(fault) !== "collective" && !(fault.signal === "SIGABRT" && !fault.assertion)
  );
}

// src/diagnose/signature.ts
import { createHash as createHash2 } from "node:crypto";
var VERSION = 1;
var HASH_LENGTH = 12;
var NOT_THE_TESTS = ["gpu-hardware", "gpu-environment", "core-truncated", "debugger-hang"];
var hashOf = (parts) => `v${VERSION}-${createHash2("sha256").update(parts.join("\n")).digest("hex").slice(0, HASH_LENGTH)}`;
var withoutNumbers = (text) => text.replace(/0x[0-9a-f]+|\d+/gi, "N");
function codeIdentities(crash) {
  const { kernel, location, assertion, frames } = crash;
  const file = location ? [`file ${fileIdentity(location.file)}`] : [];
  const condition = assertion ? [`assert ${withoutNumbers(assertion)}`] : [];
  const onHost = ["host", "hang"].includes(familyOf(crash));
  const stack = onHost && !assertion ? stackIdentity(frames).map((name) => `frame ${name}`) : [];
  const identities2 = onHost ? [[...stack, ...file, ...condition], stack] : [kernel ? [`kernel ${kernelIdentity(kernel)}`] : [], [...file, ...condition]];
  return identities2.filter((parts) => parts.length > 0);
}
function identify(crash) {
  const { kind: kind5, what = "", test } = crash;
  const code = codeIdentities(crash).map((parts) => [kind5, ...parts]);
  const byTest = test === void 0 || NOT_THE_TESTS.includes(kind5) ? void 0 : [kind5, `test ${testIdentity(test)}`];
  const [signatureParts = kind5 === "core-truncated" ? [kind5] : [kind5, `message ${what}`], ...lesser] = byTest ? [...code, byTest] : code;
  const signature = hashOf(signatureParts);
  return {
    signature,
    signatureParts,
    aliases: [...new Set(lesser.map(hashOf))].filter((alias) => alias !== signature),
    testSignature: byTest && hashOf(byTest),
    identity: code.length > 0 ? "code" : byTest ? "test" : "none"
  };
}

// src/diagnose/this-job.ts
var MINUTE2 = 6e4;
var CLOCK_DRIFT = 10 * MINUTE2;
var TIME_ZONES = 14 * 60 * MINUTE2;
var LONGEST_JOB = 6 * 60 * MINUTE2;
var ANY_PROGRAM = /^(?:python|pt_|\[?pytest|VLLM|ray::|sglang|<unknown>)/;
function withoutOtherJobs(faults, logs) {
  const own = faults.filter((fault) => !fault.scene?.kernelLog);
  const job = {
    symptoms: own.filter((fault) => roleOf(fault) !== "aftermath" || fault.signal === "SIGKILL" || fault.fromPeer),
    pids: new Set(own.flatMap(({ pid }) => pid ?? [])),
    periods: logs.flatMap(({ periods }) => periods),
    outcomes: new Set(logs.flatMap(({ outcome }) => outcome ?? []))
  };
  const anchor = faults.find(({ scene, pid }) => scene?.kernelLog && job.pids.has(pid))?.scene;
  const verdicts = /* @__PURE__ */ new Map();
  return faults.filter((fault) => {
    const { scene, pid, kind: kind5, program } = fault;
    if (!scene?.kernelLog || job.pids.has(pid)) return true;
    if (anchor?.source === scene.source && Number(anchor.time?.ms) - Number(scene.time?.ms) > LONGEST_JOB) return false;
    const nearness = nearnessOf(scene.time, job.periods);
    const key = `${kind5} ${program} ${nearness}`;
    if (!verdicts.has(key)) verdicts.set(key, belongs(fault, nearness, job));
    return verdicts.get(key);
  });
}
function nearnessOf(time, periods) {
  if (!time || time.sinceBoot || periods.length === 0) return "unknown";
  const distance = periods.reduce((least, [from, to]) => {
    const read2 = (moment) => time.yearless || from.yearless ? withoutYear(moment) : moment.ms;
    return Math.min(least, Math.max(read2(from) - read2(time), read2(time) - read2(to)));
  }, Number.POSITIVE_INFINITY);
  if (distance <= CLOCK_DRIFT) return "during";
  return distance <= TIME_ZONES ? "same day" : "far";
}
function belongs(fault, nearness, { symptoms, outcomes }) {
  if (nearness === "far") return false;
  const isHardware = familyOf(fault) === "hardware";
  const fitting = symptoms.filter((symptom) => couldCause(fault, symptom));
  if (fitting.length > 0) return isHardware || !isAnotherProgram(fault, fitting);
  if (nearness === "same day" || outcomes.size === 1 && outcomes.has("passed")) return false;
  return isHardware || symptoms.length === 0 && (outcomes.size === 0 || nearness === "during");
}
function isAnotherProgram({ program }, symptoms) {
  if (program === void 0 || ANY_PROGRAM.test(program)) return false;
  const verdicts = symptoms.filter(({ pid }) => pid !== void 0).map(({ evidence }) => evidence[0]?.text ?? "");
  return verdicts.length > 0 && verdicts.every((text) => /line \d+: +\d+ [^$]+$|of binary: /.test(text) && !text.includes(program));
}
function couldCause(kernel, symptom) {
  const family2 = familyOf(symptom);
  const wasKilled = symptom.signal === "SIGKILL" || symptom.kind === "host-out-of-memory";
  const isVague = family2 === "collective" || family2 === "hang" || family2 === "host" && !symptom.signal;
  if (kernel.kind === "host-out-of-memory") return wasKilled || isVague;
  if (kernel.kind === "host-crash") return symptom.signal === "SIGSEGV" || isVague;
  if (kernel.kind === "gpu-environment") return symptom.kind === "gpu-environment";
  if (familyOf(kernel) === "hardware") return !wasKilled;
  return isVague || family2 === "device" || family2 === "library" || family2 === "dump" || symptom.signal === "SIGABRT";
}

// src/diagnose/wording.ts
var LONGEST_NAME = 80;
var LONGEST_CONDITION = 160;
var LOWEST_MAPPED_ADDRESS = 0x100000n;
var quoted = (text, longest = LONGEST_NAME) => `\`${clip(text, longest).replaceAll("`", "'")}\``;
function shortKernelName(kernel) {
  const qualified = qualifiedName(kernel);
  const name = qualified.length > LONGEST_NAME ? bareName(kernel) : qualified;
  const templateArguments = /^<[^<>()]{1,30}>/.exec(kernel.slice(kernel.indexOf(name) + name.length))?.[0] ?? "";
  return quoted(name + templateArguments);
}
function titleOf2({ kind: kind5, what: given, kernel, location, frames }) {
  const what = given ?? (familyOf({ kind: kind5 }) === "hang" ? "Hang" : "Crash");
  const [innermost] = stackIdentity(frames);
  const inFunction = innermost ? ` in ${quoted(innermost)}` : "";
  if (kind5 === "teardown-crash") return `${what} at exit`;
  if (kind5 === "driver-crash") return `${what} in the GPU driver${innermost ? `, under ${quoted(innermost)}` : ""}`;
  if (kernel) return `${what} in GPU kernel ${shortKernelName(kernel)}`;
  if (["host", "hang"].includes(familyOf({ kind: kind5 }))) return `${what}${inFunction}`;
  if (location) return `${what} in ${quoted(baseName(location.file))}`;
  const needsSaying = familyOf({ kind: kind5 }) === "device" && !/GPU|kernel|device/i.test(what);
  return needsSaying ? `${what} on the GPU` : what;
}
function explanationOf(crash) {
  const { kind: kind5, assertion, address, kernel, location, notes } = crash;
  const isNull = address !== void 0 && /^0x[0-9a-f]+$/i.test(address) && BigInt(address) < LOWEST_MAPPED_ADDRESS;
  const isUnplaced = familyOf(crash) === "device" && !kernel && !location && !assertion;
  return [
    KIND_FACTS[kind5].explanation,
    assertion && `The check was ${quoted(assertion, LONGEST_CONDITION)}.`,
    isNull && `The address, \`${address}\`, suggests a null pointer.`,
    isUnplaced && "Kernels run asynchronously, so the call that reported this need not be the one that caused it.",
    ...notes
  ].filter(Boolean).join(" ");
}
function counted(count, noun, isLowerBound) {
  return `${isLowerBound ? "At least " : ""}${plural(count, noun)}`;
}
function consequencesOf({ root, faults }, crash, isLowerBound) {
  const others = faults.filter((fault) => fault !== root);
  const family2 = familyOf(root);
  const distinct = (values, own) => new Set(values.filter((value) => value !== void 0 && value !== own)).size;
  const tests = distinct(
    others.filter((fault) => !isIn(fault, crash.test ?? "")).map(({ test }) => test),
    crash.test
  );
  const peers = others.filter((fault) => familyOf(fault) === "collective");
  const ranks = family2 === "collective" ? 0 : distinct(
    peers.map(({ rank }) => rank),
    crash.rank
  );
  const followedBy = (wanted) => others.find((fault) => roleOf(fault) !== "aftermath" && familyOf(fault) !== family2 && wanted(fault));
  const status = followedBy((fault) => ["library", "refusal"].includes(familyOf(fault)));
  const why = family2 === "device" ? "only because this fault left the GPU context unusable" : "for the same reason";
  return [
    tests > 0 && `${counted(tests, "later test", isLowerBound)} failed ${why}.`,
    ranks > 0 && `${counted(ranks, "other rank", isLowerBound)} timed out or lost contact as a result.`,
    ranks === 0 && family2 !== "collective" && peers.length > 0 && "The communication errors between ranks followed from this.",
    status && `Another error (${status.what ?? status.kind}) followed from this and needs no fix of its own.`,
    followedBy((fault) => fault.kind === "core-truncated") && "The GPU core dump of this fault was cut short."
  ].filter((sentence) => typeof sentence === "string");
}

// src/diagnose/diagnose.ts
var MOST_EVIDENCE = 6;
var MOST_FRAMES4 = 64;
function diagnose(observations, context) {
  const logs = observations.filter((observation) => observation.type === "log");
  const faults = withoutOtherJobs(
    observations.filter((observation) => observation.type === "fault"),
    logs
  );
  const bySignature = /* @__PURE__ */ new Map();
  for (const incident of groupIntoIncidents(withoutEchoesOfOrdinaryExits(faults, logs))) {
    const finding = findingOf(incident, logs, context);
    if (isIgnored(finding, context.rules)) continue;
    const { finding: first = finding, times = 0 } = bySignature.get(finding.signature) ?? {};
    bySignature.set(finding.signature, { finding: first, times: times + 1 });
  }
  return [...bySignature.values()].map(
    ({ finding, times }) => times === 1 ? finding : { ...finding, consequences: [...finding.consequences ?? [], `This crash was seen ${times} times.`] }
  );
}
function findingOf(incident, logs, context) {
  const crash = mergeIncident(incident, logs);
  const { kind: kind5, vendor: vendor4, kernel, location, test, rank, block, thread } = crash;
  const sources = new Set(incident.faults.map(({ scene }) => scene?.source));
  const ownLogs = logs.filter(({ source }) => sources.has(source) || sources.has(void 0));
  const identity = identify(crash);
  const isHardware = familyOf(crash) === "hardware";
  return {
    kind: kind5,
    title: titleOf2(crash),
    explanation: explanationOf(crash),
    ...identity,
    retryable: isHardware || isPassingTrouble(crash),
    ...{ vendor: vendor4, gpu: isHardware ? crash.gpu : void 0, kernel, location, test, rank, block, thread },
    frames: crash.frames.slice(0, MOST_FRAMES4),
    evidence: crash.evidence.slice(0, MOST_EVIDENCE),
    consequences: consequencesOf(
      incident,
      crash,
      ownLogs.some(({ thinned }) => thinned)
    ),
    ...reproduce(
      { ...factsOf(crash, incident, ownLogs), signatures: [identity.signature, ...identity.aliases] },
      context
    )
  };
}
var PASSING_TROUBLE = /^(?:No GPU found|GPU busy|Driver and library versions|System not yet|NVML failed|CUDA failed to start|Container could not|InfiniBand transfer)/;
var isPassingTrouble = ({ what = "" }) => PASSING_TROUBLE.test(what);
function factsOf(crash, { root, faults }, logs) {
  const { kind: kind5, vendor: vendor4, what, kernel, location, test, rank, frames, signal, address, advice, scene } = crash;
  const dumped = faults.some((fault) => fault.origin === "core" && familyOf(fault) === "device");
  return {
    ...{ kind: kind5, vendor: vendor4, what, kernel, location, test, rank, frames, signal, address, advice },
    runner: test?.includes(".py::") ? "pytest" : scene?.runner,
    ctestEntry: scene?.ctestEntry,
    executable: scene?.executable,
    frameworks: [...new Set(faults.flatMap(({ frameworks = [] }) => frameworks))],
    evidence: [...crash.evidence, ...crash.repeats].map(({ text }) => text),
    variablesSet: [...new Set(logs.flatMap(({ variablesSet }) => variablesSet))],
    under: [.../* @__PURE__ */ new Set([...logs.flatMap(({ under }) => under), ...dumped ? ["core-dump"] : []])],
    xids: [...new Set([root, ...faults].flatMap(({ xid }) => xid ?? []))],
    driverVersion: logs.find(({ driverVersion }) => driverVersion)?.driverVersion
  };
}

// src/files/walk.ts
import { readdirSync, statSync as statSync6 } from "node:fs";
import { join as join5 } from "node:path";
var MAX_FILES = 25e4;
var SKIPPED_FOLDERS = /* @__PURE__ */ new Set([".git", "node_modules"]);
function walk(paths, skip) {
  const found = [];
  const seen = /* @__PURE__ */ new Set();
  function isNew({ dev, ino }) {
    return ino === 0n || seen.size < seen.add(`${dev}:${ino}`).size;
  }
  function visit(path, named2, isLink) {
    if (found.length >= MAX_FILES)
      throw new UsageError(`There are more than ${MAX_FILES} files to read, which is the limit.`);
    try {
      const stats = statSync6(path, { bigint: true });
      if (stats.isDirectory() && isLink) skip(path, "it is a link to a folder; name it to have it read");
      else if (!isNew(stats)) return;
      else if (stats.isFile()) found.push({ path, bytes: Number(stats.size), named: named2 });
      else if (stats.isDirectory()) visitFolder(path);
      else if (named2 && (stats.isFIFO() || stats.isSocket())) found.push({ path, named: named2 });
      else skip(path, "it is not a regular file");
    } catch (error) {
      if (error instanceof UsageError) throw error;
      skip(path, describeFailure(error));
    }
  }
  function visitFolder(folder) {
    const entries = readdirSync(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
      if (!SKIPPED_FOLDERS.has(entry.name)) visit(join5(folder, entry.name), false, entry.isSymbolicLink());
    }
  }
  for (const path of paths) visit(path, true, false);
  return found;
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

// src/report/combine.ts
function distinctFindings(findingsOfJobs) {
  const earlier = /* @__PURE__ */ new Set();
  return findingsOfJobs.flatMap((findings) => {
    const fresh = findings.filter(({ signature }) => !earlier.has(signature));
    for (const { signature } of fresh) earlier.add(signature);
    return fresh;
  });
}

// src/analyze/inputs.ts
import { createWriteStream } from "node:fs";
import { join as join6 } from "node:path";
import { pipeline as pipeline3 } from "node:stream/promises";

// src/files/chunks.ts
import { closeSync as closeSync4, fstatSync as fstatSync2, openSync as openSync4, readSync as readSync2 } from "node:fs";
import { pipeline as pipeline2 } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createGunzip as createGunzip2 } from "node:zlib";
var CHUNK_BYTES = 1 << 20;
var SMALLEST_BUFFER = 1 << 12;
async function* fileChunks(path) {
  const file = openSync4(path, "r");
  try {
    const stats = fstatSync2(file);
    const size = stats.isFile() ? Math.min(Math.max(stats.size, SMALLEST_BUFFER), CHUNK_BYTES) : CHUNK_BYTES;
    const buffer = Buffer.allocUnsafe(size);
    for (let length = readSync2(file, buffer); length > 0; length = readSync2(file, buffer)) {
      yield buffer.subarray(0, length);
      await setImmediate();
    }
  } finally {
    closeSync4(file);
  }
}
function gunzipped(chunks) {
  async function* copies() {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  return pipeline2(copies, createGunzip2({ chunkSize: 1 << 16 }), () => {
  });
}
async function* untilFailure(chunks, onFailure) {
  try {
    yield* chunks;
  } catch (error) {
    onFailure(error);
  }
}
async function* counted2(chunks, onBytes) {
  for await (const chunk of chunks) {
    onBytes(chunk.length);
    yield chunk;
  }
}
function capped(chunks, maxBytes) {
  let total = 0;
  return counted2(chunks, (bytes) => {
    total += bytes;
    if (total > maxBytes) throw new Error(`it is larger than the limit of ${formatBytes(maxBytes)}`);
  });
}

// src/files/unpack.ts
async function unpack2(source) {
  const outer = await peek(source);
  const { head, chunks } = formatOf(outer.head) === "gzip" ? await peek(gunzipped(outer.chunks)) : outer;
  return { format: formatOf(head), chunks };
}

// src/files/zip.ts
import { crc32 } from "node:zlib";
var TAIL_BYTES = 22 + 65535 + 20;
var ESCAPES_FOLDER = /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
async function openZip(archive, limits) {
  const files = (await readDirectory(archive)).filter((file) => file.type === "File");
  if (files.length > limits.entries) throw new Error(`it holds more than the limit of ${limits.entries} files`);
  if (files.some((file) => ESCAPES_FOLDER.test(file.path))) throw new Error("it holds a path outside its own folder");
  if (files.reduce((sum, file) => sum + file.uncompressedSize, 0) > limits.expandedBytes) {
    throw new Error(`it expands past the limit of ${formatBytes(limits.expandedBytes)}`);
  }
  return files.map((file) => ({ name: file.path, chunks: () => verified(file) }));
}
async function readDirectory(archive) {
  const { Open } = (await import("./lazy-unzipper-unzip.js")).default;
  const open = typeof archive === "string" ? Open.file : Open.buffer;
  try {
    return (await open(archive, { tailSize: TAIL_BYTES })).files;
  } catch (error) {
    throw new Error(`it is a damaged or incomplete ZIP archive (${messageOf(error)})`);
  }
}
async function* verified(file) {
  let checksum = 0;
  for await (const chunk of capped(file.stream(), file.uncompressedSize)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== file.crc32) throw new Error("its checksum is wrong");
}

// src/analyze/log-archive.ts
var JOB_LOG = /^-?\d+_([^/]+)\.txt$/;
var STEP_LOG = /^([^/]+)\/(?:-?\d+_[^/]+|system)\.txt$/;
function jobsOfLogArchive(names) {
  if (!names.every((name) => JOB_LOG.test(name) || STEP_LOG.test(name))) return void 0;
  const wholeJobs = new Set(names.map((name) => JOB_LOG.exec(name)?.[1]));
  const jobOf = /* @__PURE__ */ new Map();
  for (const name of names) {
    const folder = STEP_LOG.exec(name)?.[1];
    if (folder === void 0 || !wholeJobs.has(folder)) jobOf.set(name, folder ?? name);
  }
  return jobOf;
}

// src/analyze/inputs.ts
var MAX_EXPANDED_BYTES = 64 * 2 ** 30;
var ARCHIVE_LIMITS = { entries: 25e4, expandedBytes: MAX_EXPANDED_BYTES };
var notRead = (name, reason) => `${name} was not read: ${reason}.`;
async function* openFile(file, options) {
  try {
    if (await identifyCore(file.path)) return yield { type: "core", path: file.path, name: file.path };
    const { format, chunks } = await unpack2(counted2(fileChunks(file.path), options.onBytes));
    if (format === "text") return yield* asLog(file.path, chunks);
    await discard(chunks);
    if (format === "zip" && file.bytes !== void 0) return yield* openArchive(file.path, options);
    const isExpectedInFolders = format === "elf" || format === "report.json" || format === "report.md";
    if (file.named || !isExpectedInFolders) yield { type: "problem", message: notRead(file.path, NOT_A_LOG[format]) };
  } catch (error) {
    yield { type: "problem", message: notRead(file.path, describeFailure(error)) };
  }
}
async function* openStream({ name, chunks: source }) {
  try {
    const { format, chunks } = await unpack2(source);
    if (format === "text") return yield* asLog(name, chunks);
    await discard(chunks);
    yield { type: "problem", message: notRead(name, NOT_A_LOG[format]) };
  } catch (error) {
    yield { type: "problem", message: notRead(name, describeFailure(error)) };
  }
}
async function* asLog(name, bytes, job) {
  let failure;
  const chunks = untilFailure(asUtf8(capped(bytes, MAX_EXPANDED_BYTES)), (error) => {
    failure = error;
  });
  yield { type: "log", source: { name, chunks }, job };
  if (failure) yield { type: "problem", message: `${name} was read only in part: ${describeFailure(failure)}.` };
}
async function* openArchive(path, options) {
  const entries = await openZip(path, ARCHIVE_LIMITS);
  const jobOf = jobsOfLogArchive(entries.map((entry) => entry.name));
  for (const entry of entries) {
    if (jobOf && !jobOf.has(entry.name)) continue;
    const name = `${path}/${entry.name}`;
    try {
      const { format, chunks } = await unpack2(entry.chunks());
      if (format === "text") yield* asLog(name, chunks, jobOf?.get(entry.name));
      else if (format === "elf") yield* asCore(name, chunks, options);
      else {
        await discard(chunks);
        if (!format.startsWith("report.")) yield { type: "problem", message: notRead(name, NOT_A_LOG[format]) };
      }
    } catch (error) {
      yield { type: "problem", message: notRead(name, describeFailure(error)) };
    }
  }
}
async function* asCore(name, chunks, options) {
  const fileName = name.replace(/^.*[/\\]|\.gz$/g, "").replace(/[^\w.-]|^\./g, "_");
  const path = join6(await options.scratchFolder(), fileName.slice(-200) || "core");
  await pipeline3(capped(chunks, MAX_EXPANDED_BYTES), createWriteStream(path));
  if (await identifyCore(path)) yield { type: "core", path, name };
}

// src/analyze/analyze.ts
var MOST_WARNINGS = 100;
var THE_ONE_JOB = "";
async function analyze(options) {
  return (await analyzeInputs(options)).report;
}
async function analyzeInputs(options) {
  const scratchFolders = [];
  try {
    return await analyzeWith(options, async () => {
      const folder = await mkdtemp2(join7(tmpdir2(), "gpu-triage-"));
      scratchFolders.push(folder);
      return folder;
    });
  } finally {
    for (const folder of scratchFolders) await rm2(folder, { recursive: true, force: true });
  }
}
async function analyzeWith(options, scratchFolder) {
  const { rules, redactor, command, env, executables = [], nameOf = (path) => path } = options;
  const warnings = /* @__PURE__ */ new Set();
  const warn = (message) => void warnings.add(message);
  const logged = [...options.observations ?? []];
  const byJob = /* @__PURE__ */ new Map([[THE_ONE_JOB, logged]]);
  const coreNames = /* @__PURE__ */ new Map();
  let logsRead = 0;
  let complete = true;
  for await (const input of openAll(options, scratchFolder)) {
    if (input.type === "problem") {
      complete = false;
      warn(input.message);
    } else if (input.type === "core") {
      coreNames.set(input.path, nameOf(input.name));
    } else {
      const { job = THE_ONE_JOB, source } = input;
      const seen = byJob.get(job) ?? [];
      byJob.set(job, seen);
      for (const observation of await scanLog({ ...source, name: nameOf(source.name) }, { rules, warn })) {
        if (observation.type === "secret") redactor.add(observation.value);
        else seen.push(observation);
      }
      logsRead++;
    }
  }
  const { cores, observations: fromCores } = await readCores([...coreNames.keys()], {
    executables,
    logged,
    warn,
    nameOf: (path) => coreNames.get(path) ?? path
  });
  byJob.set(THE_ONE_JOB, logged.concat(fromCores));
  const findingsOfJobs = [];
  for (const observations of byJob.values()) {
    findingsOfJobs.push(diagnose(await symbolize(observations, { executables, warn }), { command, env, rules }));
  }
  const report = {
    schemaVersion: 1,
    findings: distinctFindings(findingsOfJobs),
    cores,
    warnings: firstOf([...warnings], MOST_WARNINGS)
  };
  return { report: redactReport(report, redactor), inputsRead: logsRead + cores.length, complete };
}
async function* openAll(options, scratchFolder) {
  const skipped = [];
  const files = walk(options.paths ?? [], (path, reason) => {
    skipped.push({ type: "problem", message: notRead(path, reason) });
  });
  yield* skipped;
  const bytesInAll = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
  let bytesRead = 0;
  const onBytes = (bytes) => {
    bytesRead += bytes;
    options.onProgress?.(bytesRead, bytesInAll);
  };
  for (const file of files) {
    const bytesBefore = bytesRead;
    yield* openFile(file, { scratchFolder, onBytes });
    bytesRead = bytesBefore + (file.bytes ?? 0);
  }
  for (const source of options.sources ?? []) yield* openStream(source);
}

export {
  Debuggers,
  complaintOf,
  demangle,
  withFile,
  Dump,
  withUnpacked,
  identifyCore,
  textSource,
  parseLines,
  findStacks,
  scanLog,
  MemoryMap,
  DumpedProcess,
  unwind,
  readCores,
  redactReport,
  fileChunks,
  capped,
  unpack2 as unpack,
  openZip,
  analyze,
  analyzeInputs
};
