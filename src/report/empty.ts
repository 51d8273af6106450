import type { Report } from './report.js';

export function emptyReport(): Report {
  return { schemaVersion: 1, findings: [], cores: [], warnings: [] };
}
