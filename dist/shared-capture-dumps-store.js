"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_identify = require("./shared-readers-cores-identify.js");
const require_identify$1 = require("./shared-readers-flight-identify.js");
const require_errors = require("./shared-system-errors.js");
const require_obstacles = require("./shared-capture-dumps-obstacles.js");
const require_arm = require("./shared-capture-dumps-arm.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/capture/dumps/store.ts
function prepareForCores(store, cwd, safeFolder, warn) {
	const shielded = require_obstacles.shieldFromCore(cwd, safeFolder);
	store.exposed = shielded === "exposed";
	store.raisedLimit = !store.exposed && require_obstacles.coreLimit().soft === "0";
	if (shielded !== "exposed") store.shielded = shielded;
	else warn(`Host and ROCm cores are off, since the kernel would replace \`${require_obstacles.fixedCorePath(cwd)}\` with one. Move it.`);
}
function newCoreFolder(store) {
	const folder = require_arm.makeFolder(store.armed?.home ?? store.parent);
	if (folder) store.owned.push(folder);
	return folder;
}
function takeCore(store, file) {
	const folder = newCoreFolder(store);
	const target = folder && node_path.default.join(folder, node_path.default.basename(file));
	const { shielded } = store;
	const replaced = shielded?.file === file;
	const moved = target && (require_errors.attempt(() => move(file, target)) ?? (replaced && require_errors.attempt(() => copyAway(file, target))));
	if (!moved) {
		store.owned.push(file);
		return file;
	}
	if (replaced) require_errors.attempt(() => node_fs.default.linkSync(shielded.link, file));
	return moved;
}
function move(file, target) {
	node_fs.default.renameSync(file, target);
	return target;
}
function copyAway(file, target) {
	node_fs.default.copyFileSync(file, target);
	node_fs.default.unlinkSync(file);
	return target;
}
function gatherCores(store, cores, job) {
	const pattern = require_obstacles.readCorePattern();
	const taken = new Set();
	const weCaused = (core) => {
		if (core.path === store.shielded?.file) return true;
		if (!store.armed || core.path.startsWith(store.armed.home)) return false;
		const stats = require_errors.attempt(() => node_fs.default.lstatSync(core.path));
		const untouched = stats && stats.ctimeMs - stats.mtimeMs < 1 && !taken.has(`${core.format} ${core.pid}`);
		if (!store.raisedLimit || !untouched) return false;
		if (core.format === "host") return core.mark === "GPU_TRIAGE_DUMP_DIR" && pattern.sort === "file" && require_obstacles.fitsPattern(core.path, pattern.text);
		return core.format === "amdgpu" && node_path.default.basename(core.path) === `gpucore.${core.pid}` && job.ownsPid(core.pid ?? 0);
	};
	return cores.map((core) => {
		if (!weCaused(core)) return core;
		taken.add(`${core.format} ${core.pid}`);
		return {
			...core,
			path: takeCore(store, core.path)
		};
	});
}
async function coreOverShieldedFile({ shielded }) {
	return shielded && require_errors.attempt(() => node_fs.default.lstatSync(shielded.file).ino !== node_fs.default.lstatSync(shielded.link).ino) && await require_identify.identifyCore(shielded.file).catch(() => false) ? shielded.file : void 0;
}
const isDump = async (file) => require_identify$1.isFlightDumpFile(file) || Boolean(await require_identify.identifyCore(file).catch(() => false));
async function removeDumps(store, keep) {
	const replacement = await coreOverShieldedFile(store);
	const moved = replacement && takeCore(store, replacement);
	const spared = replacement && keep(replacement) ? moved : void 0;
	async function prune(file) {
		const stats = require_errors.attempt(() => node_fs.default.lstatSync(file));
		if (stats?.isDirectory()) {
			for (const name of require_errors.attempt(() => node_fs.default.readdirSync(file)) ?? []) await prune(node_path.default.join(file, name));
			require_errors.attempt(() => node_fs.default.rmdirSync(file));
		} else if (stats?.isFIFO()) require_arm.removeOurs(file);
		else if (stats?.isFile() && file !== spared && !keep(file) && await isDump(file)) require_arm.removeOurs(file);
	}
	require_arm.removeOurs(store.armed?.envFile);
	for (const owned of [...store.owned, store.armed?.home]) if (owned) await prune(owned);
}
Object.defineProperty(exports, "gatherCores", {
	enumerable: true,
	get: function() {
		return gatherCores;
	}
});
Object.defineProperty(exports, "newCoreFolder", {
	enumerable: true,
	get: function() {
		return newCoreFolder;
	}
});
Object.defineProperty(exports, "prepareForCores", {
	enumerable: true,
	get: function() {
		return prepareForCores;
	}
});
Object.defineProperty(exports, "removeDumps", {
	enumerable: true,
	get: function() {
		return removeDumps;
	}
});
Object.defineProperty(exports, "takeCore", {
	enumerable: true,
	get: function() {
		return takeCore;
	}
});
