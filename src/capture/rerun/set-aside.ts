import fs from 'node:fs';
import path from 'node:path';

/** A rerun may write the user's log files again, and it is the first run's that they want. Returns the undo. */
export function setAside(logs: string[], folder: string | undefined): () => void {
  if (logs.length > 0 && !folder) throw new Error('there is no room to set the logs aside');
  const copies = logs.map((log, index) => {
    const copy = path.join(folder ?? '', `log-${index}`);
    fs.copyFileSync(log, copy, fs.constants.COPYFILE_FICLONE);
    return { log, copy, changedAt: fs.statSync(log).mtimeMs };
  });
  return () => {
    for (const { log, copy, changedAt } of copies) {
      if (fs.statSync(log, { throwIfNoEntry: false })?.mtimeMs === changedAt) continue;
      fs.mkdirSync(path.dirname(log), { recursive: true });
      fs.copyFileSync(copy, log);
    }
  };
}
