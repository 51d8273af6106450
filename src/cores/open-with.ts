import { join as shellText } from 'shlex';
import type { Core } from './reading.js';

const MERGED = 'merged.core';

/** The shell command that opens a core by hand. For an AMD GPU core, `host` is its host core, if there is one. */
export function openCommand(
  core: Core,
  { executable = 'EXECUTABLE', host, merged }: { executable?: string; host?: Core; merged?: boolean },
): string {
  const steps: string[][] = [];
  const plain = ({ name, compressed }: Core): string => {
    // A leading - would be an option, and a leading @ a file of options.
    const path = /^[-@]/.test(name) ? `./${name}` : name;
    if (!compressed) return path;
    if (!path.endsWith('.gz')) steps.push(['cp', path, `${path}.unpacked.gz`]);
    const packed = path.endsWith('.gz') ? path : `${path}.unpacked.gz`;
    steps.push(['gunzip', '-k', packed]);
    return packed.slice(0, -'.gz'.length);
  };
  const path = plain(core);
  if (core.format === 'cuda') steps.push(['cuda-gdb', '-ex', `target cudacore ${path}`]);
  else if (core.format === 'host') steps.push([merged ? 'rocgdb' : 'gdb', executable, path]);
  else steps.push(['roccoremerge', MERGED, host ? plain(host) : 'HOST_CORE', path], ['rocgdb', executable, MERGED]);
  return steps.map((step) => shellText(step)).join(' && ');
}
