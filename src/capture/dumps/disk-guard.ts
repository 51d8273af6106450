import fs from 'node:fs';
import { newFiles } from '../../collect/new-files.js';
import { formatBytes } from '../../render/words.js';
import { attempt } from '../../system/attempt.js';
import type { Warn } from '../../system/errors.js';
import { freeBytes } from '../folders.js';

export const DISK_BOUNDS = {
  /** Left free for the job itself. */
  reserveBytes: 1 << 30,
  /** For all dumps but the first, which is most often the cause's. */
  keptBytes: 32 * 2 ** 30,
  keptFiles: 32,
};

/** Keeps the dumps in our own folder within bounds, by dropping the newest. */
export class DiskGuard {
  /** A dropped file that is still being written goes on taking space, so it is emptied again at each check. */
  private readonly dropped: number[] = [];
  private readonly reserveBytes: number;

  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
    private readonly bounds: typeof DISK_BOUNDS = DISK_BOUNDS,
  ) {
    // A disk that was nearly full before still has room for a light dump.
    this.reserveBytes = Math.min(bounds.reserveBytes, freeBytes(folder) / 4);
  }

  /** Returns whether the disk is short of space even so. */
  check(): boolean {
    for (const descriptor of this.dropped) attempt(() => fs.ftruncateSync(descriptor));
    const dumps = [...newFiles(this.folder, 0, 1, () => {})]
      .flatMap((file) => attempt(() => describeDump(file)) ?? [])
      .sort((a, b) => a.madeAt - b.madeAt);
    const { keptFiles, keptBytes } = this.bounds;
    let total = 0;
    const kept = dumps.filter(({ file, bytes }, index) => {
      if (index > 0 && (index >= keptFiles || total + bytes > keptBytes)) {
        this.drop(file, `at most ${keptFiles} dumps and ${formatBytes(keptBytes)} are kept`);
        return false;
      }
      total += bytes;
      return true;
    });
    const missing = this.reserveBytes - freeBytes(this.folder);
    // Small dumps are not what fills the disk, and dropping them would not help.
    const culprit = missing > 0 && kept.findLast(({ bytes }) => bytes >= this.reserveBytes / 8);
    if (culprit) this.drop(culprit.file, 'the disk was nearly full. Free some space, or use `dumps: light`');
    return missing > 0;
  }

  private drop(file: string, reason: string): void {
    const removed = attempt(() => {
      const descriptor = attempt(() => fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_NOFOLLOW));
      fs.unlinkSync(file);
      if (descriptor !== undefined) {
        fs.ftruncateSync(descriptor);
        this.dropped.push(descriptor);
      }
      return true;
    });
    if (removed) this.warn(`Dropped the dump \`${file}\`: ${reason}.`);
  }
}

function describeDump(file: string): { file: string; bytes: number; madeAt: number } {
  const { blocks, birthtimeMs, mtimeMs } = fs.lstatSync(file);
  // Cores are sparse, so their length says little.
  return { file, bytes: blocks * 512, madeAt: birthtimeMs || mtimeMs };
}
