import { basename } from 'node:path';
import type { CoreFile } from '../report/core-file.js';

const plainName = (path: string): string => basename(path).replace(/\.gz$/, '');

/** The format that a file's name promises, for a file too short or too damaged to tell. */
export function formatByName(path: string): CoreFile['format'] | undefined {
  const name = plainName(path);
  if (/\.nvcudmp$|^cuda_coredump_.*\.\d+$/.test(name)) return 'cuda';
  if (/^gpucore\.(.*\.)?\d+$|core.*\.gpu$/.test(name)) return 'amdgpu';
  return /^core(\.\d+)?$/.test(name) ? 'host' : undefined;
}

const PID_IN_NAME = [
  // The CUDA driver's default, core_TIME_HOST_PID.nvcudmp.
  /^core_\d{10}_.*_(\d{1,7})\.nvcudmp$/,
  // Our own name for AMD cores, gpucore.PID.HOST.TIME.
  /^gpucore\.(\d{1,7})\./,
  // Patterns that end in %p.%t.
  /[._-](\d{1,7})[._-]\d{10}(?:\.nvcudmp|\.gpu)?$/,
  // gpucore.PID, core.PID.gpu and the like.
  /core\.(\d{1,7})(?:\.nvcudmp|\.gpu)?$/,
  /\.(\d{1,7})\.gpu$/,
];

/** GPU cores do not record their process, but their usual names do. */
export function pidByName(path: string): number | undefined {
  const name = plainName(path);
  const digits = PID_IN_NAME.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
  return digits ? Number(digits) : undefined;
}
