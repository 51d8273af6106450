import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  readKernelClock
} from "./shared-capture-machine-kernel-log.js";
import {
  boundaryAdvice
} from "./shared-capture-dumps-obstacles.js";
import {
  RAS_ADDRESS,
  SKIPPED_FOLDERS,
  claimCore,
  findCores,
  freeRasAddress,
  newFiles,
  until,
  within
} from "./shared-capture-cores-find.js";
import {
  gatherCores,
  newCoreFolder,
  prepareForCores,
  removeDumps
} from "./shared-capture-dumps-store.js";
import {
  UNIQUE_CORE_NAMES,
  fixedCorePath,
  setCoreLimit,
  withCoreLimit
} from "./shared-capture-cores-core-pattern.js";
import {
  identifyCore
} from "./shared-readers-cores-identify.js";
import {
  DUMP_DIR_VARIABLE,
  armDumps,
  inheritedDumpFolder
} from "./shared-capture-dumps-arm.js";
import {
  freeBytes,
  makeFolder,
  removeOurs
} from "./shared-capture-folders.js";
import {
  describeProcess,
  fatalSignalOf,
  findTool,
  isDumpingCore,
  linkOf,
  listPids,
  newestPid,
  openFilesOf,
  readProc,
  readStartTicks,
  runTool,
  sendSignal
} from "./shared-system-proc.js";
import {
  crashSignal
} from "./shared-knowledge-signals.js";
import {
  fileChunks,
  textSource
} from "./shared-system-files-chunks.js";
import {
  formatBytes
} from "./shared-system-words.js";
import {
  attempt,
  codeOf,
  messageOf
} from "./shared-system-errors.js";

// src/capture/dumps/wait.ts
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var PATIENCE = {
  /** For a dump that has stopped growing while its writer lives. The driver pauses between stages. */
  writerMs: 3e4,
  /** For one whose writer we cannot see, as in a container. */
  unseenMs: 4e3,
  totalMs: 20 * 6e4
};
var POLL_MS = 250;
var PROGRESS_EVERY_MS = 1e4;
var RECENT_OUTPUT_BYTES = 64 << 10;
var CUDA_DUMP_UNDER_WAY = /coredump: +(?:Detected an exception|Device \d|Calculating|Writing)/;
var ignore = () => {
};
async function dumpProgress({ job, tree, log }, { unseenMs }) {
  const members = tree?.members() ?? [];
  const open = members.flatMap(({ pid }) => openFilesOf(pid));
  const held = new Set(open.flatMap(({ file, writable }) => writable && file.startsWith("/") ? file : []));
  const dumpFolder = job.env[DUMP_DIR_VARIABLE];
  const inDumpFolder = new Set(dumpFolder ? newFiles(dumpFolder, job.since, 1, ignore) : []);
  const found = (await findCores(job, ignore, true)).map((core) => core.path);
  const progress = {
    unfinished: [],
    bytes: 0,
    changedAt: 0,
    hasWriter: false,
    kernelIsWriting: members.some(({ pid }) => isDumpingCore(pid))
  };
  for (const file of /* @__PURE__ */ new Set([...inDumpFolder, ...found, ...held])) {
    const stats = attempt(() => fs.statSync(file));
    if (!stats?.isFile() || stats.mtimeMs < job.since || file.startsWith("/proc/")) continue;
    const core = await identifyCore(file).catch(ignore);
    const isBeingFilled = core?.format === "amdgpu" && (held.has(file) || Date.now() - stats.mtimeMs < unseenMs);
    if (core ? core.complete && !isBeingFilled : !inDumpFolder.has(file)) continue;
    progress.unfinished.push(file);
    progress.bytes += stats.size;
    progress.changedAt = Math.max(progress.changedAt, stats.mtimeMs);
    progress.hasWriter ||= held.has(file);
  }
  if (log && members.length > 0) {
    const recent = await log.text(log.end() - RECENT_OUTPUT_BYTES);
    progress.hasWriter ||= CUDA_DUMP_UNDER_WAY.test(recent.slice(recent.lastIndexOf("All done") + 1));
  }
  return progress;
}
async function isDumpGrowing(sources) {
  const { kernelIsWriting, changedAt, hasWriter } = await dumpProgress(sources, PATIENCE);
  return kernelIsWriting || Date.now() - changedAt < (hasWriter ? PATIENCE.writerMs : PATIENCE.unseenMs);
}
async function waitForDumps(sources, options) {
  const { say, warn, stop, patience = PATIENCE } = options;
  const start = performance.now();
  let [bytes, changedAt, grewAt, saidAt] = [-1, 0, start, -PROGRESS_EVERY_MS];
  while (!stop?.aborted) {
    const progress = await dumpProgress(sources, patience);
    const now = performance.now();
    const isFirstLook = bytes < 0;
    if (progress.bytes !== bytes || progress.changedAt !== changedAt || progress.kernelIsWriting) grewAt = now;
    ({ bytes, changedAt } = progress);
    const hasWriter = progress.hasWriter || progress.kernelIsWriting;
    const longAbandoned = isFirstLook && Date.now() - progress.changedAt > patience.writerMs;
    if (!hasWriter && (progress.unfinished.length === 0 || longAbandoned)) return;
    if (now - grewAt > (hasWriter ? patience.writerMs : patience.unseenMs)) return;
    if (now - start > patience.totalMs) {
      warn(`Gave up waiting for a dump that was still growing after ${Math.round(patience.totalMs / 1e3)} s.`);
      return;
    }
    if (now - saidAt >= PROGRESS_EVERY_MS) {
      say(`Waiting for a dump to be written: ${formatBytes(bytes)} so far.`);
      saidAt = now;
    }
    await sleep(POLL_MS);
  }
}

// src/capture/line-picker.ts
var LONGEST_LINE = 64 << 10;
var LEAD_BYTES = 3;
var LinePicker = class {
  constructor(phrase) {
    this.phrase = phrase;
  }
  phrase;
  lines = /* @__PURE__ */ new Set();
  unfinished = Buffer.alloc(0);
  add(chunk) {
    const firstEnd = chunk.indexOf("\n") + 1;
    if (firstEnd === 0) {
      const line = Buffer.concat([this.unfinished, chunk]);
      const at = line.indexOf(this.phrase);
      this.unfinished = at < 0 ? line.subarray(-(this.phrase.length + LEAD_BYTES)) : line.subarray(Math.max(0, at - LEAD_BYTES), at + LONGEST_LINE);
      return;
    }
    const lastEnd = chunk.lastIndexOf("\n") + 1;
    this.pick(Buffer.concat([this.unfinished, chunk.subarray(0, firstEnd)]));
    this.pick(chunk.subarray(firstEnd, lastEnd));
    this.unfinished = Buffer.from(chunk.subarray(lastEnd));
  }
  pick(wholeLines) {
    for (let at = wholeLines.indexOf(this.phrase); at >= 0; ) {
      const end = wholeLines.indexOf("\n", at);
      this.lines.add(wholeLines.toString("utf8", wholeLines.lastIndexOf("\n", at) + 1, end));
      at = wholeLines.indexOf(this.phrase, end);
    }
  }
  /** The distinct lines, once the stream has ended. */
  finish() {
    this.add(Buffer.from("\n"));
    return [...this.lines];
  }
};

// src/capture/spool.ts
import fs2 from "node:fs";
import path from "node:path";
var PART_BYTES = 64 << 20;
var Spool = class {
  constructor(folder, partBytes = PART_BYTES) {
    this.folder = folder;
    this.partBytes = partBytes;
  }
  folder;
  partBytes;
  descriptors = [];
  written = 0;
  fileOf(part) {
    return path.join(this.folder, `output-${part}.log`);
  }
  placeOf(position) {
    return [Math.floor(position / this.partBytes), position % this.partBytes];
  }
  /** If it throws, `written` tells how far it came. */
  append(bytes) {
    for (let done = 0; done < bytes.length; ) {
      const [part, offset] = this.placeOf(this.written);
      this.descriptors[part] ??= fs2.openSync(this.fileOf(part), "a+", 384);
      const length = fs2.writeSync(this.descriptors[part], bytes.subarray(done, done + this.partBytes - offset));
      this.written += length;
      done += length;
    }
  }
  /** Until `close`, it reads even files that have been removed. */
  *appendedSince(from) {
    const buffer = Buffer.allocUnsafe(1 << 16);
    for (let at = from; at < this.written; ) {
      const [part, position] = this.placeOf(at);
      const length = attempt(() => fs2.readSync(this.descriptors[part], buffer, { position }));
      if (!length) return;
      at += length;
      yield buffer.subarray(0, length);
    }
  }
  close() {
    for (const descriptor of this.descriptors.splice(0)) attempt(() => fs2.closeSync(descriptor));
  }
  /** It asks the files, which another process may be writing. Undefined if there are none. */
  stat() {
    let whole;
    for (let part = 0; ; part++) {
      const stats = attempt(() => fs2.statSync(this.fileOf(part)));
      if (!stats) return whole;
      whole = { size: part * this.partBytes + stats.size, mtimeMs: stats.mtimeMs };
    }
  }
  /** With `removes`, each part goes once it has been read. */
  async *read(from, to, removes = false) {
    for (let [part, offset] = this.placeOf(from); part * this.partBytes < to; part++, offset = 0) {
      yield* fileChunks(this.fileOf(part), offset, to - part * this.partBytes);
      if (removes) removeOurs(this.fileOf(part));
    }
  }
};

// src/capture/output-log.ts
var FIRST_CHECK_BYTES = 64 << 10;
var MOST_UNCHECKED_BYTES = 16 << 20;
var LEAST_FREE_BYTES = 64 << 20;
var MEMORY_BYTES = 16 << 20;
var OUTPUT_NAME = "command output";
var OutputLog = class {
  spool;
  nextCheckAt = FIRST_CHECK_BYTES;
  problem;
  overflow = [];
  overflowBytes = 0;
  overflowStart = 0;
  /** From the output that the disk lacks, since they matter even if their part of it is lost. */
  masks = new LinePicker("add-mask");
  /** Without a folder it holds only what fits in memory. */
  constructor(folder) {
    this.spool = folder === void 0 ? void 0 : new Spool(folder);
  }
  /** The caller may reuse `bytes`. */
  append(bytes) {
    const unwritten = this.problem ? bytes : this.writeToDisk(bytes);
    if (unwritten.length === 0) return;
    if (this.overflowBytes === 0) this.pickMasksInLast(LONGEST_LINE);
    this.masks.add(unwritten);
    this.overflow.push(Buffer.from(unwritten));
    this.overflowBytes += unwritten.length;
    if (this.overflowBytes > 2 * MEMORY_BYTES) this.dropOldest();
  }
  writeToDisk(bytes) {
    const { spool } = this;
    const written = spool?.written ?? 0;
    try {
      if (!spool) throw new Error("no temporary folder is writable");
      if (written + bytes.length > this.nextCheckAt) {
        const spare = freeBytes(spool.folder) - Math.max(written, LEAST_FREE_BYTES);
        if (spare < bytes.length) throw new Error("it would take too much of the free disk");
        this.nextCheckAt = written + Math.min(spare / 2, MOST_UNCHECKED_BYTES);
      }
      spool.append(bytes);
    } catch (error) {
      this.problem = messageOf(error);
    }
    return bytes.subarray((spool?.written ?? 0) - written);
  }
  pickMasksInLast(bytesOnDisk) {
    const { spool, masks } = this;
    masks.add(Buffer.from("\n"));
    for (const chunk of spool?.appendedSince(Math.max(0, spool.written - bytesOnDisk)) ?? []) masks.add(chunk);
  }
  dropOldest() {
    const held = Buffer.concat(this.overflow.splice(0));
    const cut = held.indexOf("\n", held.length - MEMORY_BYTES) + 1 || held.length - MEMORY_BYTES;
    this.overflow.push(held.subarray(cut));
    this.overflowBytes = held.length - cut;
    this.overflowStart += cut;
  }
  close(warn) {
    if (this.bytesOnDisk() < (this.spool?.written ?? 0)) this.pickMasksInLast(Infinity);
    this.spool?.close();
    if (this.overflowStart > 0)
      warn(`The middle of the command's output was not analysed, since it could not be stored: ${this.problem}.`);
  }
  /** Values that the output asked to have masked, and that `source` may lack. */
  async unstoredSecrets() {
    const lines = this.masks.finish();
    if (lines.length === 0) return [];
    const { scanLog } = await import("./lazy-readers-logs-scan.js");
    const seen = await scanLog(textSource("masks", lines.join("\n")), { warn: () => {
    } });
    return seen.flatMap((observation) => observation.type === "secret" ? observation.value : []);
  }
  bytesOnDisk() {
    return this.spool?.stat()?.size ?? 0;
  }
  /** The position of the next byte. */
  end() {
    return this.bytesOnDisk() + this.overflowStart + this.overflowBytes;
  }
  storedBytes() {
    return this.end() - this.overflowStart;
  }
  lastWrittenAt() {
    return this.spool?.stat()?.mtimeMs;
  }
  /** The output between two positions. */
  source(from = 0, to = this.end()) {
    return { name: OUTPUT_NAME, chunks: this.read(from, to) };
  }
  /** All of the output, for its last reader: the disk is freed as it goes. */
  drain() {
    return this.read(0, this.end(), true);
  }
  async text(from) {
    const chunks = [];
    const to = this.end();
    for await (const chunk of this.read(Math.max(0, from, to - MEMORY_BYTES), to)) chunks.push(Buffer.from(chunk));
    return Buffer.concat(chunks).toString();
  }
  async *read(from, to, removes = false) {
    const onDisk = this.bytesOnDisk();
    const end = Math.min(to, onDisk);
    if (this.spool && from < end) yield* this.spool.read(from, end, removes);
    const inMemory = onDisk + this.overflowStart;
    if (this.overflowStart > 0 && from < inMemory) yield Buffer.from("\u2026\n");
    if (to > inMemory) yield Buffer.concat(this.overflow).subarray(Math.max(0, from - inMemory), to - inMemory);
  }
};

// src/capture/process/tree.ts
var TERM_GRACE_MS = 3e3;
var KILL_GRACE_MS = 2e3;
var ProcessTree = class {
  constructor(root, known = []) {
    this.root = root;
    for (const { pid, startTicks } of [root, ...known]) this.own.set(pid, startTicks);
  }
  root;
  /** Start times by pid. */
  own = /* @__PURE__ */ new Map();
  strangers = /* @__PURE__ */ new Set();
  formerStrangers = /* @__PURE__ */ new Set();
  /** The living members, oldest first. Each call also remembers them, so that they stay known once orphaned. */
  members() {
    const pids = listPids();
    const candidates = pids.filter((pid) => !this.strangers.has(pid)).flatMap((pid) => describeProcess(pid) ?? []).sort((a, b) => a.startTicks - b.startTicks || a.pid - b.pid);
    const members = /* @__PURE__ */ new Map();
    const rootPidReused = candidates.some(
      ({ pid, startTicks }) => pid === this.root.pid && startTicks !== this.root.startTicks
    );
    for (const candidate of candidates) {
      const { pid, parent, session, startTicks } = candidate;
      const inSession = this.root.leadsSession && session === this.root.pid && !rootPidReused;
      if (inSession || members.has(parent) || this.own.get(pid) === startTicks || this.holdsOutput(candidate)) {
        members.set(pid, candidate);
        this.own.set(pid, startTicks);
      } else this.strangers.add(pid);
    }
    this.retireStrangers(new Set(pids));
    return [...members.values()];
  }
  // Processes outside the tree are remembered to save reading them again, but only while they live: pids are reused.
  retireStrangers(living) {
    for (const pid of this.strangers) {
      if (living.has(pid)) continue;
      this.strangers.delete(pid);
      this.formerStrangers.add(pid);
    }
  }
  holdsOutput({ pid, startTicks }) {
    const { pipeFolder } = this.root;
    if (!pipeFolder || startTicks < this.root.startTicks) return false;
    return ["fd/1", "fd/2"].some((output) => linkOf(pid, output)?.startsWith(`${pipeFolder}/`));
  }
  /** Whether a pid was a member's. One too short-lived to be seen counts if it was given out while the command ran. */
  included(pid) {
    if (this.own.has(pid)) return true;
    return pid > this.root.pid && pid <= newestPid() && !this.strangers.has(pid) && !this.formerStrangers.has(pid);
  }
  /** As a terminal would: to the command's process group. A launcher passes it on to groups that it made. */
  signalGroup(signal) {
    if (this.root.leadsSession) {
      sendSignal(-this.root.pid, signal);
      return;
    }
    const ourGroup = describeProcess(process.pid)?.group;
    const pids = this.members().flatMap(({ pid, group }) => group === ourGroup ? pid : []);
    for (const pid of ourGroup === void 0 ? [this.root.pid] : pids) sendSignal(pid, signal);
  }
  signalAll(signal) {
    if (process.platform !== "linux") this.signalGroup(signal);
    for (const { pid } of this.members()) sendSignal(pid, signal);
  }
  isEmpty() {
    if (process.platform === "linux") return this.members().length === 0;
    return !sendSignal(this.root.leadsSession ? -this.root.pid : this.root.pid, 0);
  }
  /** Asks every member to end, then kills. Returns those that outlast SIGKILL, as one stuck in a driver does. */
  async end(graceMs = TERM_GRACE_MS) {
    if (this.isEmpty()) return [];
    if (process.platform === "win32") {
      await runTool("taskkill", ["/pid", String(this.root.pid), "/t", "/f"], { timeoutMs: TERM_GRACE_MS });
      return [];
    }
    this.signalAll("SIGTERM");
    this.signalAll("SIGCONT");
    await until(() => this.isEmpty(), graceMs);
    await until(() => {
      this.signalAll("SIGKILL");
      return this.isEmpty();
    }, KILL_GRACE_MS);
    return this.members();
  }
};

// src/capture/capture.ts
var CLOCK_SLACK_MS = 20;
var Capture = class _Capture {
  constructor(request, record) {
    this.request = request;
    this.record = record;
    this.log = new OutputLog(record.folder);
    this.tree = record.root && new ProcessTree(record.root, record.members);
  }
  request;
  record;
  log;
  tree;
  /** Makes the folders and arms the dumps. What cannot be done becomes a warning. */
  static async prepare(request) {
    const kernelClock = await readKernelClock();
    const folder = makeFolder(request.tempParent);
    const dumps = { parent: request.dumpParent, owned: [] };
    const startedAt = Date.now() - CLOCK_SLACK_MS;
    const capture = new _Capture(request, { startedAt, kernelClock, folder, dumps, warnings: [] });
    if (request.hangTimeoutSeconds > 0 && request.command.env[RAS_ADDRESS] === void 0)
      capture.record.rasAddress = await freeRasAddress();
    if (request.dumps !== "off") capture.arm(request.dumps);
    return capture;
  }
  arm(level) {
    const { command, script = "", dumpParent, hangTimeoutSeconds, say } = this.request;
    const warnNow = (message) => {
      say(message);
      this.warn(message);
    };
    const { dumps, folder } = this.record;
    dumps.armed = armDumps(
      { level, env: command.env, script, parent: dumpParent, forHangs: hangTimeoutSeconds > 0 },
      warnNow
    );
    if (!dumps.armed) return;
    for (const advice of boundaryAdvice(script, command.env)) say(advice);
    prepareForCores(dumps, command.cwd, folder, warnNow);
  }
  warn = (message) => {
    if (!this.record.warnings.includes(message)) this.record.warnings.push(message);
  };
  /** What the command sees. */
  get env() {
    const { dumps, rasAddress } = this.record;
    return { ...this.request.command.env, ...dumps.armed?.env, ...rasAddress && { [RAS_ADDRESS]: rasAddress } };
  }
  get job() {
    const { command, folders = [], marks = [] } = this.request;
    const { armed, replacedFolder } = this.record.dumps;
    const dumpFolders = [armed?.folder, replacedFolder, inheritedDumpFolder(command.env)];
    return {
      since: this.record.startedAt,
      kernelClock: this.record.kernelClock,
      cwd: command.cwd,
      folders: [...dumpFolders.flatMap((folder) => folder ?? []), command.cwd, ...folders],
      env: this.env,
      marks: [DUMP_DIR_VARIABLE, ...marks],
      ownsPid: (pid) => this.tree?.included(pid) ?? false
    };
  }
  get passed() {
    return this.record.ending?.exitCode === 0;
  }
  waitForDumps(stop) {
    return waitForDumps(this, { say: this.request.say, warn: this.warn, stop });
  }
  async endProcesses(graceMs) {
    for (const { pid, name } of await this.tree?.end(graceMs) ?? [])
      this.warn(`Process ${pid} (\`${name}\`) could not be killed: it is another user's, or stuck in a driver.`);
  }
  /** Removes the raw output, and those cores of ours that are not to be kept. */
  async cleanUp(keep) {
    const { record, job } = this;
    if (this.passed && record.dumps.armed) {
      const folders = [...job.folders, ...record.dumps.seenIn ?? []];
      gatherCores(record.dumps, await findCores({ ...job, folders }, () => {
      }, true), job);
    }
    await removeDumps(record.dumps, keep);
    removeOurs(record.folder);
  }
};

// src/capture/hang/silence.ts
var SURELY_HUNG_SECONDS = 600;
async function observeSilence(capture, seconds, milliseconds) {
  const position = capture.log.end();
  const { takeStacks } = await import("./lazy-capture-hang-stacks.js");
  const processes = await takeStacks(capture.tree?.members() ?? [], milliseconds);
  return { seconds, position, processes, forcedCores: [] };
}

// src/capture/process/inheritance.ts
import fs3 from "node:fs";
import os from "node:os";
import path2 from "node:path";
var O_CLOEXEC = 524288;
var LAST_LOW_DESCRIPTOR = 15;
function inheritedDescriptors() {
  const ours = openFilesOf(process.pid);
  const parents = new Set(openFilesOf(process.ppid).map(({ file }) => file));
  const isNodes = ({ descriptor, file, writable }) => {
    if (file.startsWith("anon_inode:")) return true;
    if (file.startsWith("pipe:"))
      return !parents.has(file) && ours.some((other) => other.file === file && other.writable !== writable);
    return descriptor > LAST_LOW_DESCRIPTOR && /^\/dev\/(?:null$|pts\/|tty)/.test(file);
  };
  const closesOnExec = ({ descriptor }) => {
    const [, flags = "0"] = /^flags:\s+(\d+)/m.exec(readProc(`self/fdinfo/${descriptor}`)) ?? [];
    return (Number.parseInt(flags, 8) & O_CLOEXEC) !== 0;
  };
  return ours.filter((open) => open.descriptor > 2 && closesOnExec(open) && !isNodes(open)).map(({ descriptor }) => descriptor);
}
function ignoresHangUps() {
  const [, ignored = "0"] = /^SigIgn:\s+(\w+)/m.exec(readProc(`${process.ppid}/status`)) ?? [];
  const parentDoes = BigInt(`0x${ignored}`) >> BigInt(os.constants.signals.SIGHUP - 1) & 1n;
  return parentDoes === 1n || path2.basename(process.env._ ?? "") === "nohup";
}
var SCRIPT_VARIABLE = "GPU_TRIAGE_EXEC";
function withOriginalBytes(command) {
  const { argv, env } = command;
  const [ourArguments, ourSettings] = [rawWords("cmdline"), rawWords("environ")];
  const wasChanged = (raw, text) => raw?.toString() === text && !raw.equals(Buffer.from(text));
  const rawArguments = argv.map((text, index) => {
    const raw = ourArguments.at(index - argv.length);
    return wasChanged(raw, text) ? raw : void 0;
  });
  const rawSettings = ourSettings.filter((raw) => {
    const [name] = /^[A-Za-z_]\w*(?==)/.exec(raw.toString()) ?? [];
    return name && wasChanged(raw, `${name}=${env[name]}`);
  });
  const bash = (rawSettings.length > 0 || rawArguments.some(Boolean)) && findTool("bash");
  if (!bash) return command;
  const quote = (raw) => `$'${raw.toString("latin1").replace(/[^ -~]|['\\]/g, (byte) => `\\x${Buffer.from(byte, "latin1").toString("hex")}`)}'`;
  const words = rawArguments.map((raw, index) => raw ? quote(raw) : `"\${${index + 1}}"`);
  const exports = rawSettings.map((raw) => `export ${quote(raw)}`);
  const script = [`unset ${SCRIPT_VARIABLE}`, ...exports, `exec -- ${words.join(" ")}`].join("\n");
  return {
    ...command,
    argv: [bash, "-pc", `eval "$${SCRIPT_VARIABLE}"`, "gpu-triage", ...argv],
    env: { ...env, [SCRIPT_VARIABLE]: script }
  };
}
function rawWords(file) {
  const words = attempt(() => fs3.readFileSync(`/proc/self/${file}`, "latin1").split("\0")) ?? [];
  return words.slice(0, -1).map((word) => Buffer.from(word, "latin1"));
}

// src/capture/process/tee.ts
import fs5 from "node:fs";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/capture/process/pipes.ts
import { execFileSync, spawn } from "node:child_process";
import fs4 from "node:fs";
import net from "node:net";
import path3 from "node:path";
var PIPE_BYTES = 64 << 10;
function openPipes(joined) {
  const folder = process.platform === "linux" ? makeFolder() : void 0;
  if (!folder) return void 0;
  const fifos = (joined ? ["output"] : ["stdout", "stderr"]).map((name) => path3.join(folder, name));
  const pipes = attempt(() => {
    execFileSync("mkfifo", fifos, { stdio: "ignore", env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    const readEnds = fifos.map((fifo) => fs4.openSync(fifo, fs4.constants.O_RDONLY | fs4.constants.O_NONBLOCK));
    const writers = fifos.map((fifo) => fs4.openSync(fifo, fs4.constants.O_WRONLY));
    return { folder, writers, readers: readEnds.map(readerOf) };
  });
  fs4.rmSync(folder, { recursive: true, force: true });
  return pipes;
}
function readerOf(fd) {
  let buffer = Buffer.allocUnsafe(PIPE_BYTES);
  const onread = {
    buffer() {
      if (process.stdout.writableLength + process.stderr.writableLength > 0) buffer = Buffer.allocUnsafe(PIPE_BYTES);
      return buffer;
    },
    callback(length) {
      reader.emit("data", buffer.subarray(0, length));
      return true;
    }
  };
  const options = { fd, writable: false, onread };
  const reader = new net.Socket(options);
  return reader;
}
function handOver(reader, destination) {
  attempt(
    () => spawn("cat", [], { stdio: [reader, destination, "ignore"], detached: true, cwd: "/" }).on("error", () => {
    }).unref()
  );
  reader.destroy();
}

// src/capture/process/tee.ts
var LINGER_MS = 5e3;
var DRAIN_MS = 20;
var Tee = class {
  constructor(readers, log, echo) {
    this.readers = readers;
    this.echo = echo;
    this.merger = new LineMerger((bytes) => log.append(bytes));
    this.closed = Promise.all(readers.map((reader) => new Promise((resolve) => reader.on("close", resolve))));
    readers.forEach((reader, index) => {
      reader.on("error", () => {
      });
      reader.on("data", (chunk) => {
        this.lastOutputAt = performance.now();
        this.merger.add(index === 0 ? 0 : 1, chunk);
      });
      if (echo) this.echoTo(index === 0 ? process.stdout : process.stderr, reader);
    });
  }
  readers;
  echo;
  merger;
  closed;
  lastOutputAt = performance.now();
  draining = false;
  // Not pipe(): when our own output is a full disk, the command must still be read to its end.
  echoTo(output, reader) {
    let broken = false;
    const resume = () => {
      this.lastOutputAt = performance.now();
      reader.resume();
    };
    output.on("drain", resume).on("error", (error) => {
      broken = true;
      if (readerHasLeft(error)) reader.destroy();
      resume();
    });
    reader.on("data", (chunk) => {
      if (!broken && !output.write(chunk) && !this.draining) reader.pause();
    });
  }
  /** Zero while the command is blocked because whoever reads our output is slow. */
  silentSeconds() {
    return this.readers.some((reader) => reader.isPaused()) ? 0 : (performance.now() - this.lastOutputAt) / 1e3;
  }
  /** Gives background processes a moment to finish what they are printing. */
  async linger() {
    await within(LINGER_MS, this.closed);
  }
  /** Stops copying. Background processes that still hold the pipes can go on writing. */
  async release() {
    this.draining = true;
    for (const reader of this.readers) reader.resume();
    for (let turn = 0; turn < 2; turn++) await Promise.race([this.closed, sleep2(DRAIN_MS)]);
    this.readers.forEach((reader, index) => {
      if (!reader.destroyed) handOver(reader, this.echo && !outputIsAwaited() ? index + 1 : "ignore");
    });
    this.merger.flush();
  }
};
function readerHasLeft(error) {
  return ["EPIPE", "ECONNRESET"].includes(codeOf(error) ?? "");
}
function outputIsAwaited() {
  return [1, 2].some((descriptor) => {
    const output = attempt(() => fs5.fstatSync(descriptor));
    return !output || output.isFIFO() || output.isSocket();
  });
}
function outputsAreJoined() {
  const [stdout, stderr] = [1, 2].map((descriptor) => attempt(() => fs5.fstatSync(descriptor, { bigint: true })));
  if (!stdout?.ino || stdout.isCharacterDevice() && !process.stdout.isTTY) return false;
  return stdout.dev === stderr?.dev && stdout.ino === stderr.ino;
}
var NEWLINE = 10;
var LONGEST_WAIT_MS = 250;
var MOST_WAITING_BYTES = 1 << 20;
var LineMerger = class {
  constructor(write) {
    this.write = write;
  }
  write;
  /** The stream whose last line is unfinished. The other one waits for it, briefly. */
  midLine;
  waiting = [];
  waitingBytes = 0;
  timer;
  /** The caller may reuse `chunk`. */
  add(stream, chunk) {
    if (this.midLine === 1 - stream) {
      this.waiting.push(Buffer.from(chunk));
      this.waitingBytes += chunk.length;
      this.timer ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
      if (this.waitingBytes > MOST_WAITING_BYTES) this.flush();
      return;
    }
    const lineEnd = this.waiting.length > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
    if (lineEnd === 0) {
      this.pass(stream, chunk);
      return;
    }
    this.write(chunk.subarray(0, lineEnd));
    this.passWaiting(1 - stream);
    if (lineEnd < chunk.length) this.add(stream, chunk.subarray(lineEnd));
  }
  /** Stops waiting for the unfinished line. */
  flush() {
    if (this.midLine === void 0 || this.waiting.length === 0) return;
    this.write(Buffer.of(NEWLINE));
    this.passWaiting(1 - this.midLine);
  }
  passWaiting(stream) {
    clearTimeout(this.timer);
    this.timer = void 0;
    this.waitingBytes = 0;
    for (const chunk of this.waiting.splice(0)) this.pass(stream, chunk);
  }
  pass(stream, chunk) {
    this.write(chunk);
    this.midLine = chunk.at(-1) === NEWLINE ? void 0 : stream;
  }
};

// src/capture/signals.ts
var ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
var MESSAGE_SIGNALS = [
  "SIGUSR1",
  "SIGUSR2",
  "SIGALRM",
  "SIGVTALRM",
  "SIGXCPU",
  "SIGABRT",
  "SIGIO",
  "SIGPWR",
  "SIGSTKFLT",
  "SIGURG",
  "SIGWINCH"
];
var ECHO_MS = 500;
var Signals = class {
  controller = new AbortController();
  secondController = new AbortController();
  stoppedAt = Number.POSITIVE_INFINITY;
  listener;
  unheard = [];
  /** Aborted once we have been asked to end. */
  stop = this.controller.signal;
  /** Aborted when we are asked a second time. */
  stopAgain = this.secondController.signal;
  constructor() {
    const names = process.platform === "win32" ? ["SIGINT"] : [...ENDING_SIGNALS, ...MESSAGE_SIGNALS];
    const ignored = ignoresHangUps() ? "SIGHUP" : void 0;
    for (const signal of names) {
      process.on(signal, () => {
        if (signal === ignored) return;
        if (asksToEnd(signal)) this.noteRequestToEnd();
        if (this.listener) this.listener(signal);
        else this.unheard.push(signal);
      });
    }
  }
  noteRequestToEnd() {
    if (performance.now() - this.stoppedAt > ECHO_MS) this.secondController.abort();
    this.stoppedAt = Math.min(this.stoppedAt, performance.now());
    this.controller.abort();
  }
  /** Signals that arrived before there was a listener are passed to it at once. */
  listen(listener) {
    this.listener = listener;
    for (const signal of this.unheard.splice(0)) listener(signal);
  }
};
function asksToEnd(signal) {
  return ENDING_SIGNALS.includes(signal);
}

// src/capture/ending.ts
import os2 from "node:os";
var CRASH_SIGNALS = ["SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP"];
var WINDOWS_CRASHES = /* @__PURE__ */ new Map([
  [3221225477, { id: "segmentation-fault", title: "Access violation" }],
  [3221225501, { id: "host-illegal-instruction", title: "Illegal instruction" }],
  [3221225725, { id: "host-stack-overflow", title: "Stack overflow" }],
  [3221226356, { id: "heap-corruption", title: "Heap corruption" }],
  [3221226505, { id: "abort", title: "Abort" }]
]);
function endedBy(signal) {
  return { exitCode: 128 + os2.constants.signals[signal], signal };
}
function signalOf({ signal, exitCode }) {
  return signal ?? [...CRASH_SIGNALS, "SIGKILL"].find((name) => exitCode === 128 + os2.constants.signals[name]);
}
function endingError(ending) {
  const crash = (text, facts2) => {
    const evidence = [{ source: "gpu-triage", text }];
    return { type: "error", origin: "supervisor", kind: "host-crash", evidence, ...facts2 };
  };
  const onWindows = WINDOWS_CRASHES.get(ending.exitCode);
  if (onWindows)
    return crash(`The command exited with code 0x${ending.exitCode.toString(16).toUpperCase()}`, onWindows);
  const signal = signalOf(ending);
  if (!signal || !CRASH_SIGNALS.includes(signal)) return void 0;
  const facts = { id: crashSignal(signal)?.id, signal };
  if (ending.signal) return crash(`The command was ended by ${signal}`, facts);
  return crash(`The command exited with code ${ending.exitCode}, which is how a shell reports ${signal}`, facts);
}

// src/capture/dumps/core-keeper.ts
import fs6 from "node:fs";
import path4 from "node:path";
var MOST_FOLDERS_AT_START = 200;
var MOST_FOLDERS = 1e3;
var MOST_CORES = 32;
var COPY_MS = 12e4;
var CoreKeeper = class _CoreKeeper {
  /** A quick test can crash before its process is first seen, so the nearest folders are watched from the start. */
  constructor(capture) {
    this.capture = capture;
    const folders = [capture.request.command.cwd];
    for (const folder of folders) {
      this.watch(folder);
      if (folders.length >= MOST_FOLDERS_AT_START) continue;
      const inner = (attempt(() => fs6.readdirSync(folder, { withFileTypes: true })) ?? []).filter((entry) => entry.isDirectory() && !SKIPPED_FOLDERS.has(entry.name)).map(({ name }) => path4.join(folder, name));
      folders.push(...inner.slice(0, MOST_FOLDERS_AT_START - folders.length));
    }
  }
  capture;
  watchers = /* @__PURE__ */ new Map();
  newestAt = /* @__PURE__ */ new Map();
  held = [];
  /** Undefined where no cores are written, or where they have names of their own. */
  static start(capture) {
    const { armed, exposed } = capture.record.dumps;
    return armed && !exposed && fixedCorePath(capture.request.command.cwd) ? new _CoreKeeper(capture) : void 0;
  }
  /** Also watches the working directories of these processes. */
  follow(processes) {
    if (this.capture.record.dumps.diskRanShort) this.release();
    else for (const { pid } of processes) this.watch(linkOf(pid, "cwd"));
  }
  /** Ends the watch, and copies the cores that were replaced to a folder of ours. They must be whole by now. */
  async finish() {
    for (const file of this.newestAt.keys()) this.hold(file);
    this.capture.record.dumps.seenIn = [...this.newestAt.keys()].map((file) => path4.dirname(file));
    for (const watcher of this.watchers.values()) watcher?.close();
    try {
      for (let core = this.held.shift(); core; core = this.held.shift()) {
        const { descriptor, replaced } = core;
        if (replaced && fs6.fstatSync(descriptor).nlink === 0) await this.copy(descriptor, this.capture.warn);
        fs6.closeSync(descriptor);
      }
    } finally {
      this.release();
    }
  }
  watch(cwd) {
    const file = cwd && fixedCorePath(cwd);
    if (!file || this.watchers.has(file) || this.watchers.size >= MOST_FOLDERS) return;
    const onChange = (event, name) => {
      if (event === "rename" && name === path4.basename(file)) this.hold(file);
    };
    const watcher = attempt(() => fs6.watch(path4.dirname(file), { persistent: false }, onChange).on("error", () => {
    }));
    this.watchers.set(file, watcher);
    this.hold(file);
  }
  hold(file) {
    const stats = attempt(() => fs6.lstatSync(file, { bigint: true }));
    const earlier = this.newestAt.get(file);
    if (!stats?.isFile() || stats.ino === earlier?.inode || stats.mtimeMs < this.capture.record.startedAt) return;
    if (earlier) earlier.replaced = true;
    if (this.held.length >= MOST_CORES) return;
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs6.constants;
    const descriptor = attempt(() => fs6.openSync(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
    if (descriptor === void 0) return;
    const core = { descriptor, inode: fs6.fstatSync(descriptor, { bigint: true }).ino };
    this.held.push(core);
    this.newestAt.set(file, core);
  }
  async copy(descriptor, warn) {
    const { record, job } = this.capture;
    const source = `/proc/${process.pid}/fd/${descriptor}`;
    const core = await claimCore(source, true, job, () => {
    });
    if (!core) return;
    record.dumps.replacedFolder ??= newCoreFolder(record.dumps);
    const folder = record.dumps.replacedFolder;
    const target = folder && path4.join(folder, `core.${core.pid}`);
    const fits = folder && fs6.fstatSync(descriptor).blocks * 512 < freeBytes(folder) / 2;
    const copied = target && fits && await runTool("cp", ["--sparse=always", source, target], { timeoutMs: COPY_MS });
    if (copied && copied.exitCode === 0) return;
    removeOurs(target);
    warn(`A later crash replaced the core of process ${core.pid}, and no copy could be made. ${UNIQUE_CORE_NAMES}`);
  }
  /** Gives the disk space of replaced cores back. */
  release() {
    for (const { descriptor } of this.held.splice(0)) fs6.closeSync(descriptor);
  }
};

// src/capture/dumps/disk-guard.ts
import fs7 from "node:fs";
var DISK_BOUNDS = {
  /** Left free for the job itself. */
  reserveBytes: 1 << 30,
  /** For all dumps but the first, which is most often the cause's. */
  keptBytes: 32 * 2 ** 30,
  keptFiles: 32
};
var CHECK_EVERY_MS = 250;
function guardDisk({ record, request, tree, warn }) {
  const { armed } = record.dumps;
  if (!armed) return () => {
  };
  const guard = new DiskGuard(armed.folder, warn);
  const { cwd } = request.command;
  const reserve = reserveIn(cwd, DISK_BOUNDS);
  const withoutCores = /* @__PURE__ */ new Set();
  const check = () => {
    if (!guard.check() && freeBytes(cwd) >= reserve) return;
    record.dumps.diskRanShort = true;
    warn("The disk was nearly full, so host and ROCm cores were stopped. Free some space, or use a larger disk.");
    for (const { pid } of tree?.members() ?? []) {
      if (isDumpingCore(pid)) sendSignal(pid, "SIGKILL");
      else if (!withoutCores.has(pid)) void setCoreLimit(pid, "off");
      withoutCores.add(pid);
    }
  };
  const timer = setInterval(check, CHECK_EVERY_MS);
  return () => {
    clearInterval(timer);
    guard.check();
  };
}
function reserveIn(folder, { reserveBytes }) {
  return Math.min(reserveBytes, freeBytes(folder) / 4);
}
var DiskGuard = class {
  constructor(folder, warn, bounds = DISK_BOUNDS) {
    this.folder = folder;
    this.warn = warn;
    this.bounds = bounds;
    this.reserveBytes = reserveIn(folder, bounds);
  }
  folder;
  warn;
  bounds;
  /** A dropped file that is still being written goes on taking space, so it is emptied again at each check. */
  dropped = [];
  reserveBytes;
  /** Returns whether the disk was short of space. */
  check() {
    for (const descriptor of this.dropped) attempt(() => fs7.ftruncateSync(descriptor));
    const dumps = [...newFiles(this.folder, 0, 1, () => {
    })].flatMap((file) => attempt(() => describeDump(file)) ?? []).sort((a, b) => a.madeAt - b.madeAt);
    const { keptFiles, keptBytes } = this.bounds;
    let total = 0;
    const kept = dumps.filter(({ file, bytes }, index) => {
      if (index > 0 && (index >= keptFiles || total + bytes > keptBytes)) {
        this.drop(file, `at most ${keptFiles} dumps and ${formatBytes(keptBytes)} are kept`);
        return false;
      }
      total += bytes;
      return true;
    });
    const missing = this.reserveBytes - freeBytes(this.folder);
    const culprit = missing > 0 && kept.findLast(({ bytes }) => bytes >= this.reserveBytes / 8);
    if (culprit) this.drop(culprit.file, "the disk was nearly full. Free some space, or use `dumps: light`");
    return missing > 0;
  }
  drop(file, reason) {
    const removed = attempt(() => {
      const descriptor = attempt(() => fs7.openSync(file, fs7.constants.O_WRONLY | fs7.constants.O_NOFOLLOW));
      fs7.unlinkSync(file);
      if (descriptor !== void 0) {
        fs7.ftruncateSync(descriptor);
        this.dropped.push(descriptor);
      }
      return true;
    });
    if (removed) this.warn(`Dropped the dump \`${file}\`: ${reason}.`);
  }
};
function describeDump(file) {
  const { blocks, birthtimeMs, mtimeMs } = fs7.lstatSync(file);
  return { file, bytes: blocks * 512, madeAt: birthtimeMs || mtimeMs };
}

// src/capture/process/launch.ts
import { spawn as spawn2 } from "node:child_process";
import fs8 from "node:fs";
import tty from "node:tty";
var LaunchError = class extends Error {
  exitCode;
  constructor(program, cause) {
    const missing = codeOf(cause) === "ENOENT";
    super(`Cannot run \`${program}\`: ${missing ? "command not found" : messageOf(cause)}.`);
    this.exitCode = missing ? 127 : 126;
  }
};
var FIRST_REAL_TIME_SIGNAL = 32;
async function launch(command, log, foreground) {
  const { argv, env, cwd, descriptors = [] } = withOriginalBytes(command);
  const [program = "", ...args] = argv;
  const pipes = openPipes(foreground && outputsAreJoined());
  const [stdout = "pipe", stderr = stdout] = pipes?.writers ?? [];
  const leadsSession = process.platform !== "win32" && !(foreground && tty.isatty(0));
  const stdio = [foreground ? "inherit" : "ignore", stdout, stderr];
  for (const descriptor of foreground ? descriptors : []) stdio[descriptor] = descriptor;
  let child;
  try {
    child = spawn2(program, args, {
      // Our own folder needs no name, and Node may have changed bytes of it.
      cwd: cwd === attempt(process.cwd) ? void 0 : cwd,
      env,
      stdio: Array.from(stdio, (entry) => entry ?? "ignore"),
      detached: leadsSession,
      windowsVerbatimArguments: command.verbatim
    });
    if (child.pid === void 0) throw await new Promise((resolve) => child.on("error", resolve));
  } catch (error) {
    throw new LaunchError(program, error);
  } finally {
    for (const writer of pipes?.writers ?? []) fs8.closeSync(writer);
  }
  const { pid } = child;
  const tree = new ProcessTree({ pid, startTicks: readStartTicks(pid), leadsSession, pipeFolder: pipes?.folder });
  const readers = pipes?.readers ?? [child.stdout, child.stderr];
  const tee = new Tee(readers, log, foreground);
  const ended = endingOf(child, pid, readers);
  child.unref();
  return { tree, tee, ended };
}
function endingOf(child, pid, readers) {
  let signalNumber = 0;
  for (const reader of readers)
    reader.on("end", () => {
      signalNumber ||= fatalSignalOf(pid);
    });
  return new Promise(
    (resolve) => child.on("exit", (code, signal) => {
      const isUnnamed = code === 0 && signalNumber >= FIRST_REAL_TIME_SIGNAL;
      resolve(signal ? endedBy(signal) : { exitCode: isUnnamed ? 128 + signalNumber : code ?? 1 });
    })
  );
}

// src/capture/supervise.ts
var HUNG = { exitCode: 124 };
var FIRST_LOOK_MS = 50;
var LOOK_EVERY_MS = 500;
var HURRIED_STACKS_MS = 3e3;
var STACKS_MS = 6e4;
async function supervise(capture, supervision) {
  const { request, record } = capture;
  const foreground = supervision.signals !== void 0;
  const cores = record.dumps.armed && !record.dumps.exposed ? "on" : foreground ? void 0 : "off";
  const argv = cores ? withCoreLimit(request.command.argv, cores) : request.command.argv;
  const keeper = CoreKeeper.start(capture);
  let launched;
  try {
    launched = await launch({ ...request.command, argv, env: capture.env }, capture.log, foreground);
  } catch (error) {
    await keeper?.finish();
    if (!(error instanceof LaunchError)) throw error;
    capture.warn(error.message);
    record.ending = { exitCode: error.exitCode };
    return record.ending;
  }
  capture.tree = launched.tree;
  record.root = launched.tree.root;
  supervision.onRecord?.();
  const stopGuarding = guardDisk(capture);
  record.ending = await new Watch(capture, launched, supervision, keeper).untilEnd();
  record.endedAt = Date.now();
  supervision.onRecord?.();
  await settle(capture, launched, supervision).catch((error) => capture.warn(messageOf(error)));
  stopGuarding();
  await keeper?.finish().catch((error) => capture.warn(messageOf(error)));
  await launched.tee.release();
  capture.log.close(capture.warn);
  return record.ending;
}
async function settle(capture, { tee }, { signals, stop, graceMs }) {
  const hurried = stop.aborted && graceMs !== void 0;
  if (!hurried && (!capture.passed || outputIsAwaited())) await tee.linger();
  if (capture.passed) return;
  await capture.waitForDumps(graceMs === void 0 ? signals?.stopAgain : stop);
  if (stop.aborted && !await isDumpGrowing(capture)) await capture.endProcesses(hurried ? 0 : void 0);
}
var Watch = class {
  constructor(capture, launched, supervision, keeper) {
    this.capture = capture;
    this.launched = launched;
    this.supervision = supervision;
    this.keeper = keeper;
    launched.ended.then((ending) => {
      this.ending = ending;
    });
    supervision.signals?.listen((signal) => {
      this.relaying = this.relaying.then(() => this.relay(signal)).catch((error) => capture.warn(messageOf(error)));
    });
  }
  capture;
  launched;
  supervision;
  keeper;
  startedAt = performance.now();
  dumpGrewAt = Number.NEGATIVE_INFINITY;
  stoppedAt;
  relaying = Promise.resolve();
  ending;
  async untilEnd() {
    for (let pause = FIRST_LOOK_MS; ; pause = Math.min(2 * pause, LOOK_EVERY_MS)) {
      const ending = await within(pause, this.launched.ended) ?? await this.look().catch((error) => this.capture.warn(messageOf(error)));
      if (!ending) continue;
      await this.relaying;
      return ending;
    }
  }
  /** Returns an ending if it has ended the command. */
  async look() {
    const { capture, launched, supervision } = this;
    const members = launched.tree.members();
    this.keeper?.follow(members);
    if (supervision.stop.aborted) return this.endIfOverdue();
    const { hangTimeoutSeconds, say } = capture.request;
    const silentSeconds = launched.tee.silentSeconds();
    if (hangTimeoutSeconds === 0 || silentSeconds < hangTimeoutSeconds) return void 0;
    if (await isDumpGrowing(capture).catch(() => false)) this.dumpGrewAt = performance.now();
    if (performance.now() - this.dumpGrewAt < hangTimeoutSeconds * 1e3) return void 0;
    say(`No output for ${Math.round(silentSeconds)} s: taking stacks, then ending the command.`);
    const silence = await observeSilence(capture, silentSeconds, STACKS_MS);
    if (this.ending || launched.tee.silentSeconds() < silentSeconds) {
      say("The command has moved on, so it was not hung.");
      return void 0;
    }
    const { endHang } = await import("./lazy-capture-hang-end-hang.js");
    Object.assign(capture.record, { silence, hung: true });
    supervision.onRecord?.();
    await endHang(capture, silence, supervision.stop).catch((error) => capture.warn(messageOf(error)));
    return HUNG;
  }
  async endIfOverdue() {
    this.stoppedAt ??= performance.now();
    if (performance.now() - this.stoppedAt < (this.supervision.graceMs ?? Number.POSITIVE_INFINITY)) return void 0;
    if (!this.supervision.signals || !await isDumpGrowing(this.capture)) await this.capture.endProcesses(0);
    return this.ending ?? endedBy("SIGKILL");
  }
  async relay(signal) {
    const { capture, launched, supervision } = this;
    if (this.ending) return;
    if (!asksToEnd(signal)) {
      sendSignal(launched.tree.root.pid, signal);
      return;
    }
    try {
      if (capture.record.interruptedBy || capture.record.hung) return;
      capture.record.interruptedBy = signal;
      const silentSeconds = launched.tee.silentSeconds();
      if (supervision.mayBeHung?.(silentSeconds, (performance.now() - this.startedAt) / 1e3))
        capture.record.silence = await observeSilence(capture, silentSeconds, HURRIED_STACKS_MS);
      capture.record.members = launched.tree.members();
      supervision.onRecord?.();
    } finally {
      const alreadyHasIt = !launched.tree.root.leadsSession && (signal === "SIGINT" || signal === "SIGQUIT");
      if (!alreadyHasIt) launched.tree.signalGroup(signal);
    }
  }
};

export {
  waitForDumps,
  LinePicker,
  Capture,
  SURELY_HUNG_SECONDS,
  observeSilence,
  inheritedDescriptors,
  readerHasLeft,
  Signals,
  signalOf,
  endingError,
  supervise
};
