"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
const require_errors = require("./shared-system-errors.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/system/proc.ts
function readProc(path) {
	return require_errors.attempt(() => node_fs.default.readFileSync(`/proc/${path}`, "utf8")) ?? "";
}
function linkOf(pid, name) {
	return require_errors.attempt(() => node_fs.default.readlinkSync(`/proc/${pid}/${name}`));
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
	return {
		pid,
		parent: field(4),
		group: field(5),
		session: field(6),
		name,
		startTicks: field(22),
		ended,
		waitStatus: field(52)
	};
}
function describeProcess(pid) {
	const stat = readStat(pid);
	return stat?.ended ? void 0 : stat;
}
function readStartTicks(pid) {
	return readStat(pid)?.startTicks ?? 0;
}
function fatalSignalOf(pid) {
	return (readStat(pid)?.waitStatus ?? 0) & 127;
}
function isAlive({ pid, startTicks }) {
	return describeProcess(pid)?.startTicks === startTicks;
}
function listPids() {
	return (require_errors.attempt(() => node_fs.default.readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
}
function newestPid() {
	return Number(readProc("loadavg").split(" ")[4] ?? 0);
}
function environmentOf(pid) {
	return variablesIn(readProc(`${pid}/environ`).split("\0"));
}
function variablesIn(settings) {
	return Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s)));
}
function argumentsOf(pid) {
	return readProc(`${pid}/cmdline`).replace(/\0+$/, "").split("\0");
}
function openFilesOf(pid) {
	return (require_errors.attempt(() => node_fs.default.readdirSync(`/proc/${pid}/fd`)) ?? []).flatMap((name) => {
		const file = linkOf(pid, `fd/${name}`);
		const mode = require_errors.attempt(() => node_fs.default.lstatSync(`/proc/${pid}/fd/${name}`).mode) ?? 0;
		return file ? {
			descriptor: Number(name),
			file,
			writable: (mode & node_fs.default.constants.S_IWUSR) !== 0
		} : [];
	});
}
function isDumpingCore(pid) {
	return /^CoreDumping:\s+1/m.test(readProc(`${pid}/status`));
}
function sendSignal(pidOrNegatedGroup, signal) {
	return require_errors.attempt(() => process.kill(pidOrNegatedGroup, signal)) ?? false;
}
Object.defineProperty(exports, "argumentsOf", {
	enumerable: true,
	get: function() {
		return argumentsOf;
	}
});
Object.defineProperty(exports, "describeProcess", {
	enumerable: true,
	get: function() {
		return describeProcess;
	}
});
Object.defineProperty(exports, "environmentOf", {
	enumerable: true,
	get: function() {
		return environmentOf;
	}
});
Object.defineProperty(exports, "fatalSignalOf", {
	enumerable: true,
	get: function() {
		return fatalSignalOf;
	}
});
Object.defineProperty(exports, "isAlive", {
	enumerable: true,
	get: function() {
		return isAlive;
	}
});
Object.defineProperty(exports, "isDumpingCore", {
	enumerable: true,
	get: function() {
		return isDumpingCore;
	}
});
Object.defineProperty(exports, "linkOf", {
	enumerable: true,
	get: function() {
		return linkOf;
	}
});
Object.defineProperty(exports, "listPids", {
	enumerable: true,
	get: function() {
		return listPids;
	}
});
Object.defineProperty(exports, "newestPid", {
	enumerable: true,
	get: function() {
		return newestPid;
	}
});
Object.defineProperty(exports, "openFilesOf", {
	enumerable: true,
	get: function() {
		return openFilesOf;
	}
});
Object.defineProperty(exports, "readProc", {
	enumerable: true,
	get: function() {
		return readProc;
	}
});
Object.defineProperty(exports, "readStartTicks", {
	enumerable: true,
	get: function() {
		return readStartTicks;
	}
});
Object.defineProperty(exports, "sendSignal", {
	enumerable: true,
	get: function() {
		return sendSignal;
	}
});
Object.defineProperty(exports, "variablesIn", {
	enumerable: true,
	get: function() {
		return variablesIn;
	}
});
