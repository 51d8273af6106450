import * as z from 'zod/mini';
import { coreFileSchema } from './core-file.js';
import { findingSchema } from './finding.js';
import { machineSchema } from './machine.js';

const text = z.optional(z.string());

const jobSchema = z.object({
  workflow: z.string(),
  name: z.string(),
  runId: z.int(),
  attempt: z.int(),
  sha: z.string(),
  url: z.string(),
  /** The job's id in GitHub's API. */
  id: z.optional(z.int()),
  runner: text,
  matrix: z.optional(z.record(z.string(), z.string())),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  /** Independent root causes, the one to fix first at [0]; empty if nothing crashed. */
  findings: z.array(findingSchema),
  cores: z.array(coreFileSchema),
  job: z.optional(jobSchema),
  machine: z.optional(machineSchema),
  /** Files that were not uploaded. */
  leftOut: z.optional(z.array(z.object({ path: z.string(), reason: z.string() }))),
  /** What could not be read or done, and why. */
  warnings: z.array(z.string()),
});

export type Report = z.infer<typeof reportSchema>;
export type Job = z.infer<typeof jobSchema>;
