import * as z from 'zod/mini';
import { coreFileSchema } from './core-file.js';
import { findingSchema } from './finding.js';
import { machineSchema } from './machine.js';

const text = z.optional(z.string());

export const jobSchema = z.object({
  workflow: z.string(),
  /** What this entry is called: the `name` input, or the job with its matrix leg. */
  name: z.string(),
  runId: z.int(),
  attempt: z.int(),
  sha: z.string(),
  url: z.string(),
  /** What started the run, such as `pull_request`. */
  event: text,
  /** How the step ended; for a report made from a job's log, how the job did. */
  outcome: z.optional(z.enum(['passed', 'failed', 'cancelled'])),
  /** The job's id and name in GitHub's API, where they could be learned. */
  id: z.optional(z.int()),
  jobName: text,
  /** A digest of the step's place in the workflow. A report made from a job's log has none. */
  step: text,
  /** A digest of what the step runs or reads, which tells apart steps that have the same place. */
  script: text,
  runner: text,
  runnerLabels: z.optional(z.array(z.string())),
  matrix: z.optional(z.record(z.string(), z.string())),
  /** The artifact with the cores and whole logs. */
  artifactUrl: text,
  /** The path in the repository of each faulting file that was found there. */
  sourcePaths: z.optional(z.record(z.string(), z.string())),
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
export type JobReport = Report & { job: Job };
