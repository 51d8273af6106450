"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_os = require("node:os");
const require_identify = require("./shared-readers-flight-identify.js");
node_os = require_rolldown_runtime.__toESM(node_os, 1);
// src/capture/machine/kernel-log.ts
const DMESG_TIMEOUT_MS = 3e3;
const SECONDS_SINCE_BOOT = /^\[ *(\d+\.\d+)\]/;
const RELEVANT = /NVRM: |amdgpu|\bkfd\b|oom-kill|[Oo]ut of memory: Kill/;
async function readLines() {
	if (process.platform !== "linux") return [];
	const { stdout } = await require_identify.runTool("dmesg", [], {
		timeoutMs: DMESG_TIMEOUT_MS,
		maxOutputBytes: 64 << 20
	});
	return stdout.split("\n");
}
const clockOf = (line) => Number(SECONDS_SINCE_BOOT.exec(line)?.[1]);
async function readKernelClock() {
	const newest = (await readLines()).findLast((line) => SECONDS_SINCE_BOOT.test(line));
	return newest === void 0 ? void 0 : clockOf(newest);
}
async function kernelMessagesSince({ since, kernelClock }) {
	const start = kernelClock ?? node_os.default.uptime() - (Date.now() - since) / 1e3;
	return (await readLines()).filter((line) => clockOf(line) > start && RELEVANT.test(line));
}
function pidInMessage(message) {
	const digits = /\b(?:pid[= :]|Killed process )'?(\d+)/.exec(message)?.[1];
	return Number(digits) || void 0;
}
function pciSlotIn(text) {
	return /[\da-f]{4}:([\da-f]{2}:[\da-f]{2})/.exec(text.toLowerCase())?.[1];
}
Object.defineProperty(exports, "kernelMessagesSince", {
	enumerable: true,
	get: function() {
		return kernelMessagesSince;
	}
});
Object.defineProperty(exports, "pciSlotIn", {
	enumerable: true,
	get: function() {
		return pciSlotIn;
	}
});
Object.defineProperty(exports, "pidInMessage", {
	enumerable: true,
	get: function() {
		return pidInMessage;
	}
});
Object.defineProperty(exports, "readKernelClock", {
	enumerable: true,
	get: function() {
		return readKernelClock;
	}
});
