import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  attempt,
  findTool,
  runTool
} from "./shared-system-attempt.js";
import {
  formatBytes
} from "./shared-render-words.js";
import {
  DEVICE_FAULTS
} from "./shared-knowledge-remedies-conditions.js";
import {
  messageOf
} from "./shared-system-errors.js";

// src/collect/machine/nvidia.ts
var NVIDIA_SMI_SECONDS = 20;
var GPU_FIELDS = "uuid,pci.bus_id,driver_version,ecc.mode.current,ecc.errors.uncorrected.volatile.total,name";
async function askNvidiaSmi(seconds = NVIDIA_SMI_SECONDS) {
  const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH ?? "" };
  const ask = (...args) => runTool("nvidia-smi", args, { timeoutMs: seconds * 1e3, env });
  const [summary, gpus, processes] = await Promise.all([
    ask(),
    ask(`--query-gpu=${GPU_FIELDS}`, "--format=csv,noheader"),
    ask("--query-compute-apps=pid,used_memory,process_name", "--format=csv,noheader")
  ]);
  const hung = [summary, gpus, processes].some(({ ending }) => ending === "timed-out");
  const complaint = gpus.exitCode ? `${gpus.stdout}
${gpus.stderr}`.trim().split("\n")[0] : void 0;
  const rows = rowsOf(gpus.stdout).filter(([uuid]) => uuid?.startsWith("GPU-"));
  if (rows.length === 0) return { hung, complaint };
  const cuda = /CUDA (?:UMD )?Version *: *([\d.]+)/.exec(summary.stdout)?.[1];
  const machine = {
    gpus: rows.map(([uuid, pciAddress, , eccMode, errors, ...name]) => ({
      name: name.join(", "),
      uuid,
      pciAddress,
      ecc: eccMode === "Enabled" ? describeEcc(errors) : eccMode === "Disabled" ? "off" : void 0
    })),
    driver: rows[0]?.[2],
    runtime: cuda && `CUDA ${cuda}`,
    otherProcesses: rowsOf(processes.stdout).filter(([pid = ""]) => /^\d+$/.test(pid)).map(([pid, memory, ...name]) => ({ pid: Number(pid), name: programName(name.join(", ")), memory }))
  };
  return { machine, hung, complaint };
}
function describeEcc(uncorrectedErrors = "") {
  return /^\d+$/.test(uncorrectedErrors) ? `on, uncorrected errors: ${uncorrectedErrors}` : "on";
}
function programName(commandLine) {
  return commandLine.replace(/ -.*/, "").replace(/.*[\\/]/, "");
}
function rowsOf(csv) {
  return csv.split("\n").map((line) => line.trim().split(", "));
}

// src/collect/machine/amd.ts
import fs2 from "node:fs";
import path from "node:path";

// src/system/proc.ts
import fs from "node:fs";
function readProc(path7) {
  return attempt(() => fs.readFileSync(`/proc/${path7}`, "utf8")) ?? "";
}
function linkOf(pid, name) {
  return attempt(() => fs.readlinkSync(`/proc/${pid}/${name}`));
}
function readStat(pid) {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return void 0;
  const nameEnd = stat.lastIndexOf(")");
  const name = stat.slice(stat.indexOf("(") + 1, nameEnd);
  const fields = stat.slice(nameEnd + 2).split(" ");
  const field = (numberInManual) => Number(fields[numberInManual - 3]);
  const threads = field(20);
  const ended = fields[0] === "Z" && threads <= 1;
  return { pid, name, parent: field(4), group: field(5), session: field(6), startTicks: field(22), ended };
}
function describeProcess(pid) {
  const stat = readStat(pid);
  return stat?.ended ? void 0 : stat;
}
function readStartTicks(pid) {
  return readStat(pid)?.startTicks ?? 0;
}
function isAlive({ pid, startTicks }) {
  return describeProcess(pid)?.startTicks === startTicks;
}
function listPids() {
  return (attempt(() => fs.readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
}
function newestPid() {
  return Number(readProc("loadavg").split(" ")[4] ?? 0);
}
function environmentOf(pid) {
  const entries = readProc(`${pid}/environ`).split("\0");
  return Object.fromEntries(entries.map((entry) => entry.split(/=(.*)/s)));
}
function openFilesOf(pid) {
  const descriptors = attempt(() => fs.readdirSync(`/proc/${pid}/fd`)) ?? [];
  return descriptors.flatMap((descriptor) => linkOf(pid, `fd/${descriptor}`) ?? []);
}
function isDumpingCore(pid) {
  return /^CoreDumping:\s+1/m.test(readProc(`${pid}/status`));
}
function sendSignal(pidOrNegatedGroup, signal) {
  return attempt(() => process.kill(pidOrNegatedGroup, signal)) ?? false;
}

// src/collect/machine/amd.ts
var PCI_ADDRESS = /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}\.\d$/;
function read(...parts) {
  return attempt(() => fs2.readFileSync(path.join(...parts), "utf8").trim()) || void 0;
}
function list(...parts) {
  return attempt(() => fs2.readdirSync(path.join(...parts))) ?? [];
}
function rocmFolder(env) {
  return env.ROCM_PATH || "/opt/rocm";
}
function readAmdMachine(env, sysfs = "/sys") {
  const driver = path.join(sysfs, "bus/pci/drivers/amdgpu");
  const addresses = list(driver).filter((name) => PCI_ADDRESS.test(name));
  if (addresses.length === 0) return void 0;
  const rocm = read(rocmFolder(env), ".info/version");
  return {
    gpus: addresses.map((pciAddress) => {
      const errors = /^ue: (\d+)/m.exec(read(driver, pciAddress, "ras/umc_err_count") ?? "")?.[1];
      return {
        name: read(driver, pciAddress, "product_name") ?? `AMD GPU ${read(driver, pciAddress, "device") ?? ""}`.trim(),
        uuid: read(driver, pciAddress, "unique_id"),
        pciAddress,
        ecc: errors && describeEcc(errors)
      };
    }),
    driver: read(sysfs, "module/amdgpu/version"),
    runtime: rocm && `ROCm ${rocm}`,
    otherProcesses: list(sysfs, "class/kfd/kfd/proc").map(Number).filter(Number.isInteger).map((pid) => ({ pid, name: describeProcess(pid)?.name ?? "unknown" }))
  };
}

// src/collect/machine/kernel-log.ts
import os from "node:os";
var DMESG_TIMEOUT_MS = 3e3;
var SECONDS_SINCE_BOOT = /^\[ *(\d+\.\d+)\]/;
var RELEVANT = /NVRM: |amdgpu|\bkfd\b|oom-kill|[Oo]ut of memory: Kill/;
async function readLines() {
  if (process.platform !== "linux") return [];
  const { stdout } = await runTool("dmesg", [], { timeoutMs: DMESG_TIMEOUT_MS, maxOutputBytes: 64 << 20 });
  return stdout.split("\n").flatMap((text) => {
    const stamp = SECONDS_SINCE_BOOT.exec(text);
    return stamp ? { clock: Number(stamp[1]), text } : [];
  });
}
async function readKernelClock() {
  return (await readLines()).at(-1)?.clock;
}
async function kernelMessagesSince({ since, kernelClock }) {
  const start = kernelClock ?? os.uptime() - (Date.now() - since) / 1e3;
  return (await readLines()).flatMap(({ clock, text }) => clock > start && RELEVANT.test(text) ? text : []);
}
function pidInMessage(message) {
  const digits = /\b(?:pid[= :]|Killed process )'?(\d+)/.exec(message)?.[1];
  return Number(digits) || void 0;
}
function pciSlotIn(text) {
  return /[\da-f]{4}:([\da-f]{2}:[\da-f]{2})/.exec(text.toLowerCase())?.[1];
}

// src/capture/folders.ts
import fs3 from "node:fs";
import os2 from "node:os";
import path2 from "node:path";
function makeFolder(preferredParent) {
  for (const parent of [preferredParent, os2.tmpdir(), "/tmp", "/dev/shm"]) {
    const folder = parent && attempt(() => fs3.realpathSync(fs3.mkdtempSync(path2.join(parent, "gpu-triage-"))));
    if (folder) return folder;
  }
  return void 0;
}
function removeOurs(fileOrFolder) {
  if (fileOrFolder) attempt(() => fs3.rmSync(fileOrFolder, { recursive: true, force: true }));
}
function freeBytes(folder) {
  const disk = attempt(() => fs3.statfsSync(folder));
  return disk ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY;
}

// src/capture/dumps/arm.ts
import fs4 from "node:fs";
import path3 from "node:path";
var DUMP_DIR_VARIABLE = "GPU_TRIAGE_DUMP_DIR";
var LIGHT_CUDA_FLAGS = "skip_nonrelocated_elf_images,skip_global_memory,skip_shared_memory,skip_local_memory,skip_constbank_memory";
function dumpVariables(level, folder, forHangs) {
  return {
    CUDA_ENABLE_COREDUMP_ON_EXCEPTION: "1",
    CUDA_COREDUMP_SHOW_PROGRESS: "1",
    CUDA_COREDUMP_FILE: path3.join(folder, "cuda.%h.%p.%t.nvcudmp"),
    HSA_COREDUMP_PATTERN: path3.join(folder, "rocm.%h.%p.%t.gpu"),
    HSA_COREDUMP_SHOW_PROGRESS: "1",
    PYTHONFAULTHANDLER: "1",
    ...level === "light" && {
      CUDA_COREDUMP_GENERATION_FLAGS: LIGHT_CUDA_FLAGS,
      HSA_ENABLE_LIGHTWEIGHT_COREDUMP: "1"
    },
    ...forHangs && {
      CUDA_ENABLE_USER_TRIGGERED_COREDUMP: "1",
      CUDA_COREDUMP_PIPE: path3.join(folder, "corepipe.%h.%p")
    }
  };
}
function armDumps({ level, env, parent, forHangs }, warn) {
  const root = env.GPU_TRIAGE_DUMP_ROOT;
  const home = makeFolder(root || parent);
  try {
    if (!home) throw new Error("no temporary folder is writable");
    if (root && !(fs4.existsSync(root) && path3.dirname(home) === fs4.realpathSync(root)))
      warn(`No folder can be made in GPU_TRIAGE_DUMP_ROOT (\`${root}\`), so dumps go to \`${home}\`.`);
    const folder = fs4.mkdtempSync(path3.join(home, "dumps-"));
    fs4.chmodSync(folder, 1023);
    fs4.chmodSync(home, 457);
    const wanted = Object.entries(dumpVariables(level, folder, forHangs));
    const envFile = path3.join(home, "dumps.env");
    const lines = [...wanted.map(([name, value]) => `${name}=${env[name] ?? value}`), `${DUMP_DIR_VARIABLE}=${folder}`];
    fs4.writeFileSync(envFile, `${lines.join("\n")}
`, { mode: 384 });
    const added = Object.fromEntries(wanted.filter(([name]) => env[name] === void 0));
    return {
      level,
      home,
      folder,
      envFile,
      env: { ...added, [DUMP_DIR_VARIABLE]: folder, GPU_TRIAGE_ENV_FILE: envFile }
    };
  } catch (error) {
    removeOurs(home);
    warn(`Dumps are off, since their folder could not be made: ${messageOf(error)}.`);
    return void 0;
  }
}
function inheritedDumpFolder(env) {
  const folder = env[DUMP_DIR_VARIABLE];
  return folder && env.GPU_TRIAGE_ENV_FILE && fs4.existsSync(folder) ? folder : void 0;
}

// src/capture/dumps/core-limit.ts
import fs5 from "node:fs";
import path5 from "node:path";

// src/collect/core-pattern.ts
import path4 from "node:path";
function readCorePattern(text = readProc("sys/kernel/core_pattern").trim()) {
  if (!text) return { sort: "none" };
  if (!/^[|@]/.test(text)) return { sort: "file", text };
  const handler = ["systemd-coredump", "apport"].find((name) => text.includes(name)) ?? "other";
  return { sort: "handler", text, handler };
}
function folderOfPattern(pattern, cwd) {
  return path4.resolve(cwd, path4.dirname(`${pattern.split("%")[0]}_`));
}
function fitsPattern(file, pattern) {
  const literals = path4.basename(pattern).split(/%./);
  const escaped = literals.map((literal) => literal.replace(/\W/g, "\\$&"));
  return new RegExp(`^${escaped.join(".*")}(\\.\\d+)?$`).test(path4.basename(file));
}

// src/capture/dumps/core-limit.ts
var PRLIMIT_TIMEOUT_MS = 3e3;
function coreLimit(pid = "self") {
  const [, soft = "0", hard = "0"] = /^Max core file size +(\S+) +(\S+)/m.exec(readProc(`${pid}/limits`)) ?? [];
  return { soft, hard };
}
var RAISE_CORE_LIMIT = 'ulimit -S -c "$(ulimit -H -c)"';
function withCoreLimit(argv, cores) {
  const { soft, hard } = coreLimit();
  const wanted = cores === "on" ? hard : "0";
  if (soft === wanted) return argv;
  const prlimit = findTool("prlimit");
  if (prlimit) return [prlimit, `--core=${wanted}:`, "--", ...argv];
  return ["/bin/sh", "-c", `${cores === "on" ? RAISE_CORE_LIMIT : "ulimit -S -c 0"}; exec "$@"`, "sh", ...argv];
}
async function setCoreLimit(pid, cores) {
  const soft = cores === "on" ? coreLimit(pid).hard : "0";
  await runTool("prlimit", ["--pid", String(pid), `--core=${soft}:`], { timeoutMs: PRLIMIT_TIMEOUT_MS });
}
function fixedCorePath(cwd) {
  const pattern = readCorePattern();
  const isFixed = pattern.sort === "file" && !pattern.text.includes("%");
  return isFixed && readProc("sys/kernel/core_uses_pid").trim() === "0" ? path5.resolve(cwd, pattern.text) : void 0;
}
function shieldFromCore(cwd, safeFolder) {
  const file = fixedCorePath(cwd);
  const stats = file ? attempt(() => fs5.lstatSync(file)) : void 0;
  if (!file || !stats || stats.isDirectory()) return void 0;
  if (!safeFolder) return "exposed";
  return attempt(() => {
    const link = path5.join(fs5.mkdtempSync(path5.join(safeFolder, "shielded-")), "file");
    fs5.linkSync(file, link);
    return { file, link };
  }) ?? "exposed";
}

// src/capture/dumps/obstacles.ts
import fs6 from "node:fs";
import os3 from "node:os";
var LITTLE_DISK_BYTES = 2 * 2 ** 30;
var SET_PATTERN = "`sysctl kernel.core_pattern=core.%p`";
var RAISE_HARD_LIMIT = "Start the container with `--ulimit core=-1`, or give the runner `LimitCORE=infinity`. In scripts write `ulimit -S -c 0`, since `ulimit -c 0` lowers the hard limit too.";
function readDumpSettings() {
  return {
    linux: process.platform === "linux",
    pattern: readCorePattern(),
    hardLimit: coreLimit().hard,
    inContainer: ["/.dockerenv", "/run/.containerenv"].some((file) => fs6.existsSync(file)) || Boolean(process.env.KUBERNETES_SERVICE_HOST),
    hasCoredumpctl: Boolean(findTool("coredumpctl")),
    wsl: /microsoft/i.test(os3.release())
  };
}
function describeObstacle({ problem, fix }) {
  return `${problem} ${fix}`;
}
function hostObstacles(settings, cwd) {
  const { pattern } = settings;
  if (!settings.linux) return [{ problem: "Host cores are armed and read on Linux only.", fix: "Rely on the log." }];
  if (pattern.sort === "none")
    return [{ problem: "The kernel has no `core_pattern`.", fix: `As root on the host, run ${SET_PATTERN}.` }];
  if (pattern.sort === "handler") {
    const limitCounts = pattern.handler === "apport";
    return [...handlerObstacles(pattern, settings), ...limitCounts ? limitObstacles(settings) : []];
  }
  const fixed = fixedCorePath(cwd);
  const blocked = fixed && attempt(() => fs6.statSync(fixed).isDirectory());
  const inTheWay = {
    problem: `The folder \`${fixed}\` has the name that the kernel would give a core.`,
    fix: `Run the tests from another folder, or as root on the host run ${SET_PATTERN}.`
  };
  const folder = folderOfPattern(pattern.text, cwd);
  return [...limitObstacles(settings), ...folderObstacles(folder), ...blocked ? [inTheWay] : []];
}
function handlerObstacles({ text, handler }, settings) {
  const program = `\`${text.slice(1).trim().split(" ")[0]}\``;
  const fix = `As root on the host, run ${SET_PATTERN}.`;
  if (settings.inContainer)
    return [{ problem: `The host's \`core_pattern\` pipes cores to ${program}, outside this container.`, fix }];
  if (handler === "other") return [{ problem: `\`core_pattern\` pipes cores to ${program}, which keeps them.`, fix }];
  if (handler === "systemd-coredump" && !settings.hasCoredumpctl)
    return [{ problem: "systemd-coredump takes the cores, and `coredumpctl` is missing.", fix: "Install it." }];
  return [];
}
function limitObstacles({ hardLimit }) {
  if (hardLimit === "unlimited") return [];
  const effect = hardLimit === "0" ? "0" : `${formatBytes(Number(hardLimit))}, and a core that is cut loses its stack`;
  return [{ problem: `The hard limit on core size is ${effect}.`, fix: RAISE_HARD_LIMIT, partial: hardLimit !== "0" }];
}
function folderObstacles(folder) {
  if (!fs6.existsSync(folder)) return [{ problem: `The folder \`${folder}\` does not exist.`, fix: "Make it." }];
  if (attempt(() => fs6.accessSync(folder, fs6.constants.W_OK) ?? true) === void 0)
    return [{ problem: `This user may not write to \`${folder}\`.`, fix: "Give it write permission." }];
  const free = freeBytes(folder);
  if (free >= LITTLE_DISK_BYTES) return [];
  const fix = "Free some space, or set `GPU_TRIAGE_DUMP_ROOT` to a folder on a larger disk.";
  return [{ problem: `Only ${formatBytes(free)} is free in \`${folder}\`.`, fix, partial: true }];
}
function userSetting(env, name, effect) {
  return { problem: `\`${name}=${env[name]}\` ${effect}.`, fix: "Unset it; gpu-triage never overrides a variable." };
}
function destinationObstacles(env, name, cwd) {
  if (env[name]?.startsWith("|")) return [userSetting(env, name, "pipes dumps to a program, where they are not found")];
  return folderObstacles(folderOfPattern(env[name] ?? "", cwd));
}
function cudaObstacles(settings, env, cwd) {
  const obstacles = destinationObstacles(env, "CUDA_COREDUMP_FILE", cwd);
  const enable = "CUDA_ENABLE_COREDUMP_ON_EXCEPTION";
  if (env[enable] !== "1") obstacles.push(userSetting(env, enable, "turns CUDA dumps off"));
  if (env.CUDA_DEVICE_WAITS_ON_EXCEPTION === "1")
    obstacles.push(userSetting(env, "CUDA_DEVICE_WAITS_ON_EXCEPTION", "makes a faulting kernel wait for a debugger"));
  if (env.CUDA_COREDUMP_GENERATION_FLAGS?.includes("log_only"))
    obstacles.push(userSetting(env, "CUDA_COREDUMP_GENERATION_FLAGS", "asks for no file"));
  if (settings.wsl)
    obstacles.push({ problem: "Under WSL, CUDA dumps need GPU debugging.", fix: "Enable it in Windows first." });
  return obstacles;
}
function rocmObstacles(settings, env, cwd) {
  const obstacles = [...limitObstacles(settings), ...destinationObstacles(env, "HSA_COREDUMP_PATTERN", cwd)];
  const disable = "HSA_DISABLE_COREDUMP_ON_EXCEPTION";
  if (env[disable] === "1") obstacles.push(userSetting(env, disable, "turns ROCm dumps off"));
  if (env.HSA_TOOLS_LIB?.includes("debug-agent"))
    obstacles.push(
      userSetting(env, "HSA_TOOLS_LIB", "loads the debug agent, beside which most releases write no dump")
    );
  return obstacles;
}
var CAP_SYS_PTRACE = 1n << 19n;
function ptraceObstacles(scope = Number(readProc("sys/kernel/yama/ptrace_scope")), status = readProc("self/status")) {
  const privileged = (BigInt(`0x${/^CapEff:\s+(\w+)/m.exec(status)?.[1] ?? 0}`) & CAP_SYS_PTRACE) !== 0n;
  if (scope === 0 || privileged && scope < 3) return [];
  const fix = scope < 3 ? "Give the container `--cap-add=SYS_PTRACE`, or as root on the host run `sysctl kernel.yama.ptrace_scope=0`." : "Only a reboot with a lower setting changes that.";
  return [
    {
      problem: `\`ptrace_scope\` is ${scope}, so debuggers may not attach; a core is taken instead.`,
      fix,
      partial: true
    }
  ];
}

// src/capture/rerun/instruments.ts
import fs7 from "node:fs";
import path6 from "node:path";
var NOT_FOR_RERUNS = /COREDUMP|HSA_TOOLS_LIB|DEBUG_AGENT|_FILE$/;
function serialised({ vendor, reproduce }) {
  const env = {
    ...Object.fromEntries(Object.entries(reproduce.env).filter(([name]) => !NOT_FOR_RERUNS.test(name))),
    ...vendor !== "amd" && { CUDA_LAUNCH_BLOCKING: "1" },
    ...vendor !== "nvidia" && { AMD_SERIALIZE_KERNEL: "3", AMD_SERIALIZE_COPY: "3" }
  };
  return { setting: "serialised", env, dumps: "light" };
}
function findSanitizer(env) {
  const toolkit = env.CUDA_HOME ?? env.CUDA_PATH ?? "/usr/local/cuda";
  return findTool("compute-sanitizer") ?? findTool(path6.join(toolkit, "bin", "compute-sanitizer"));
}
function findDebugAgent(env) {
  const library = path6.join(rocmFolder(env), "lib", "librocm-debug-agent.so.2");
  return fs7.existsSync(library) ? library : void 0;
}
function checker({ kind, vendor }, env) {
  if (![...DEVICE_FAULTS, "gpu-library-error", "core-truncated"].includes(kind) || vendor === "intel") return void 0;
  const agent = vendor === "nvidia" ? void 0 : findDebugAgent(env);
  if (agent) return { setting: "debug-agent", env: { HSA_TOOLS_LIB: agent, HSA_ENABLE_DEBUG: "1" } };
  const sanitizer = vendor === "amd" ? void 0 : findSanitizer(env);
  if (!sanitizer) return void 0;
  return {
    setting: "compute-sanitizer",
    prefix: [sanitizer, "--target-processes", "all", "--error-exitcode", "1"],
    // Pooled memory hides overruns, and the driver writes no dump beside a tool.
    env: { ...withoutCudaDumps(), PYTORCH_NO_CUDA_MEMORY_CACHING: "1" }
  };
}
function withoutCudaDumps() {
  const names = Object.keys(dumpVariables("light", "", true)).filter((name) => name.startsWith("CUDA_"));
  return Object.fromEntries(names.map((name) => [name, void 0]));
}

export {
  readProc,
  linkOf,
  describeProcess,
  readStartTicks,
  isAlive,
  listPids,
  newestPid,
  environmentOf,
  openFilesOf,
  isDumpingCore,
  sendSignal,
  NVIDIA_SMI_SECONDS,
  askNvidiaSmi,
  rocmFolder,
  readAmdMachine,
  readKernelClock,
  kernelMessagesSince,
  pidInMessage,
  pciSlotIn,
  makeFolder,
  removeOurs,
  freeBytes,
  DUMP_DIR_VARIABLE,
  dumpVariables,
  armDumps,
  inheritedDumpFolder,
  readCorePattern,
  folderOfPattern,
  fitsPattern,
  coreLimit,
  RAISE_CORE_LIMIT,
  withCoreLimit,
  setCoreLimit,
  fixedCorePath,
  shieldFromCore,
  readDumpSettings,
  describeObstacle,
  hostObstacles,
  cudaObstacles,
  rocmObstacles,
  ptraceObstacles,
  serialised,
  findSanitizer,
  findDebugAgent,
  checker
};
