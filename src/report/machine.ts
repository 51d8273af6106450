import * as z from 'zod/mini';

const text = z.optional(z.string());

export const machineSchema = z.object({
  gpus: z.array(z.object({ name: z.string(), uuid: text, pciAddress: text, ecc: text })),
  driver: text,
  /** Such as "CUDA 13.0" or "ROCm 6.4.1". */
  runtime: text,
  /** Processes outside this job that hold a GPU. */
  otherProcesses: z.optional(z.array(z.object({ pid: z.int(), name: z.string(), memory: text }))),
  /** This job's Xid, amdgpu and OOM-killer lines. */
  kernelLog: z.optional(z.array(z.string())),
});

export type Machine = z.infer<typeof machineSchema>;
