import * as z from 'zod/mini';

export const rerunSchema = z.object({
  verdict: z.enum([
    'reproducible',
    'intermittent',
    'needs-earlier-tests',
    'vanishes-under-debugging',
    'not-reproduced',
  ]),
  /** The verdict and its counts, as sentences. */
  summary: z.optional(z.string()),
  rounds: z.optional(z.array(z.object({ setting: z.string(), runs: z.int(), crashes: z.int() }))),
});

export type Rerun = z.infer<typeof rerunSchema>;
