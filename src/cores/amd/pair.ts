import { dirname } from 'node:path';
import type { Core } from '../reading.js';

/** The host core of the same process. roccoremerge would merge any two files, so a doubtful pair is no pair. */
export function hostCoreOf(gpuCore: Core, cores: Core[]): Core | undefined {
  const hosts = cores.filter(({ format }) => format === 'host');
  const isBeside = ({ name }: Core): boolean => dirname(name) === dirname(gpuCore.name);
  const stem = ({ name }: Core): string => name.replace(/(\.gpu)?(\.gz)?$/, '');
  const samePid = hosts.filter(({ pid }) => pid !== undefined && pid === gpuCore.pid);
  const isOnlyGpuCore = cores.filter((core) => core.format === 'amdgpu' && isBeside(core)).length === 1;
  const choices = [
    hosts.filter((host) => stem(host) === stem(gpuCore)),
    samePid,
    samePid.filter(isBeside),
    gpuCore.pid === undefined && isOnlyGpuCore ? hosts.filter(isBeside) : [],
  ];
  return choices.find((matches) => matches.length === 1)?.[0];
}
