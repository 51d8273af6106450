"use strict";
const require_kinds = require("./shared-knowledge-kinds.js");
const require_zip = require("./shared-system-files-zip.js");
// src/diagnose/same-crash.ts
const hasKind = (crash) => crash.kind !== void 0;
function sameCrash(a, b) {
	if (a.signature !== b.signature && inDifferentKernels(a, b)) return "different";
	const shared = sharedSignatures(a, b);
	const isFirm = (signature) => ![a, b].some(({ looseAliases }) => looseAliases?.includes(signature));
	const isSettled = shared.length > 0 && (shared.some(isFirm) || storesKernelOf(a, b) || storesKernelOf(b, a));
	if (a.identity === "code" && b.identity === "code" && isSettled) return "same";
	if (shared.length > 0) return "possibly";
	if (!hasKind(a) || !hasKind(b)) return shareTest(a, b) && !(a.kernel && b.kernel) ? "possibly" : "different";
	if (inDifferentTests(a, b)) return "different";
	return couldBeViewOf(a, b) || couldBeViewOf(b, a) ? "possibly" : "different";
}
const shareSignature = (a, b) => sharedSignatures(a, b).length > 0;
function shareTest(a, b) {
	const knowsTestOf = (one, { testSignature, identity, signature }) => {
		const ofTest = identity === "test" ? signature : testSignature;
		return ofTest !== void 0 && [
			one.signature,
			one.testSignature,
			...one.aliases
		].includes(ofTest);
	};
	return knowsTestOf(a, b) || knowsTestOf(b, a);
}
const versionOf = (signature) => Number.parseInt(signature.slice(1), 10);
function ownSignatures({ signature, aliases }) {
	const byVersion = new Map();
	for (const one of [signature, ...aliases]) if (!byVersion.has(versionOf(one))) byVersion.set(versionOf(one), one);
	return [...byVersion.values()];
}
function sharedSignatures(a, b) {
	const version = Math.min(versionOf(a.signature), versionOf(b.signature));
	const knownTo = (other, one) => ownSignatures(one).filter((own) => versionOf(own) === version && (own === other.signature || other.aliases.includes(own)));
	return [...knownTo(a, b), ...knownTo(b, a)];
}
function inDifferentKernels({ kernel: a }, { kernel: b }) {
	return Boolean(a && b && require_zip.areDifferentKernels(require_zip.readKernel(a), require_zip.readKernel(b)));
}
function storesKernelOf(stored, { kind, signature }) {
	return Boolean(kind && stored.kernel && require_zip.signatureOfKernel(kind, require_zip.readKernel(stored.kernel)) === signature);
}
function inDifferentTests({ test: a }, { test: b }) {
	if (a === void 0 || b === void 0) return false;
	return require_kinds.testIdentity(a) !== require_kinds.testIdentity(b) && !require_kinds.isShortFor(a, b) && !require_kinds.isShortFor(b, a);
}
function couldBeViewOf(poorer, richer) {
	const [seen, actual] = [require_kinds.familyOf(poorer), require_kinds.familyOf(richer)];
	const isOnDevice = actual === "device" || actual === "sanitizer";
	if (seen === "device" && isOnDevice) {
		const inOtherPlaces = [poorer, richer].every(({ identity, kernel }) => identity === "code" && !kernel);
		return poorer.kind !== richer.kind || !inOtherPlaces;
	}
	if ((poorer.error ? poorer.error === "abort" : poorer.kind === "host-crash" && poorer.identity !== "code") && (isOnDevice || actual === "hang")) return true;
	if (seen === actual && require_kinds.isOnHost(poorer)) return poorer.identity !== "code" || poorer.test !== void 0 && richer.test !== void 0;
	if (poorer.kind === richer.kind) return poorer.identity !== "code";
	if (actual === "hardware") return seen !== "host" && poorer.kind !== "host-out-of-memory";
	if (seen === "library" || seen === "dump") return isOnDevice;
	if (seen === "hang") return richer.kind === "gpu-hang";
	return false;
}
Object.defineProperty(exports, "ownSignatures", {
	enumerable: true,
	get: function() {
		return ownSignatures;
	}
});
Object.defineProperty(exports, "sameCrash", {
	enumerable: true,
	get: function() {
		return sameCrash;
	}
});
Object.defineProperty(exports, "shareSignature", {
	enumerable: true,
	get: function() {
		return shareSignature;
	}
});
Object.defineProperty(exports, "shareTest", {
	enumerable: true,
	get: function() {
		return shareTest;
	}
});
Object.defineProperty(exports, "versionOf", {
	enumerable: true,
	get: function() {
		return versionOf;
	}
});
