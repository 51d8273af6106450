"use strict";
let node_util = require("node:util");
// src/system/errors.ts
var UsageError = class extends Error {};
function messageOf(error) {
	return String(error?.message ?? error);
}
function codeOf(error) {
	return error?.code;
}
function describeFailure(error) {
	const { errno, syscall } = error ?? {};
	return syscall && errno && (0, node_util.getSystemErrorMap)().get(errno)?.[1] || messageOf(error);
}
function attempt(call) {
	try {
		return call();
	} catch {
		return;
	}
}
Object.defineProperty(exports, "UsageError", {
	enumerable: true,
	get: function() {
		return UsageError;
	}
});
Object.defineProperty(exports, "attempt", {
	enumerable: true,
	get: function() {
		return attempt;
	}
});
Object.defineProperty(exports, "codeOf", {
	enumerable: true,
	get: function() {
		return codeOf;
	}
});
Object.defineProperty(exports, "describeFailure", {
	enumerable: true,
	get: function() {
		return describeFailure;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
