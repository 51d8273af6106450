import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  LONGEST_PRIVATE_KEY,
  PRIVATE_KEY_START
} from "./shared-redact-redactor.js";
import {
  pLimit
} from "./shared-p-limit-index.js";
import {
  Debuggers,
  DumpedProcess,
  MemoryMap,
  analyzeInputs,
  capped,
  complaintOf,
  demangle,
  fileChunks,
  findStacks,
  identifyCore,
  parseLines,
  readCores,
  redactReport,
  scanLog,
  textSource,
  unpack,
  unwind,
  withFile
} from "./shared-analyze-analyze.js";
import {
  NOT_A_LOG,
  asUtf8,
  discard
} from "./shared-files-formats.js";
import {
  DUMP_DIR_VARIABLE,
  NVIDIA_SMI_SECONDS,
  armDumps,
  askNvidiaSmi,
  checker,
  coreLimit,
  cudaObstacles,
  describeObstacle,
  describeProcess,
  dumpVariables,
  environmentOf,
  fitsPattern,
  fixedCorePath,
  folderOfPattern,
  freeBytes,
  hostObstacles,
  inheritedDumpFolder,
  isDumpingCore,
  kernelMessagesSince,
  linkOf,
  listPids,
  makeFolder,
  newestPid,
  openFilesOf,
  pciSlotIn,
  pidInMessage,
  readAmdMachine,
  readCorePattern,
  readDumpSettings,
  readKernelClock,
  readProc,
  readStartTicks,
  removeOurs,
  rocmObstacles,
  sendSignal,
  serialised,
  setCoreLimit,
  shieldFromCore,
  withCoreLimit
} from "./shared-capture-dumps-arm.js";
import {
  attempt,
  runTool
} from "./shared-system-attempt.js";
import {
  firstOf,
  formatBytes,
  plural
} from "./shared-render-words.js";
import {
  DEVICE_FAULTS
} from "./shared-knowledge-remedies-conditions.js";
import {
  codeOf,
  describeFailure,
  messageOf
} from "./shared-system-errors.js";

// src/capture/dumps/boundaries.ts
var BOUNDARIES = [
  {
    start: /\b(?:docker|podman|nerdctl)(?:[ -]compose| container)? +(?:run|exec|up)\b/,
    advice: 'The tests run in a container, which the dump variables, the dump folder and the core limit do not reach. Give it `--env-file "$GPU_TRIAGE_ENV_FILE" -v "$GPU_TRIAGE_DUMP_DIR:$GPU_TRIAGE_DUMP_DIR" --ulimit core=-1`; the outputs `env-file` and `dump-dir` of `arm` are the same paths.'
  },
  {
    start: /(?:^|[\s;&|(/'"])ssh +\S/,
    advice: "The tests run over `ssh`, which passes on neither the dump variables nor the core limit, and their dumps stay on the other machine. Use `gpu-triage run` there, or export the lines of `$GPU_TRIAGE_ENV_FILE` (`env-file`) there, make `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`), and copy it back."
  },
  {
    start: /(?:^|[\s;&|(/'"])(?:srun|sbatch) +\S/,
    advice: "The tests run under Slurm, which passes on the dump variables (`env-file`) unless `--export` says otherwise, but not the folder `$GPU_TRIAGE_DUMP_DIR` (`dump-dir`). Set `GPU_TRIAGE_DUMP_ROOT` to a folder that the compute nodes share, and pass `--propagate=CORE`."
  }
];
var MENDED = /GPU_TRIAGE_(?:ENV_FILE|DUMP_DIR)|dumps\.env/;
function boundaryAdvice(script, env) {
  if (MENDED.test(script) || env.GPU_TRIAGE_DUMP_ROOT) return [];
  const code = script.replace(/^\s*#.*/gm, "");
  return BOUNDARIES.filter(({ start }) => start.test(code)).map(({ advice }) => advice);
}

// src/capture/dumps/store.ts
import fs from "node:fs";
import path from "node:path";
function prepareForCores(store, cwd, safeFolder, warn) {
  const shielded = shieldFromCore(cwd, safeFolder);
  store.exposed = shielded === "exposed";
  store.raisedLimit = !store.exposed && coreLimit().soft === "0";
  if (shielded !== "exposed") store.shielded = shielded;
  else warn(`Host and ROCm cores are off, since the kernel would replace \`${fixedCorePath(cwd)}\` with one. Move it.`);
}
function newCoreFolder(store) {
  const folder = makeFolder(store.armed?.home ?? store.parent);
  if (folder) store.owned.push(folder);
  return folder;
}
function takeCore(store, file) {
  const folder = newCoreFolder(store);
  const target = folder && path.join(folder, path.basename(file));
  const { shielded } = store;
  const replaced = shielded?.file === file;
  const moved = target && (attempt(() => move(file, target)) ?? (replaced && attempt(() => copyAway(file, target))));
  if (!moved) {
    store.owned.push(file);
    return file;
  }
  if (replaced) attempt(() => fs.linkSync(shielded.link, file));
  return moved;
}
function move(file, target) {
  fs.renameSync(file, target);
  return target;
}
function copyAway(file, target) {
  fs.copyFileSync(file, target);
  fs.unlinkSync(file);
  return target;
}
function gatherCores(store, cores, job) {
  const pattern = readCorePattern();
  const taken = /* @__PURE__ */ new Set();
  const weCaused = (core) => {
    if (core.path === store.shielded?.file) return true;
    if (!store.armed || core.path.startsWith(store.armed.home)) return false;
    const stats = attempt(() => fs.lstatSync(core.path));
    const untouched = stats && stats.ctimeMs - stats.mtimeMs < 1 && !taken.has(`${core.format} ${core.pid}`);
    if (!store.raisedLimit || !untouched) return false;
    if (core.format === "host")
      return core.mark === DUMP_DIR_VARIABLE && pattern.sort === "file" && fitsPattern(core.path, pattern.text);
    return core.format === "amdgpu" && path.basename(core.path) === `gpucore.${core.pid}` && job.ownsPid(core.pid ?? 0);
  };
  return cores.map((core) => {
    if (!weCaused(core)) return core;
    taken.add(`${core.format} ${core.pid}`);
    return { ...core, path: takeCore(store, core.path) };
  });
}
async function coreOverShieldedFile({ shielded }) {
  const isReplaced = shielded && attempt(() => fs.lstatSync(shielded.file).ino !== fs.lstatSync(shielded.link).ino);
  return isReplaced && await identifyCore(shielded.file).catch(() => false) ? shielded.file : void 0;
}
async function removeDumps(store, keep) {
  const replacement = await coreOverShieldedFile(store);
  const moved = replacement && takeCore(store, replacement);
  const spared = replacement && keep(replacement) ? moved : void 0;
  async function prune(file) {
    const stats = attempt(() => fs.lstatSync(file));
    if (stats?.isDirectory()) {
      for (const name of attempt(() => fs.readdirSync(file)) ?? []) await prune(path.join(file, name));
      attempt(() => fs.rmdirSync(file));
    } else if (stats?.isFIFO()) removeOurs(file);
    else if (stats?.isFile() && file !== spared && !keep(file) && await identifyCore(file).catch(() => false))
      removeOurs(file);
  }
  removeOurs(store.armed?.envFile);
  for (const owned of [...store.owned, store.armed?.home]) if (owned) await prune(owned);
}

// src/capture/dumps/wait.ts
import fs5 from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// src/collect/cores.ts
import fs4 from "node:fs";
import path3 from "node:path";

// src/collect/marks.ts
import fs2 from "node:fs";
var TAIL_BYTES = 4 << 20;
function variablesInCore(core, names) {
  const tail = attempt(() => readTail(core)) ?? Buffer.alloc(0);
  const values = /* @__PURE__ */ new Map();
  for (const name of names) {
    const at = tail.lastIndexOf(`\0${name}=`);
    const start = at + name.length + 2;
    const value = at < 0 ? "" : tail.toString("utf8", start, tail.indexOf(0, start));
    if (value) values.set(name, value);
  }
  return values;
}
function readTail(file) {
  const descriptor = fs2.openSync(file, "r");
  try {
    const { size } = fs2.fstatSync(descriptor);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    fs2.readSync(descriptor, tail, 0, tail.length, size - tail.length);
    return tail;
  } finally {
    fs2.closeSync(descriptor);
  }
}

// src/collect/new-files.ts
import fs3 from "node:fs";
import path2 from "node:path";
var MOST_ENTRIES = 5e5;
var LONGEST_SEARCH_MS = 2e4;
var SKIPPED_FOLDERS = /* @__PURE__ */ new Set([".git", "node_modules", "site-packages"]);
function* newFiles(root, since, depth, warn) {
  const deadline = performance.now() + LONGEST_SEARCH_MS;
  const device = attempt(() => fs3.statSync(root).dev);
  const queue = device === void 0 ? [] : [{ folder: root, depth }];
  let entriesSeen = 0;
  for (const { folder, depth: depth2 } of queue) {
    if (entriesSeen > MOST_ENTRIES || performance.now() > deadline) {
      warn(`\`${root}\` is too large to search for cores in full. Name them in \`cores\`, or turn \`dumps\` on.`);
      return;
    }
    try {
      const stats = fs3.statSync(folder);
      if (stats.dev !== device) continue;
      const changed = stats.ctimeMs >= since;
      for (const entry of fs3.readdirSync(folder, { withFileTypes: true })) {
        entriesSeen++;
        const file = path2.join(folder, entry.name);
        if (entry.isDirectory() && depth2 > 0 && !SKIPPED_FOLDERS.has(entry.name))
          queue.push({ folder: file, depth: depth2 - 1 });
        if (!entry.isFile() || !(changed || entry.name.includes("core"))) continue;
        if (entry.name.includes("\uFFFD") && !fs3.existsSync(file)) warn(`Skipped \`${file}\`: its name is not UTF-8.`);
        if ((attempt(() => fs3.lstatSync(file).mtimeMs) ?? 0) >= since) yield file;
      }
    } catch (error) {
      const mayHoldNews = (attempt(() => fs3.statSync(folder).mtimeMs) ?? 0) >= since;
      if (mayHoldNews) warn(`Did not search \`${folder}\` for cores: ${describeFailure(error)}.`);
    }
  }
}

// src/collect/cores.ts
var DEEPEST = 32;
var GIT_TIMEOUT_MS = 1e4;
async function findCores(job, warn, quick = false) {
  const cores = /* @__PURE__ */ new Map();
  const own = realFolders(job.folders);
  const others = realFolders(configuredFolders(job)).filter((folder) => !own.includes(folder));
  const places = [
    ...own.map((folder) => ({ folder, depth: quick ? 0 : DEEPEST, shared: false })),
    ...others.map((folder) => ({ folder, depth: quick ? 0 : 1, shared: !job.alone }))
  ];
  for (const { folder, depth, shared } of places) {
    for (const file of newFiles(folder, job.since, depth, warn)) {
      if (!cores.has(file)) cores.set(file, await claimCore(file, shared, job, warn));
    }
  }
  const found = [...cores.values()].flatMap((core) => core ?? []);
  return quick ? found : withoutCheckedIn(found);
}
function realFolders(folders) {
  return [...new Set(folders.flatMap((folder) => attempt(() => fs4.realpathSync(folder)) ?? []))];
}
function configuredFolders({ env, cwd }) {
  const kernel = readCorePattern();
  const patterns = [env.CUDA_COREDUMP_FILE, env.HSA_COREDUMP_PATTERN, kernel.sort === "file" ? kernel.text : void 0];
  return patterns.flatMap((pattern) => pattern && !pattern.startsWith("|") ? folderOfPattern(pattern, cwd) : []);
}
async function claimCore(file, shared, job, warn) {
  const identity = await identifyCore(file).catch((error) => {
    if (/core|nvcudmp/.test(path3.basename(file))) warn(`Skipped \`${file}\`: ${describeFailure(error)}.`);
  });
  if (!identity) return void 0;
  const names = job.marks.filter((name) => job.env[name]);
  const [mark, value] = identity.format === "host" ? [...variablesInCore(file, names)][0] ?? [] : [];
  if (mark && value !== job.env[mark]) warn(`Skipped \`${file}\`: another job's process left it.`);
  else if (mark || !shared || identity.pid !== void 0 && job.ownsPid(identity.pid))
    return { ...identity, path: file, mark };
  else warn(`Skipped \`${file}\`: it is in a shared folder and may be another job's. To have it read, name it.`);
  return void 0;
}
async function withoutCheckedIn(cores) {
  const tracked = /* @__PURE__ */ new Set();
  for (const folder of new Set(cores.map((core) => path3.dirname(core.path)))) {
    const args = ["-c", "safe.directory=*", "-c", "core.fsmonitor=", "ls-files", "-z", "--", ":(glob)*"];
    const { stdout } = await runTool("git", args, { cwd: folder, timeoutMs: GIT_TIMEOUT_MS });
    for (const name of stdout.split("\0")) tracked.add(path3.join(folder, name));
  }
  return cores.filter((core) => !tracked.has(core.path));
}

// src/capture/dumps/wait.ts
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
async function dumpProgress({ job, tree, log }) {
  const members = tree?.members() ?? [];
  const held = new Set(members.flatMap(({ pid }) => openFilesOf(pid)).filter((file) => file.startsWith("/")));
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
    const stats = attempt(() => fs5.statSync(file));
    if (!stats?.isFile() || stats.mtimeMs < job.since || file.startsWith("/proc/")) continue;
    const core = await identifyCore(file).catch(ignore);
    if (core ? core.complete : !inDumpFolder.has(file)) continue;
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
  const { kernelIsWriting, changedAt, hasWriter } = await dumpProgress(sources);
  return kernelIsWriting || Date.now() - changedAt < (hasWriter ? PATIENCE.writerMs : PATIENCE.unseenMs);
}
async function waitForDumps(sources, options) {
  const { say, warn, stop, patience = PATIENCE } = options;
  const start = performance.now();
  let [bytes, grewAt, saidAt] = [-1, start, -PROGRESS_EVERY_MS];
  while (!stop?.aborted) {
    const progress = await dumpProgress(sources);
    const now = performance.now();
    const isFirstLook = bytes < 0;
    if (progress.bytes !== bytes || progress.kernelIsWriting) grewAt = now;
    bytes = progress.bytes;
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

// src/capture/output-log.ts
import fs6 from "node:fs";
import path4 from "node:path";

// src/capture/mask-lines.ts
var WORD = "add-mask";
var LONGEST_LINE = 64 << 10;
var MaskLines = class {
  lines = /* @__PURE__ */ new Set();
  unfinished = Buffer.alloc(0);
  add(chunk) {
    const firstEnd = chunk.indexOf("\n") + 1;
    if (firstEnd === 0) {
      const line = Buffer.concat([this.unfinished, chunk]);
      const at = line.indexOf(WORD);
      this.unfinished = at < 0 ? line.subarray(-2 * WORD.length) : line.subarray(Math.max(0, at - 3), at + LONGEST_LINE);
      return;
    }
    const lastEnd = chunk.lastIndexOf("\n") + 1;
    this.pick(Buffer.concat([this.unfinished, chunk.subarray(0, firstEnd)]));
    this.pick(chunk.subarray(firstEnd, lastEnd));
    this.unfinished = chunk.subarray(lastEnd);
  }
  pick(wholeLines) {
    for (let at = wholeLines.indexOf(WORD); at >= 0; ) {
      const end = wholeLines.indexOf("\n", at);
      this.lines.add(wholeLines.toString("utf8", wholeLines.lastIndexOf("\n", at) + 1, end));
      at = wholeLines.indexOf(WORD, end);
    }
  }
  async values() {
    this.add(Buffer.from("\n"));
    if (this.lines.size === 0) return [];
    const seen = await scanLog(textSource("masks", [...this.lines].join("\n")), { warn: () => {
    } });
    return seen.flatMap((observation) => observation.type === "secret" ? observation.value : []);
  }
};

// src/capture/output-log.ts
var DISK_CHECK_BYTES = 16 << 20;
var MEMORY_BYTES = 16 << 20;
var OUTPUT_NAME = "command output";
var OutputLog = class {
  file;
  descriptor;
  written = 0;
  problem;
  overflow = [];
  overflowBytes = 0;
  overflowStart = 0;
  masks = new MaskLines();
  /** Without a folder it holds only what fits in memory. */
  constructor(folder) {
    this.file = folder && path4.join(folder, "output.log");
  }
  append(bytes) {
    this.masks.add(bytes);
    const unwritten = this.problem ? bytes : this.writeToDisk(bytes);
    if (unwritten.length === 0) return;
    this.overflow.push(unwritten);
    this.overflowBytes += unwritten.length;
    if (this.overflowBytes > 2 * MEMORY_BYTES) this.dropOldest();
  }
  writeToDisk(bytes) {
    let done = 0;
    try {
      if (!this.file) throw new Error("no temporary folder is writable");
      this.descriptor ??= fs6.openSync(this.file, "a", 384);
      const checkIsDue = this.written % DISK_CHECK_BYTES + bytes.length >= DISK_CHECK_BYTES;
      if (checkIsDue && freeBytes(path4.dirname(this.file)) < this.written)
        throw new Error("it would take over half of the free disk");
      while (done < bytes.length) done += fs6.writeSync(this.descriptor, bytes, done);
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.written += done;
    return bytes.subarray(done);
  }
  dropOldest() {
    const held = Buffer.concat(this.overflow.splice(0));
    const cut = held.indexOf("\n", held.length - MEMORY_BYTES) + 1 || held.length - MEMORY_BYTES;
    this.overflow.push(held.subarray(cut));
    this.overflowBytes = held.length - cut;
    this.overflowStart += cut;
  }
  close(warn) {
    if (this.descriptor !== void 0) attempt(() => fs6.closeSync(this.descriptor));
    this.descriptor = void 0;
    if (this.overflowStart > 0)
      warn(`The middle of the command's output was not analysed, since it could not be stored: ${this.problem}.`);
  }
  /** The values that the output asked to have masked, known without reading it again. */
  secrets() {
    return this.masks.values();
  }
  stat() {
    return attempt(() => fs6.statSync(this.file));
  }
  /** The position of the next byte. It asks the file, which another process may be writing. */
  end() {
    return (this.stat()?.size ?? 0) + this.overflowStart + this.overflowBytes;
  }
  storedBytes() {
    return this.end() - this.overflowStart;
  }
  lastWrittenAt() {
    return this.stat()?.mtimeMs;
  }
  /** The output between two positions. */
  source(from = 0, to = this.end()) {
    return { name: OUTPUT_NAME, chunks: this.read(from, to) };
  }
  async text(from) {
    const chunks = [];
    const to = this.end();
    for await (const chunk of this.read(Math.max(0, from, to - MEMORY_BYTES), to)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }
  async *read(from, to) {
    const onDisk = this.stat()?.size ?? 0;
    const end = Math.min(to, onDisk) - 1;
    if (this.file && from <= end) yield* fs6.createReadStream(this.file, { start: from, end, highWaterMark: 1 << 20 });
    const inMemory = onDisk + this.overflowStart;
    if (this.overflowStart > 0 && from < inMemory) yield Buffer.from("\u2026\n");
    if (to > inMemory) yield Buffer.concat(this.overflow).subarray(Math.max(0, from - inMemory), to - inMemory);
  }
};

// src/capture/waiting.ts
import { setTimeout as sleep2 } from "node:timers/promises";
async function within(milliseconds, promise) {
  let timer;
  const expiry = new Promise((resolve3) => {
    timer = setTimeout(() => resolve3(void 0), milliseconds);
  });
  return Promise.race([promise, expiry]).finally(() => clearTimeout(timer));
}
async function until(condition, milliseconds) {
  const deadline = performance.now() + milliseconds;
  while (!condition()) {
    if (performance.now() >= deadline) return false;
    await sleep2(50);
  }
  return true;
}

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
  // Living strangers are not read twice; the pid of one that has ended may come back as a member's.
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
    dumps.armed = armDumps({ level, env: command.env, parent: dumpParent, forHangs: hangTimeoutSeconds > 0 }, warnNow);
    if (!dumps.armed) return;
    for (const advice of boundaryAdvice(script, command.env)) say(advice);
    prepareForCores(dumps, command.cwd, folder, warnNow);
  }
  warn = (message) => {
    if (!this.record.warnings.includes(message)) this.record.warnings.push(message);
  };
  /** What the command sees. */
  get env() {
    return { ...this.request.command.env, ...this.record.dumps.armed?.env };
  }
  get job() {
    const { command, folders = [], marks = [] } = this.request;
    const dumpFolders = [this.record.dumps.armed?.folder, inheritedDumpFolder(command.env)];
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
};

// src/capture/hang/stacks.ts
import path5 from "node:path";

// src/cores/debuggers/stacks.ts
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
var MAPS_LINE = /^([\da-f]+)-([\da-f]+) \S+ ([\da-f]+) \S+ \d+ +(\/.*?)(?: \(deleted\))?$/gm;
async function threadStacks(of, { timeoutMs }) {
  const name = "pid" in of ? `process ${of.pid}` : of.core;
  const subject = attempt(() => "pid" in of ? liveProcess(of.pid) : dumpedProcess(resolve(of.core)));
  if (!subject)
    return { threads: [], problem: `The memory map of ${name} cannot be read: it is gone, or not ours to read.` };
  const mishaps = [];
  const debuggers = new Debuggers((message) => mishaps.push(message), { runMs: timeoutMs, totalMs: timeoutMs });
  const { threads, problem } = await unwind({ target: subject.target, name, threads: "all" }, debuggers);
  if (threads.length === 0) return { threads: [], problem: mishaps[0] ?? problem };
  return {
    threads: threads.toSorted((a, b) => Number(b.id === subject.pid) - Number(a.id === subject.pid)).map(({ id, frames }) => ({
      id,
      frames: frames.map(({ address, ...named }) => ({ ...named, ...subject.map.locate(address) }))
    }))
  };
}
function liveProcess(pid) {
  const lines = [...readFileSync(`/proc/${pid}/maps`, "utf8").matchAll(MAPS_LINE)];
  const mappings = lines.map(([, start, end, offset, path9 = ""]) => ({
    start: Number(`0x${start}`),
    end: Number(`0x${end}`),
    fileOffset: Number(`0x${offset}`),
    path: path9
  }));
  return { target: { pid }, pid, map: new MemoryMap(mappings) };
}
function dumpedProcess(core) {
  const { notes, map, executable } = withFile(core, (bytes) => new DumpedProcess(bytes));
  return { target: { core, executable: executable?.path, libraryFolders: map.folders() }, pid: notes.pid, map };
}

// src/capture/hang/stacks.ts
var MOST_PROCESSES = 64;
var MOST_FRAMES = 64;
var AT_ONCE = 8;
var RANK_VARIABLES = ["RANK", "OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID"];
var LAUNCHERS = /^(?:(?:ba|da|z|k|a)?sh|timeout|time|env|xargs|g?make|ninja|ctest|mpirun|mpiexec.*|prterun|uv|cargo|sudo|torchrun|pt_elastic)$/;
var REMOTE_CLIENTS = /^(?:docker|docker-compose|ssh|srun|kubectl)$/;
var FILTERS = /^(?:tee|cat|grep|sed|awk|ts|tail)$/;
var INTERPRETER_FRAME = /^_?Py|^(?:cfunction|method|slot|pymain)_/;
async function takeStacks(members, milliseconds) {
  const deadline = performance.now() + milliseconds;
  const processes = describeAll(members);
  const workers = processes.filter(({ bystander }) => !bystander);
  const chosen = processes.filter(({ bystander }) => !bystander || workers.length === 0).sort(
    (a, b) => Number(b.rank !== void 0) - Number(a.rank !== void 0) || Number(b.usesGpu) - Number(a.usesGpu)
  ).slice(0, MOST_PROCESSES);
  await pLimit(AT_ONCE).map(chosen, (process2) => readThreads(process2, deadline));
  return chosen;
}
function describeAll(members) {
  const parents = new Set(members.map(({ parent }) => parent));
  const ranksGiven = /* @__PURE__ */ new Set([rankSetting(process.env)]);
  return members.map(({ pid, parent, name }) => {
    const waitsIn = readProc(`${pid}/wchan`).replace(/^0$/, "") || void 0;
    const bystander = FILTERS.test(name) || REMOTE_CLIENTS.test(name) || parents.has(pid) && (LAUNCHERS.test(name) || waitsIn === "do_wait");
    const setting = bystander ? void 0 : rankSetting(environmentOf(pid));
    const rank = setting && !ranksGiven.has(setting) ? Number(setting.split("=")[1]) : void 0;
    ranksGiven.add(setting);
    const usesGpu = openFilesOf(pid).some((file) => /^\/dev\/(?:nvidia\d|kfd)/.test(file));
    return { pid, parent, name, rank, usesGpu, bystander, waitsIn, threads: [] };
  });
}
function rankSetting(env) {
  const name = RANK_VARIABLES.find((variable) => /^\d{1,7}$/.test(env[variable] ?? ""));
  return name && `${name}=${env[name]}`;
}
async function readThreads(process2, deadline) {
  const { pid } = process2;
  if (REMOTE_CLIENTS.test(process2.name)) return;
  const timeLeft = () => Math.round(deadline - performance.now());
  const python = isPython(pid) && timeLeft() > 0 ? await pythonThreads(pid, timeLeft() / 2) : [];
  const native = timeLeft() > 0 ? await threadStacks({ pid }, { timeoutMs: timeLeft() }) : void 0;
  process2.threads = joinThreads(native?.threads ?? [], python, pid);
  if (process2.threads.length === 0) process2.problem = native?.problem ?? "There was no time.";
}
function isPython(pid) {
  return /python/.test(path5.basename(linkOf(pid, "exe") ?? "")) || readProc(`${pid}/maps`).includes("/libpython");
}
async function pythonThreads(pid, timeoutMs) {
  const { stdout } = await runTool("py-spy", ["dump", "--json", "--pid", String(pid)], { timeoutMs });
  const read = (threads) => threads.map(({ os_thread_id, frames }) => ({
    id: os_thread_id ?? void 0,
    frames: frames.map(({ name, filename, line }) => ({ function: name, file: filename, line }))
  }));
  return attempt(() => read(JSON.parse(stdout))) ?? [];
}
function joinThreads(native, python, pid) {
  const joined = native.map(({ id, frames }) => {
    const inPython = python.find((thread) => thread.id === id)?.frames ?? [];
    if (inPython.length === 0) return { id, frames };
    const interpreter = frames.findIndex(
      (frame) => INTERPRETER_FRAME.test(frame.function ?? "") || /(?:^|\/)(?:lib)?python\d/.test(frame.module ?? "")
    );
    return { id, frames: [...frames.slice(0, interpreter < 0 ? MOST_FRAMES / 2 : interpreter), ...inPython] };
  });
  return [...joined, ...python.filter(({ id }) => !native.some((thread) => thread.id === id))].filter(({ frames }) => frames.length > 0).map(({ id, frames }) => ({ id, frames: frames.slice(0, MOST_FRAMES) })).sort((a, b) => Number(b.id === pid) - Number(a.id === pid));
}

// src/capture/hang/silence.ts
var SURELY_HUNG_SECONDS = 600;
async function observeSilence(capture, seconds, milliseconds) {
  const position = capture.log.end();
  const processes = await takeStacks(capture.tree?.members() ?? [], milliseconds);
  return { seconds, position, processes, forcedCores: [] };
}

// src/capture/signals.ts
var ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
var MESSAGE_SIGNALS = ["SIGUSR1", "SIGUSR2"];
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
    for (const signal of names) {
      process.on(signal, () => {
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
  /** The listener also hears what came before it. */
  listen(listener) {
    this.listener = listener;
    for (const signal of this.unheard.splice(0)) listener(signal);
  }
};
function asksToEnd(signal) {
  return ENDING_SIGNALS.includes(signal);
}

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

// src/collect/handler-cores.ts
import fs8 from "node:fs";
import { setTimeout as sleep3 } from "node:timers/promises";

// src/cores/system-cores.ts
import { readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve as resolve2 } from "node:path";
var APPORT_FOLDER = "/var/lib/apport/coredump";
var APPORT_NAME = /^core\.(.+)\.(\d+)\.[\da-f-]+\.(\d+)\.\d+$/;
var LIST_MS = 15e3;
var EXPORT_MS = 3e5;
async function listSystemCores(since, apportFolder = APPORT_FOLDER) {
  const cores = [...await heldBySystemd(since), ...heldByApport(apportFolder)];
  return cores.filter(({ time }) => time >= since).sort((a, b) => a.time.getTime() - b.time.getTime());
}
async function exportSystemCore({ pid, path: path9 }, folder, warn) {
  if (path9) return path9;
  const target = resolve2(folder, `core.${pid}`);
  const name = `the core of process ${pid}`;
  const result = await new Debuggers(warn, { runMs: EXPORT_MS }).run(
    "coredumpctl",
    ["dump", String(pid), `--output=${target}`],
    { name }
  );
  if (result?.exitCode === 0) return target;
  rmSync(target, { force: true });
  if (result) warn(`\`coredumpctl\` could not export ${name}: ${complaintOf(result)}`);
  return void 0;
}
async function heldBySystemd(since) {
  const args = ["--json=short", "--no-pager", `--since=@${Math.floor(since.getTime() / 1e3)}`, "list"];
  const { stdout } = await runTool("coredumpctl", args, { timeoutMs: LIST_MS });
  const entries = attempt(() => JSON.parse(stdout).filter(isOursAndStored)) ?? [];
  return entries.map(({ pid, time, exe }) => ({ pid, time: new Date(time / 1e3), executable: exe ?? "" }));
}
function isOursAndStored({ uid, corefile }) {
  return uid === process.getuid?.() && ["present", "journal", "truncated"].includes(corefile);
}
function heldByApport(folder) {
  return (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const [, executable = "", uid, pid] = APPORT_NAME.exec(name) ?? [];
    const path9 = join(folder, name);
    const time = Number(uid) === process.getuid?.() && statSync(path9, { throwIfNoEntry: false })?.mtime;
    return time ? [{ pid: Number(pid), time, executable, path: path9 }] : [];
  });
}

// src/collect/handler-cores.ts
var MOST_CORES = 8;
var LISTING_TRIES = 10;
async function findHandlerCores(job, expected, folder, warn) {
  const pattern = readCorePattern();
  if (pattern.sort !== "handler" || pattern.handler === "other") return [];
  let listed = await listSystemCores(new Date(job.since));
  const mayComeLate = expected && fs8.existsSync("/run/systemd/system");
  for (let tries = 1; mayComeLate && listed.length === 0 && tries < LISTING_TRIES; tries++) {
    await sleep3(500);
    listed = await listSystemCores(new Date(job.since));
  }
  listed.sort((a, b) => Number(job.ownsPid(b.pid)) - Number(job.ownsPid(a.pid)));
  if (listed.length > MOST_CORES) warn(`Read only ${MOST_CORES} of the ${listed.length} cores of ${pattern.handler}.`);
  const cores = [];
  for (const entry of listed.slice(0, MOST_CORES)) {
    const destination = folder();
    const file = destination && await exportSystemCore(entry, destination, warn);
    if (!file) continue;
    const core = await claimCore(file, !job.alone, job, () => {
    });
    if (core) cores.push(core);
    else warn(`Skipped the core of process ${entry.pid} that ${pattern.handler} holds: it may be another job's.`);
    if (!core && file !== entry.path) fs8.rmSync(file);
  }
  return cores;
}

// src/capture/hang/faulthandler.ts
function faulthandlerThreads(output) {
  const lines = parseLines(
    output.split("\n").map((text, index) => ({ number: index + 1, text })),
    ""
  );
  return findStacks(lines, 0, lines.length).filter(({ language, isTraceback }) => language === "python" && !isTraceback).map(({ frames }) => ({ frames })).reverse();
}

// src/capture/hang/gpu-dumps.ts
import fs9 from "node:fs";
import { setTimeout as sleep4 } from "node:timers/promises";
var TRIGGER = Buffer.alloc(1 << 20);
var QUIET_MS = 2e3;
var LONGEST_WAVE_DUMP_MS = 6e4;
async function requestGpuDumps(capture, pids, stop) {
  const asked = pids.filter((pid) => [triggerCudaDump(pid), triggerWaveDump(pid)].includes(true));
  if (asked.length === 0) return;
  capture.request.say("Asked the GPU runtime for a dump.");
  const deadline = performance.now() + LONGEST_WAVE_DUMP_MS;
  for (let seen = -1; seen < capture.log.end() && performance.now() < deadline && !stop?.aborted; ) {
    seen = capture.log.end();
    await sleep4(QUIET_MS);
  }
  await capture.waitForDumps(stop);
}
function triggerCudaDump(pid) {
  const env = environmentOf(pid);
  if (env.CUDA_ENABLE_USER_TRIGGERED_COREDUMP !== "1") return false;
  const pattern = env.CUDA_COREDUMP_PIPE ?? "corepipe.cuda.%h.%p";
  const pipe = openFilesOf(pid).find((file) => fitsPattern(file, pattern));
  if (!pipe || !attempt(() => fs9.statSync(pipe).isFIFO())) return false;
  const descriptor = attempt(() => fs9.openSync(pipe, fs9.constants.O_WRONLY | fs9.constants.O_NONBLOCK));
  if (descriptor === void 0) return false;
  attempt(() => fs9.writeSync(descriptor, TRIGGER));
  fs9.closeSync(descriptor);
  return true;
}
function triggerWaveDump(pid) {
  const listens = !environmentOf(pid).ROCM_DEBUG_AGENT_OPTIONS?.match(/--disable-linux-signals|(?:^| )-d\b/);
  return listens && readProc(`${pid}/maps`).includes("librocm-debug-agent") && sendSignal(pid, "SIGQUIT");
}

// src/capture/hang/end-hang.ts
var MOST_ABORTS = 8;
var ABORT_MS = 3e3;
var CORE_STACKS_MS = 6e4;
async function endHang(capture, silence, stop) {
  try {
    await requestGpuDumps(capture, capture.tree?.members().map(({ pid }) => pid) ?? [], stop);
    const unread = silence.processes.filter(({ problem, bystander }) => problem && !bystander).slice(0, MOST_ABORTS);
    if (unread.length > 0) capture.tree?.signalAll("SIGSTOP");
    for (const process2 of unread) if (!stop?.aborted) await readByAborting(capture, process2, silence, stop);
  } finally {
    await capture.endProcesses(stop?.aborted ? 0 : void 0);
  }
}
async function readByAborting(capture, process2, silence, stop) {
  const { pid } = process2;
  const { record, log } = capture;
  const cwd = linkOf(pid, "cwd");
  if (!cwd || !describeProcess(pid)) return;
  const shielded = shieldFromCore(cwd, record.folder);
  await setCoreLimit(pid, shielded === "exposed" ? "off" : "on");
  const position = log.end();
  sendSignal(pid, "SIGABRT");
  sendSignal(pid, "SIGCONT");
  await until(() => !describeProcess(pid) || isDumpingCore(pid), ABORT_MS);
  await capture.waitForDumps(stop);
  const job = { ...capture.job, cwd, folders: [cwd], ownsPid: (other) => other === pid };
  const [file] = (await findCores(job, () => {
  }, true)).filter((core2) => core2.format === "host" && core2.pid === pid);
  const store = { ...record.dumps, shielded: shielded === "exposed" ? void 0 : shielded };
  const fromHandler = file ? [] : await findHandlerCores(job, true, () => newCoreFolder(record.dumps), capture.warn);
  const core = file ? takeCore(store, file.path) : fromHandler.find((found) => found.pid === pid)?.path;
  if (core) silence.forcedCores.push(core);
  const python = faulthandlerThreads(await log.text(position));
  const native = core ? (await threadStacks({ core }, { timeoutMs: CORE_STACKS_MS })).threads : [];
  process2.threads = python.length > 0 ? python : joinThreads(native, [], pid);
  if (process2.threads.length > 0) process2.problem = void 0;
}

// src/capture/process/launch.ts
import { spawn as spawn2 } from "node:child_process";
import fs12 from "node:fs";
import os from "node:os";
import tty from "node:tty";

// src/capture/process/pipes.ts
import { execFileSync, spawn } from "node:child_process";
import fs10 from "node:fs";
import net from "node:net";
import path6 from "node:path";
function openPipes(joined) {
  const folder = process.platform === "win32" ? void 0 : makeFolder();
  if (!folder) return void 0;
  const fifos = (joined ? ["output"] : ["stdout", "stderr"]).map((name) => path6.join(folder, name));
  const pipes = attempt(() => {
    execFileSync("mkfifo", fifos, { stdio: "ignore", env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    const readEnds = fifos.map((fifo) => fs10.openSync(fifo, fs10.constants.O_RDONLY | fs10.constants.O_NONBLOCK));
    const writers = fifos.map((fifo) => fs10.openSync(fifo, fs10.constants.O_WRONLY));
    return { folder, writers, readers: readEnds.map((fd) => new net.Socket({ fd, writable: false })) };
  });
  fs10.rmSync(folder, { recursive: true, force: true });
  return pipes;
}
function handOver(reader, destination) {
  attempt(
    () => spawn("cat", [], { stdio: [reader, destination, "ignore"], detached: true, cwd: "/" }).on("error", () => {
    }).unref()
  );
  reader.destroy();
}

// src/capture/process/tee.ts
import fs11 from "node:fs";
import { setTimeout as sleep5 } from "node:timers/promises";

// src/capture/process/line-merger.ts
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
  add(stream, chunk) {
    if (this.midLine === 1 - stream) {
      this.waiting.push(chunk);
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

// src/capture/process/tee.ts
var LINGER_MS = 5e3;
var DRAIN_MS = 20;
var Tee = class {
  constructor(readers, log, echo) {
    this.readers = readers;
    this.echo = echo;
    this.merger = new LineMerger((bytes) => log.append(bytes));
    this.closed = Promise.all(readers.map((reader) => new Promise((resolve3) => reader.on("close", resolve3))));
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
  // Not pipe(): when our own output is closed, the command must still be read to its end.
  echoTo(output, reader) {
    let broken = false;
    const resume = () => {
      this.lastOutputAt = performance.now();
      reader.resume();
    };
    output.on("drain", resume).on("error", () => {
      broken = true;
      resume();
    });
    reader.on("data", (chunk) => {
      if (!broken && !output.write(chunk) && !this.draining) reader.pause();
    });
  }
  /** A command that waits for our slow reader is not silent. */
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
    for (let turn = 0; turn < 2; turn++) await Promise.race([this.closed, sleep5(DRAIN_MS)]);
    this.readers.forEach((reader, index) => {
      if (!reader.destroyed) handOver(reader, this.echo && !outputIsAwaited() ? index + 1 : "ignore");
    });
    this.merger.flush();
  }
};
function outputIsAwaited() {
  return [1, 2].some((descriptor) => {
    const output = attempt(() => fs11.fstatSync(descriptor));
    return !output || output.isFIFO() || output.isSocket();
  });
}
function outputsAreJoined() {
  const [stdout, stderr] = [1, 2].map((descriptor) => attempt(() => fs11.fstatSync(descriptor, { bigint: true })));
  if (!stdout?.ino || stdout.isCharacterDevice() && !process.stdout.isTTY) return false;
  return stdout.dev === stderr?.dev && stdout.ino === stderr.ino;
}

// src/capture/process/launch.ts
var LaunchError = class extends Error {
  exitCode;
  constructor(program, cause) {
    const missing = codeOf(cause) === "ENOENT";
    super(`Cannot run \`${program}\`: ${missing ? "command not found" : messageOf(cause)}.`);
    this.exitCode = missing ? 127 : 126;
  }
};
async function launch(command, log, foreground) {
  const [program = "", ...args] = command.argv;
  const pipes = openPipes(foreground && outputsAreJoined());
  const [stdout = "pipe", stderr = stdout] = pipes?.writers ?? [];
  const leadsSession = process.platform !== "win32" && !(foreground && tty.isatty(0));
  let child;
  try {
    child = spawn2(program, args, {
      cwd: command.cwd,
      env: command.env,
      stdio: [foreground ? "inherit" : "ignore", stdout, stderr],
      detached: leadsSession,
      windowsVerbatimArguments: command.verbatim
    });
    if (child.pid === void 0) throw await new Promise((resolve3) => child.on("error", resolve3));
  } catch (error) {
    throw new LaunchError(program, error);
  } finally {
    for (const writer of pipes?.writers ?? []) fs12.closeSync(writer);
  }
  const { pid } = child;
  const tree = new ProcessTree({ pid, startTicks: readStartTicks(pid), leadsSession, pipeFolder: pipes?.folder });
  const tee = new Tee(pipes?.readers ?? [child.stdout, child.stderr], log, foreground);
  const ended = new Promise(
    (resolve3) => child.on("exit", (code, signal) => resolve3(signal ? endedBy(signal) : { exitCode: code ?? 1 }))
  );
  child.unref();
  return { tree, tee, ended };
}
function endedBy(signal) {
  return { exitCode: 128 + os.constants.signals[signal], signal };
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
  let launched;
  try {
    launched = await launch({ ...request.command, argv, env: capture.env }, capture.log, foreground);
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    capture.warn(error.message);
    record.ending = { exitCode: error.exitCode };
    return record.ending;
  }
  capture.tree = launched.tree;
  record.root = launched.tree.root;
  supervision.onRecord?.();
  const stopGuarding = guardDisk(capture);
  record.ending = await new Watch(capture, launched, supervision).untilEnd();
  record.endedAt = Date.now();
  supervision.onRecord?.();
  await settle(capture, launched, supervision).catch((error) => capture.warn(messageOf(error)));
  stopGuarding();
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
  constructor(capture, launched, supervision) {
    this.capture = capture;
    this.launched = launched;
    this.supervision = supervision;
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
    launched.tree.members();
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

// src/collect/examine.ts
async function findAllCores(job, expected, folder, warn) {
  const files = await findCores(job, warn);
  const stillExpected = expected && !files.some(({ format }) => format === "host");
  return [...files, ...await findHandlerCores(job, stillExpected, folder, warn)];
}
async function examine({ logs = [], cores = [], ...material }, known) {
  const redactor = { ...material.redactor, redact: (text) => text };
  const { report, inputsRead } = await analyzeInputs({ ...material, ...known, redactor, paths: [...logs, ...cores] });
  return { report, hadEvidence: inputsRead > 0 || report.findings.length > 0 };
}
function redactButPaths(report, redactor) {
  const redacted2 = redactReport(report, redactor);
  const cores = redacted2.cores.map((core, index) => ({ ...core, path: report.cores[index]?.path ?? core.path }));
  return { ...redacted2, cores };
}

// src/collect/machine/machine.ts
var MOST_KERNEL_LINES = 30;
async function examineMachine(job, killed, warn) {
  const [nvidia, messages] = await Promise.all([askNvidiaSmi(), kernelMessagesSince(job)]);
  if (nvidia.complaint) warn(`\`nvidia-smi\` failed: ${nvidia.complaint}`);
  const machine = nvidia.machine ?? readAmdMachine(job.env) ?? { gpus: [] };
  const slots = nvidia.complaint ? [] : slotsOfJob(machine, job);
  const onOurGpus = messages.filter((message) => {
    const slot = pciSlotIn(message);
    return !slot || slots.length === 0 || slots.includes(slot);
  });
  const isOurs = (fault) => {
    const pid = fault.pid ?? fault.evidence.map(({ text }) => pidInMessage(text)).find(Boolean);
    if (fault.kind === "gpu-hardware" || fault.kind === "host-out-of-memory" && killed) return true;
    return pid !== void 0 && job.ownsPid(pid);
  };
  const faults = (await scanLog(textSource("kernel log", onOurGpus.join("\n")), { warn })).filter((observation) => observation.type === "fault").filter(isOurs);
  const quoted = new Set(faults.flatMap((fault) => fault.evidence.map(({ line }) => line)));
  const kernelLog = onOurGpus.filter((message, index) => {
    const pid = pidInMessage(message);
    return pid === void 0 || job.ownsPid(pid) || quoted.has(index + 1);
  });
  if (nvidia.hung) faults.push(SMI_HUNG);
  if (machine.gpus.length === 0 && kernelLog.length === 0) return { faults };
  const otherProcesses = machine.otherProcesses?.filter(({ pid }) => !job.ownsPid(pid));
  return { machine: { ...machine, otherProcesses, kernelLog: kernelLog.slice(0, MOST_KERNEL_LINES) }, faults };
}
function slotsOfJob({ gpus }, { env }) {
  const named = env.CUDA_VISIBLE_DEVICES?.split(",").filter(Boolean) ?? [];
  const chosen = gpus.filter(
    ({ uuid }, index) => named.some((name) => name.startsWith("GPU-") ? uuid?.startsWith(name) : name.trim() === String(index))
  );
  return (chosen.length > 0 ? chosen : gpus).flatMap(({ pciAddress = "" }) => pciSlotIn(pciAddress) ?? []);
}
var SMI_HUNG = {
  type: "fault",
  origin: "supervisor",
  kind: "gpu-hardware",
  vendor: "nvidia",
  what: "nvidia-smi does not answer",
  evidence: [{ source: "gpu-triage", text: `nvidia-smi gave no answer within ${NVIDIA_SMI_SECONDS} s` }],
  notes: ["`nvidia-smi` hangs when a GPU or its driver is stuck."]
};

// src/capture/ending-fault.ts
import os2 from "node:os";
var CRASH_SIGNALS = ["SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP"];
var WINDOWS_CRASHES = /* @__PURE__ */ new Map([
  [3221225477, "Access violation"],
  [3221225501, "Illegal instruction"],
  [3221225725, "Stack overflow"],
  [3221226356, "Heap corruption"],
  [3221226505, "Abort"]
]);
function signalOf({ signal, exitCode }) {
  return signal ?? [...CRASH_SIGNALS, "SIGKILL"].find((name) => exitCode === 128 + os2.constants.signals[name]);
}
function endingFault(ending) {
  const crash = (text, facts) => {
    const evidence = [{ source: "gpu-triage", text }];
    return { type: "fault", origin: "supervisor", kind: "host-crash", evidence, ...facts };
  };
  const what = WINDOWS_CRASHES.get(ending.exitCode);
  if (what) return crash(`The command exited with code 0x${ending.exitCode.toString(16).toUpperCase()}`, { what });
  const signal = signalOf(ending);
  if (!signal || !CRASH_SIGNALS.includes(signal)) return void 0;
  if (ending.signal) return crash(`The command was ended by ${signal}`, { signal });
  return crash(`The command exited with code ${ending.exitCode}, which is how a shell reports ${signal}`, { signal });
}

// src/capture/hang/fault.ts
import path7 from "node:path";
var MOST_GROUPS = 8;
var FRAMES_SHOWN = 6;
var JOINING = /pthread_(?:clock|timed)?join|^std::thread::join|^_wait_for_tstate_lock$|^_shutdown$|^join$/;
var WAITING_FOR_CHILD = /^_*(?:GI_+)?wait(?:4|pid|id)$|^_?communicate$|^_try_wait$|^_invoke_run$/;
var COLLECTIVE = /nccl|^P?MPI_|all_?(?:reduce|gather|to_?all)|reduce_?scatter|broadcast|barrier/i;
var SYSTEM_LIBRARY = /(?:^|\/)(?:lib(?:c|pthread|cuda|cudart|stdc\+\+|hsa-runtime64|amdhip64|gomp|openblas\w*)[.-]|\[vdso)/;
var C_LIBRARY = /(?:^|\/)(?:lib(?:c|pthread)[.-]|\[vdso)/;
function hangFault({ seconds, processes }) {
  const peers = peersAmong(processes);
  const odd = oddOneAmong(peers);
  const client = processes.find(({ name }) => REMOTE_CLIENTS.test(name));
  const suspect = odd ?? client ?? likeliestAmong(processes);
  const ordered = suspect ? [suspect, ...processes.filter((process2) => process2 !== suspect)] : [];
  const lines = [`No output for ${Math.round(seconds)} s`, ...firstOf(foldedStacks(ordered), MOST_GROUPS)];
  return {
    type: "fault",
    origin: "supervisor",
    kind: "hang",
    evidence: lines.map((text) => ({ source: "gpu-triage", text })),
    frames: suspect && stuckThread(suspect)?.frames,
    pid: suspect?.pid,
    rank: odd?.rank,
    notes: describePeers(peers, odd),
    advice: suspect && adviceOn(suspect)
  };
}
function adviceOn({ name, problem }) {
  if (REMOTE_CLIENTS.test(name))
    return [`The tests run behind \`${name}\`, out of reach. For their stacks, use \`gpu-triage run\` there.`];
  return problem ? [`No stack could be taken. ${problem} \`gpu-triage doctor\` says what this machine lacks.`] : [];
}
function stuckThread({ threads }) {
  const [main, ...others] = threads;
  if (!main?.frames.some((frame) => JOINING.test(frame.function ?? ""))) return main;
  return others.find(({ frames }) => frames.some(({ module }) => !SYSTEM_LIBRARY.test(module ?? ""))) ?? main;
}
function peersAmong(processes) {
  const read = processes.filter(({ threads }) => threads.length > 0);
  const ranks = read.filter(({ rank }) => rank !== void 0);
  return ranks.length > 1 ? ranks : groupsOf(read, ({ parent, name }) => `${parent} ${name}`)[0] ?? [];
}
var whereStuck = (process2) => placeOf(stuckThread(process2)?.frames ?? []);
function oddOneAmong(peers) {
  const [most = [], ...others] = groupsOf(peers, whereStuck);
  if (most.length > peers.length / 2) return others.at(-1)?.[0];
  const late = peers.filter(
    (peer) => !stuckThread(peer)?.frames.some((frame) => COLLECTIVE.test(frame.function ?? ""))
  );
  return late.length === 1 ? late[0] : void 0;
}
function likeliestAmong(processes) {
  const parents = new Set(processes.map(({ parent }) => parent));
  const working = processes.filter(
    ({ pid, threads }) => !(parents.has(pid) && threads[0]?.frames.some((frame) => WAITING_FOR_CHILD.test(frame.function ?? "")))
  );
  return working[0] ?? processes.at(-1);
}
function describePeers(peers, odd) {
  const sort = peers[0]?.rank === void 0 ? "workers" : "ranks";
  const [most = [], ...others] = groupsOf(peers, whereStuck);
  if (odd && most.length <= peers.length / 2) return [`Only ${nameOf([odd])} is not waiting in a collective.`];
  if (odd) {
    const who = nameOf(others.flat());
    return [`${most.length} of ${peers.length} ${sort} wait in one place. Look first at what differs: ${who}.`];
  }
  if (sort === "workers") return [];
  return [
    others.length === 0 ? `All ${peers.length} ranks wait in the same place.` : "The ranks wait in different places."
  ];
}
function foldedStacks(processes) {
  const threads = processes.flatMap((process2) => {
    const stuck = stuckThread(process2);
    return process2.threads.map((thread) => ({ process: process2, thread, isStuck: thread === stuck }));
  });
  const groups = groupsOf(threads, ({ thread }) => placeOf(thread.frames), false);
  const stuckFirst = groups.sort((a, b) => Number(b.some(isStuck)) - Number(a.some(isStuck)));
  const read = stuckFirst.map((group) => {
    const owners = [...new Set(group.map(({ process: process2 }) => process2))];
    const frames = withoutCLibrary(group[0]?.thread.frames ?? [], 1).filter((frame, index) => index === 0 || !(C_LIBRARY.test(frame.module ?? "") || frame.function === "_start")).slice(0, FRAMES_SHOWN);
    return `${plural(group.length, "thread")} of ${nameOf(owners)}: ${frames.map(nameOfFrame).join(" < ")}`;
  });
  const unread = groupsOf(
    processes.filter((process2) => process2.threads.length === 0),
    ({ waitsIn }) => waitsIn ?? ""
  ).map((group) => `${nameOf(group)}: no stack${group[0]?.waitsIn ? `, asleep in ${group[0].waitsIn}` : ""}`);
  return [...read, ...unread];
}
var isStuck = (entry) => entry.isStuck;
function withoutCLibrary(frames, kept) {
  const firstOther = frames.findIndex(({ module }) => !C_LIBRARY.test(module ?? ""));
  return frames.slice(Math.max(0, firstOther - kept));
}
function placeOf(frames) {
  const python = frames.filter(({ file }) => file?.endsWith(".py"));
  const own = python.length > 0 ? python : withoutCLibrary(frames, 0).filter(({ module }) => !SYSTEM_LIBRARY.test(module ?? ""));
  const told = own.length > 0 ? own : frames;
  return told.map((frame, index) => `${frame.function ?? frame.module} ${index > 0 || python.length > 0 ? frame.line : ""}`).join();
}
function nameOfFrame({ function: name, module, file, line }) {
  const place = file && line ? ` (${path7.basename(file)}:${line})` : "";
  return `${name?.replace(/(?<=\w)\(.*/, "") ?? path7.basename(module ?? "?")}${place}`;
}
function nameOf(processes) {
  const ranks = processes.flatMap(({ rank }) => rank ?? []).sort((a, b) => a - b);
  if (ranks.length < processes.length)
    return firstOf(
      processes.map(({ name, pid }) => `${name} (pid ${pid})`),
      3
    ).join(", ");
  return `${ranks.length === 1 ? "rank" : "ranks"} ${firstOf(ranks.map(String), 16).join(", ")}`;
}
function groupsOf(items, keyOf, largestFirst = true) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return largestFirst ? [...groups.values()].sort((a, b) => b.length - a.length) : [...groups.values()];
}

// src/capture/hang/waves.ts
var WAVE = /\bwave_\d+: pc=0x[\da-f]+ \(kernel_code_entry=0x[\da-f]+ <(.{1,2000}?)>[,)].*/g;
function waveFault(agentOutput) {
  const byKernel = /* @__PURE__ */ new Map();
  for (const [line2, kernel2 = ""] of agentOutput.matchAll(WAVE)) {
    const seen = byKernel.get(kernel2) ?? { line: line2, waves: 0 };
    byKernel.set(kernel2, { line: seen.line, waves: seen.waves + 1 });
  }
  const [busiest] = [...byKernel].sort(([, a], [, b]) => b.waves - a.waves);
  if (!busiest) return void 0;
  const [kernel, { line, waves }] = busiest;
  return {
    type: "fault",
    origin: "supervisor",
    kind: "gpu-hang",
    vendor: "amd",
    kernel: demangle(kernel),
    evidence: [{ source: "ROCr debug agent", text: line }],
    notes: [`It still had ${plural(waves, "wave")} on the GPU.`]
  };
}

// src/capture/diagnose-run.ts
async function diagnoseRun(capture, material, alsoSeen = []) {
  const { record, job, warn } = capture;
  const observations = await observe(capture, material);
  const forced = record.silence?.forcedCores ?? [];
  const crashed = observations.some((seen) => seen.type === "fault" && seen.signal !== void 0);
  const found = material.cores ? [] : await findAllCores(job, crashed, () => newCoreFolder(record.dumps), warn);
  const interfered = record.hung || record.interruptedBy === "SIGQUIT";
  const gathered = gatherCores(record.dumps, found, job).filter(
    ({ path: path9, format, pid }) => !forced.includes(path9) && !(interfered && format === "host" && record.silence?.processes.some((process2) => process2.pid === pid))
  );
  const armed = material.cores ? await coresInDumpFolder(capture) : [];
  const cores = [...material.cores ?? [], ...armed, ...gathered.map(({ path: path9 }) => path9)];
  const { report } = await examine(
    { ...material, cores },
    { observations: [...observations, ...alsoSeen], command: capture.request.script, env: capture.env }
  );
  const { cores: forcedCores } = await readCores(forced, { logged: [], warn });
  return { ...report, cores: [...report.cores, ...forcedCores] };
}
async function coresInDumpFolder({ record, job, warn }) {
  const folder = record.dumps.armed?.folder;
  if (!folder) return [];
  const found = await findCores({ ...job, folders: [folder] }, warn, true);
  return found.flatMap(({ path: path9 }) => path9.startsWith(folder) ? path9 : []);
}
async function observe({ record, log, warn }, { rules, redactor }) {
  const hang = record.hung ? record.silence : void 0;
  const before = await scanLog(log.source(0, hang?.position), { rules, warn });
  const after = hang ? await scanLog(log.source(hang.position), { warn }) : [];
  for (const seen of [...before, ...after]) if (seen.type === "secret") redactor.add(seen.value);
  for (const secret of await log.secrets()) redactor.add(secret);
  const watched = hang ? [hangFault(hang), waveFault(await log.text(hang.position))] : [record.ending && endingFault(record.ending)];
  return [...before.filter(({ type }) => type !== "secret"), ...watched.flatMap((fault) => fault ?? [])];
}

// src/capture/dumps/why-none.ts
var HOST_CRASHES = ["host-crash", "driver-crash", "teardown-crash"];
var HANGS = ["hang", "gpu-hang", "debugger-hang", "collective-timeout"];
var UNSEEN_CAUSES = {
  host: "Nothing here prevents one. The program may handle the signal itself or lower its own limit, or run in a container or a folder that was not searched.",
  nvidia: "Nothing here prevents one. The tests may run in a container or with a cleared environment, as under tox or Bazel; the driver also writes none beside cuda-gdb or compute-sanitizer, or where GPU debugging is disabled.",
  amd: "Nothing here prevents one. The tests may run in a container or with a cleared environment; ROCm also writes none before 6.2, on gfx1100 to gfx1102, or beside rocgdb."
};
function whyNoDump({ findings, cores }, env, cwd, script = "") {
  const [finding] = findings;
  if (!finding || HANGS.includes(finding.kind)) return void 0;
  const onDevice = DEVICE_FAULTS.includes(finding.kind);
  if (cores.some(({ format }) => !onDevice || format !== "host")) return void 0;
  if (!onDevice && !HOST_CRASHES.includes(finding.kind))
    return "No dump was written: only a faulting kernel or a fatal signal leaves one, and this failure is neither.";
  if (onDevice && finding.vendor === "intel") return "No GPU dump was written: only CUDA and ROCm can write one.";
  const settings = readDumpSettings();
  const writer = !onDevice ? "host" : finding.vendor === "amd" ? "amd" : "nvidia";
  const obstacles = {
    host: () => hostObstacles(settings, cwd),
    nvidia: () => cudaObstacles(settings, env, cwd),
    amd: () => rocmObstacles(settings, env, cwd)
  }[writer]();
  const reasons = [...boundaryAdvice(script, env), ...obstacles.map(describeObstacle)];
  return `No ${onDevice ? "GPU dump" : "core"} was found. ${reasons.join(" ") || UNSEEN_CAUSES[writer]}`;
}

// src/capture/rerun/merge.ts
var FAMILIES = [
  [...DEVICE_FAULTS, "gpu-sanitizer", "gpu-library-error", "core-truncated"],
  HOST_CRASHES,
  HANGS
];
var VAGUE_KINDS = ["gpu-launch-failure", "gpu-library-error", "core-truncated"];
var MOST_NEW_EVIDENCE = 3;
function sameCrash(original, findings) {
  const bareAbort = original.kind === "host-crash" && original.identity !== "code";
  const related = ({ kind }) => kind === original.kind || bareAbort && DEVICE_FAULTS.includes(kind) || FAMILIES.some((family) => family.includes(kind) && family.includes(original.kind));
  const nameOf2 = (kernel) => kernel.replaceAll("(anonymous namespace)::", "").replace(/^void |[<(].*/g, "");
  const conflicts = ({ kernel, test }) => Boolean(kernel && original.kernel && nameOf2(kernel) !== nameOf2(original.kernel)) || Boolean(test && original.test && test !== original.test && original.identity !== "code");
  return findings.find((finding) => related(finding) && !conflicts(finding));
}
function withRevealed(original, again, setting) {
  const namesCode = original.identity !== "code" && again.identity === "code";
  const findsPlace = !original.location && again.location;
  const findsKernel = !original.kernel && again.kernel;
  if (!namesCode && !findsPlace && !findsKernel) return original;
  const evidence = again.evidence.slice(0, MOST_NEW_EVIDENCE).map(({ text }) => ({ source: `rerun (${setting})`, text }));
  const merged = {
    ...original,
    vendor: original.vendor ?? again.vendor,
    kernel: original.kernel ?? again.kernel,
    location: original.location ?? again.location,
    block: original.block ?? again.block,
    thread: original.thread ?? again.thread,
    frames: again.frames.length > 0 ? again.frames : original.frames,
    evidence: [...original.evidence, ...evidence],
    advice: again.advice.length > 0 ? again.advice : original.advice
  };
  const sharpensKind = VAGUE_KINDS.includes(original.kind) || HOST_CRASHES.includes(original.kind);
  if (!namesCode || again.kind !== original.kind && !sharpensKind) return merged;
  const aliases = /* @__PURE__ */ new Set([...again.aliases, original.signature, ...original.aliases]);
  aliases.delete(again.signature);
  const { kind, title, explanation, signature, signatureParts, identity, retryable } = again;
  return { ...merged, kind, title, explanation, signature, signatureParts, identity, retryable, aliases: [...aliases] };
}

// src/capture/rerun/set-aside.ts
import fs13 from "node:fs";
import path8 from "node:path";
function setAside(logs, folder) {
  if (logs.length > 0 && !folder) throw new Error("there is no room to set the logs aside");
  const copies = logs.map((log, index) => {
    const copy = path8.join(folder ?? "", `log-${index}`);
    fs13.copyFileSync(log, copy, fs13.constants.COPYFILE_FICLONE);
    return { log, copy, changedAt: fs13.statSync(log).mtimeMs };
  });
  return () => {
    for (const { log, copy, changedAt } of copies) {
      if (fs13.statSync(log, { throwIfNoEntry: false })?.mtimeMs === changedAt) continue;
      fs13.mkdirSync(path8.dirname(log), { recursive: true });
      fs13.copyFileSync(copy, log);
    }
  };
}

// src/capture/rerun/verdict.ts
var SETTING_IN_WORDS = {
  alone: "the test alone",
  whole: "the whole command",
  serialised: "with launches serialised and dumps on",
  "compute-sanitizer": "under compute-sanitizer",
  "debug-agent": "under the ROCr debug agent"
};
var MEANING = {
  reproducible: "It crashes every time.",
  intermittent: "It crashes only some of the time.",
  "needs-earlier-tests": "The test passes alone, so the crash needs something that earlier tests leave behind.",
  "vanishes-under-debugging": "It vanishes under debugging: it is timing-sensitive, and not fixed.",
  "not-reproduced": "It did not happen again, which does not show that it is fixed."
};
function judge(allRounds) {
  const rounds = allRounds.filter(({ runs }) => runs > 0);
  const [plain] = rounds;
  if (!plain) return void 0;
  const verdict = verdictOf(plain, rounds.slice(1));
  const counts = rounds.map(
    ({ setting, runs, crashes }) => `${crashes} of ${plural(runs, "run")} (${SETTING_IN_WORDS[setting]})`
  );
  const onlyAlone = verdict === "not-reproduced" && !rounds.some(({ setting }) => setting === "whole");
  const caveat = onlyAlone ? " The whole command was not rerun, so the crash may need earlier tests." : "";
  return { verdict, summary: `${MEANING[verdict]} Crashed in ${counts.join(", ")}.${caveat}`, rounds };
}
function verdictOf(plain, later) {
  const crashedIn = (setting) => later.some((round) => round.setting === setting && round.crashes > 0);
  if (plain.crashes === 0) {
    if (crashedIn("serialised")) return "intermittent";
    return crashedIn("whole") ? "needs-earlier-tests" : "not-reproduced";
  }
  if (plain.crashes < plain.runs) return "intermittent";
  const [firstDebugging] = later;
  return firstDebugging?.crashes === 0 ? "vanishes-under-debugging" : "reproducible";
}

// src/capture/rerun/rerun.ts
var PLAIN_RUNS = 3;
var SERIALISED_RUNS = 2;
async function rerun(first, report, material, options) {
  const [finding, ...others] = report.findings;
  if (!finding) return report;
  if (finding.retryable) {
    first.warn("Nothing was rerun, since the fault is the machine's.");
    return report;
  }
  const reruns = new Reruns(first, finding, material, options);
  const restoreLogs = setAside(material.logs ?? [], first.record.folder);
  try {
    await reruns.runAll();
  } finally {
    restoreLogs();
  }
  const findings = [{ ...reruns.finding, rerun: judge(reruns.rounds) }, ...others];
  return { ...report, findings, cores: [...report.cores, ...reruns.cores] };
}
var Reruns = class {
  constructor(first, finding, material, options) {
    this.first = first;
    this.finding = finding;
    this.material = material;
    this.options = options;
    this.deadline = performance.now() + options.budgetSeconds * 1e3;
    this.budgetSpent = AbortSignal.timeout(Math.ceil(options.budgetSeconds * 1e3));
    this.original = finding;
    const { startedAt, endedAt = Date.now() } = first.record;
    this.milliseconds.set(void 0, endedAt - startedAt);
  }
  first;
  finding;
  material;
  options;
  rounds = [];
  cores = [];
  deadline;
  budgetSpent;
  original;
  /** How long the last run of each script took. */
  milliseconds = /* @__PURE__ */ new Map();
  async runAll() {
    const { command, narrowed } = this.finding.reproduce;
    const test = narrowed ? command : void 0;
    if (!this.fits(test)) {
      const seconds = Math.ceil((this.milliseconds.get(void 0) ?? 0) / 1e3);
      this.first.warn(
        `Nothing was rerun: the command could not be narrowed to one test, and whole it takes ${seconds} s, which is over the rerun budget. Raise the budget, or give the project's rules a reproduction command.`
      );
      return;
    }
    let script = test;
    let plain = await this.round({ setting: test ? "alone" : "whole" }, script, PLAIN_RUNS);
    if (test && plain.crashes === 0) {
      const whole = await this.round({ setting: "whole" }, void 0, plain.runs === 0 ? PLAIN_RUNS : 1);
      if (plain.runs === 0) [plain, script] = [whole, void 0];
    }
    if (plain.runs === 0) return;
    await this.round(serialised(this.finding), script, SERIALISED_RUNS);
    const instrument = checker(this.finding, this.first.env);
    if (instrument) await this.round(instrument, script, 1);
  }
  fits(script, times = 1) {
    const needed = (this.milliseconds.get(script) ?? 0) * times;
    return !this.options.stop.aborted && performance.now() + needed < this.deadline;
  }
  /** `script` is undefined for the whole command. */
  async round(instrument, script, most) {
    const round = { setting: instrument.setting, runs: 0, crashes: 0 };
    this.rounds.push(round);
    while (round.runs < most && this.fits(script, round.runs >= 2 ? 2 : 1)) {
      const result = await this.once(instrument, script);
      this.first.request.say(`Rerun (${instrument.setting}): ${result}.`);
      if (result !== "crashed" && result !== "passed") {
        this.first.warn(`A rerun (${instrument.setting}) was not counted, since it ${result}.`);
        break;
      }
      round.runs++;
      if (result === "crashed") round.crashes++;
      if (result === "crashed" && instrument.dumps) break;
    }
    return round;
  }
  async once(instrument, script) {
    const { first, options } = this;
    const wasArmed = first.request.dumps !== "off" || inheritedDumpFolder(first.env) !== void 0;
    const capture = await Capture.prepare({
      ...first.request,
      command: this.commandFor(instrument, script),
      script: script ?? first.request.script,
      dumps: instrument.dumps ?? (wasArmed && !instrument.env ? "light" : "off"),
      // Under compute-sanitizer everything is slow enough to look hung.
      hangTimeoutSeconds: instrument.prefix ? 0 : first.request.hangTimeoutSeconds,
      say: () => {
      }
    });
    const { dumps, folder } = capture.record;
    if (!dumps.armed) prepareForCores(dumps, capture.job.cwd, folder, () => {
    });
    let keepsCores = false;
    try {
      const start = performance.now();
      const stop = AbortSignal.any([options.stop, this.budgetSpent]);
      const { exitCode } = await supervise(capture, { stop, graceMs: 0 });
      this.milliseconds.set(script, performance.now() - start);
      await capture.endProcesses(stop.aborted ? 0 : void 0);
      if (exitCode === 0) return "passed";
      const report = await diagnoseRun(capture, { ...this.material, logs: [], cores: void 0 });
      const again = sameCrash(this.original, report.findings);
      if (!again) return stop.aborted ? "ran out of time" : `failed in another way, with exit code ${exitCode}`;
      const merged = withRevealed(this.finding, again, instrument.setting);
      keepsCores = merged !== this.finding;
      this.finding = merged;
      if (keepsCores) this.cores.push(...report.cores);
      return "crashed";
    } finally {
      await removeDumps(dumps, () => keepsCores);
      first.record.dumps.owned.push(...dumps.owned, ...dumps.armed ? [dumps.armed.home] : []);
      removeOurs(folder);
    }
  }
  commandFor({ prefix = [], env }, script) {
    const command = script === void 0 ? this.first.request.command : this.options.inShell(script);
    return {
      ...command,
      argv: [...prefix, ...command.argv],
      env: { ...withoutInheritedDumps(command.env), ...this.options.env, ...env }
    };
  }
};
function withoutInheritedDumps(env) {
  const folder = inheritedDumpFolder(env);
  const ours = folder ? dumpVariables("light", folder, true) : {};
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => ours[name] !== value));
}

// src/capture/triage.ts
async function triage(capture, material, reruns) {
  const { record, request, warn } = capture;
  const killed = record.ending !== void 0 && signalOf(record.ending) === "SIGKILL" && !record.interruptedBy;
  const { machine, faults } = await examineMachine(capture.job, killed, warn);
  let report = await diagnoseRun(capture, material, faults);
  const crashed = report.findings.length > 0;
  if (crashed) await capture.endProcesses();
  else if (killed)
    warn("The command was killed by SIGKILL. Nothing shows who sent it; the OOM killer and job schedulers do.");
  const alreadyExplained = record.dumps.diskRanShort || record.dumps.exposed;
  if (!alreadyExplained && (record.dumps.armed || inheritedDumpFolder(capture.env))) {
    const reason = whyNoDump(report, capture.env, request.command.cwd, request.script);
    if (reason) warn(reason);
  }
  if (crashed && reruns && reruns.budgetSeconds > 0 && !record.interruptedBy) {
    try {
      report = await rerun(capture, report, material, reruns);
    } catch (error) {
      warn(`The reruns failed: ${messageOf(error)}.`);
    }
  }
  return redactButPaths({ ...report, machine, warnings: [...record.warnings, ...report.warnings] }, material.redactor);
}
async function cleanUp(capture, keep) {
  const { record, job } = capture;
  if (capture.passed && record.dumps.armed) gatherCores(record.dumps, await findCores(job, () => {
  }, true), job);
  await removeDumps(record.dumps, keep);
  removeOurs(record.folder);
}

// src/redact/file.ts
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
var COLOUR = /\x1b\[[0-9;]{0,40}[mK]/g;
var LONGEST_HELD_LINE = 1 << 20;
var OVERLAP = 1 << 16;
async function redactFile(from, to, redactor, maxBytes = Infinity) {
  const { format, chunks } = await unpack(fileChunks(from));
  if (format !== "text") {
    await discard(chunks);
    throw new Error(format === "zip" ? "it is a ZIP archive, which cannot be redacted" : NOT_A_LOG[format]);
  }
  await pipeline(redacted(capped(asUtf8(chunks), maxBytes), redactor), createWriteStream(to));
}
async function* redacted(chunks, redactor) {
  const decoder = new TextDecoder();
  const clean = (text) => redactor.redact(text.replace(COLOUR, "").replaceAll("\0", ""));
  let held = "";
  for await (const chunk of chunks) {
    held += decoder.decode(chunk, { stream: true });
    const cut = safeCut(held);
    if (cut > 0) {
      yield clean(held.slice(0, cut));
      held = held.slice(cut);
    }
    if (held.length > LONGEST_HELD_LINE) {
      const line = clean(held);
      yield line.slice(0, -OVERLAP);
      held = line.slice(-OVERLAP);
    }
  }
  yield clean(held + decoder.decode());
}
function safeCut(text) {
  const cut = text.lastIndexOf("\n") + 1;
  const begin = text.lastIndexOf("-----BEGIN", cut);
  const isOpenKey = begin >= 0 && cut - begin < LONGEST_PRIVATE_KEY && PRIVATE_KEY_START.test(text.slice(begin, cut)) && !text.slice(begin, cut).includes("-----END");
  return isOpenKey ? text.lastIndexOf("\n", begin) + 1 : cut;
}

export {
  prepareForCores,
  newCoreFolder,
  gatherCores,
  removeDumps,
  waitForDumps,
  until,
  Capture,
  SURELY_HUNG_SECONDS,
  observeSilence,
  redactFile,
  redacted,
  Signals,
  endHang,
  supervise,
  findAllCores,
  examine,
  redactButPaths,
  examineMachine,
  whyNoDump,
  triage,
  cleanUp
};
