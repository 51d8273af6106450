import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  attempt
} from "./shared-system-attempt.js";

// src/system/proc.ts
import fs from "node:fs";
function readProc(path) {
  return attempt(() => fs.readFileSync(`/proc/${path}`, "utf8")) ?? "";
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
  sendSignal
};
