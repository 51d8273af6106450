import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);

// src/knowledge/own-output.ts
var OWN_OUTPUT = {
  begins: "gpu-triage: diagnosis begins",
  ends: "gpu-triage: diagnosis ends"
};

export {
  OWN_OUTPUT
};
