import * as z from 'zod/mini';

export const coreFileSchema = z.object({
  path: z.string(),
  format: z.enum(['cuda', 'amdgpu', 'host']),
  status: z.enum(['complete', 'truncated', 'unreadable']),
  bytes: z.optional(z.int()),
  /** Sentences for people: what it holds, how much was written, or why it cannot be read. */
  notes: z.optional(z.array(z.string())),
  /** The shell command that opens it by hand. */
  openWith: z.optional(z.string()),
});

export type CoreFile = z.infer<typeof coreFileSchema>;
