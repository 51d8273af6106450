import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);

// src/report/empty.ts
function emptyReport() {
  return { schemaVersion: 1, findings: [], cores: [], warnings: [] };
}

export {
  emptyReport
};
