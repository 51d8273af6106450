"use strict";
// src/knowledge/own-output.ts
const OWN_OUTPUT = {
	begins: "gpu-triage: diagnosis begins",
	ends: "gpu-triage: diagnosis ends"
};
Object.defineProperty(exports, "OWN_OUTPUT", {
	enumerable: true,
	get: function() {
		return OWN_OUTPUT;
	}
});
