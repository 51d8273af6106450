import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  writeRedacted
} from "./shared-redact-file.js";
import {
  Capture,
  SURELY_HUNG_SECONDS,
  Signals,
  inheritedDescriptors,
  readerHasLeft,
  supervise
} from "./shared-capture-capture.js";
import "./shared-capture-machine-kernel-log.js";
import "./shared-capture-dumps-obstacles.js";
import "./shared-capture-cores-find.js";
import "./shared-capture-dumps-store.js";
import "./shared-capture-cores-core-pattern.js";
import "./shared-readers-cores-identify.js";
import {
  asOwnOutput,
  renderMarkdown,
  renderTerminal
} from "./shared-render-baseline.js";
import {
  createRedactor,
  loadDefaultRules,
  loadRules
} from "./shared-redact-escapes.js";
import "./shared-render-facts.js";
import "./shared-capture-dumps-arm.js";
import {
  freeBytes,
  makeFolder,
  removeOurs
} from "./shared-capture-folders.js";
import "./shared-capture-dumps-flight-recorder.js";
import "./shared-knowledge-changes.js";
import "./shared-model-empty-report.js";
import "./shared-readers-cores-cuda-dump.js";
import "./shared-system-files-formats.js";
import {
  inert,
  inertJson
} from "./shared-render-inert.js";
import "./shared-rules-rules.js";
import "./shared-readers-cores-host-notes.js";
import "./shared-system-values.js";
import "./shared-readers-cores-elf-bytes.js";
import {
  join
} from "./shared-shlex-shlex.js";
import "./shared-readers-cores-debuggers-debuggers.js";
import {
  findTool
} from "./shared-system-proc.js";
import "./shared-readers-cores-scratch.js";
import "./shared-knowledge-signals.js";
import "./shared-knowledge-own-output.js";
import "./shared-redact-shaped-secrets.js";
import "./shared-system-trigger-finder.js";
import "./shared-system-files-chunks.js";
import "./shared-system-remembering.js";
import "./shared-system-words.js";
import {
  attempt,
  describeFailure,
  messageOf
} from "./shared-system-errors.js";
import "./shared-runtime.js";

// src/cli/run.ts
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
async function runCommand(argv, options) {
  const command = { argv, cwd: process.cwd(), env: process.env, descriptors: inheritedDescriptors() };
  const redactor = createRedactor(process.env);
  const say = (line) => void process.stderr.write(`gpu-triage: ${inert(redactor.redact(line))}
`);
  process.stderr.on("error", () => {
  });
  let isOutputLost = false;
  process.stdout.on("error", (error) => {
    isOutputLost ||= !readerHasLeft(error);
  });
  const rules = await (options.rules === void 0 ? loadDefaultRules(say) : loadRules(options.rules));
  const signals = new Signals();
  const out = options.out === void 0 ? void 0 : prepareOut(options.out, say);
  const { dumps, hangTimeout: hangTimeoutSeconds } = options;
  const capture = await Capture.prepare({
    command,
    script: join(argv),
    dumps,
    hangTimeoutSeconds,
    dumpParent: out,
    say
  });
  let cancelKillOnExit;
  const ending = supervise(capture, {
    signals,
    stop: signals.stop,
    mayBeHung: (silentSeconds) => silentSeconds >= SURELY_HUNG_SECONDS,
    onRecord: () => {
      if (capture.record.root?.leadsSession) cancelKillOnExit ??= killOnExit(capture.record.root.pid);
    }
  });
  const triage = import("./lazy-triage-run.js");
  const [{ exitCode }] = await Promise.all([ending, triage.catch(() => {
  })]);
  cancelKillOnExit?.();
  if (capture.record.silence && exitCode !== 0) capture.record.hung = true;
  const giveUp = () => {
    removeOurs(capture.record.folder);
    process.exit(exitCode);
  };
  signals.stopAgain.addEventListener("abort", giveUp);
  try {
    const inputs = { rules, redactor, executables: options.executable };
    const inShell = (script) => ({ ...command, argv: [findTool("bash") ?? "sh", "-c", script] });
    const reruns = { budgetSeconds: options.rerunBudget, stop: signals.stop, inShell };
    const { triageRun } = await triage;
    await tell((await triageRun(capture, inputs, { reruns })).report, capture, out, redactor);
  } catch (error) {
    say(`Could not write all of the report: ${messageOf(error)}.`);
  }
  await capture.cleanUp(() => true).catch((error) => say(messageOf(error)));
  return exitCode || Number(isOutputLost);
}
function prepareOut(folder, say) {
  try {
    return claimOutFolder(path.resolve(folder));
  } catch (error) {
    say(`Cannot use \`${folder}\` for the report: ${describeFailure(error)}.`);
    return void 0;
  }
}
async function tell(report, capture, out, redactor) {
  const { say } = capture.request;
  const sawCrash = report.findings.length + report.recovered.length > 0;
  if (sawCrash || report.outcome === "unrecognised-failure") printDiagnosis(report);
  else for (const warning of report.warnings) say(warning);
  const folder = out ?? (sawCrash ? makeFolder() : void 0);
  if (!folder) return;
  if (sawCrash || !capture.passed) say(`The report and the log are in ${folder}`);
  await writeOutFolder(folder, report, capture.log, redactor);
}
function printDiagnosis(report) {
  const { stderr } = process;
  const print = () => void stderr.write(renderTerminal(report, { colour: stderr.hasColors?.() ?? false }));
  stderr.write("\n");
  if (stderr.isTTY) print();
  else asOwnOutput(stderr, print);
}
function killOnExit(group) {
  const script = 'read -r cancelled || kill -s KILL -- "-$0"';
  const killer = spawn("/bin/sh", ["-c", script, String(group)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true
  });
  killer.on("error", () => {
  }).stdin?.on("error", () => {
  });
  return () => killer.stdin?.end("\n");
}
var FILES = { json: "report.json", markdown: "report.md", log: "gpu-triage.log" };
function claimOutFolder(folder) {
  fs.mkdirSync(folder, { recursive: true });
  const existing = Object.values(FILES).flatMap((name) => attempt(() => fs.lstatSync(path.join(folder, name))) ?? []);
  const isOurs = () => {
    const { schemaVersion, findings } = JSON.parse(fs.readFileSync(path.join(folder, FILES.json), "utf8"));
    return schemaVersion === 1 && Array.isArray(findings);
  };
  const free = existing.length === 0 || existing.every((stats) => stats.isFile()) && attempt(isOurs);
  return free ? folder : fs.mkdtempSync(path.join(folder, "gpu-triage-"));
}
async function writeOutFolder(folder, report, log, redactor) {
  fs.writeFileSync(path.join(folder, FILES.json), `${inertJson(report)}
`);
  fs.writeFileSync(path.join(folder, FILES.markdown), renderMarkdown(report));
  const file = path.join(folder, FILES.log);
  removeOurs(file);
  if (log.storedBytes() > freeBytes(folder) / 2) throw new Error("the log would take over half of the free disk");
  await writeRedacted(log.drain(), file, redactor);
}
export {
  runCommand
};
