import { formatBytes } from '../render/words.js';

const LARGE_INPUT_BYTES = 100 * 2 ** 20;
const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

export interface Progress {
  show(bytesRead: number, bytesInAll: number): void;
  clear(): void;
}

/** One line that rewrites itself, shown only on a terminal and only for a large input. */
export function progressOn(terminal: { isTTY?: boolean; write(text: string): unknown }): Progress {
  let drawnAt: number | undefined;
  return {
    show(bytesRead, bytesInAll): void {
      if (!terminal.isTTY || Math.max(bytesRead, bytesInAll) < LARGE_INPUT_BYTES) return;
      if (drawnAt !== undefined && Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      const whole = bytesInAll >= bytesRead ? ` of ${formatBytes(bytesInAll)}` : '';
      terminal.write(`${ERASE_LINE}Read ${formatBytes(bytesRead)}${whole}`);
    },
    clear(): void {
      if (drawnAt !== undefined) terminal.write(ERASE_LINE);
    },
  };
}
