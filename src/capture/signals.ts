const ENDING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
/** Slurm and others send these to ask for a checkpoint. */
const MESSAGE_SIGNALS: NodeJS.Signals[] = ['SIGUSR1', 'SIGUSR2'];

/** Catches our signals from now on, so that they reach the command and do not cost us its result. */
export class Signals {
  private readonly controller = new AbortController();
  private listener?: (signal: NodeJS.Signals) => void;
  private readonly unheard: NodeJS.Signals[] = [];
  /** Aborted, with the signal as its reason, once we have been asked to end. */
  readonly stop: AbortSignal = this.controller.signal;

  constructor() {
    const names = process.platform === 'win32' ? ['SIGINT' as const] : [...ENDING_SIGNALS, ...MESSAGE_SIGNALS];
    for (const signal of names) {
      process.on(signal, () => {
        if (asksToEnd(signal)) this.controller.abort(signal);
        if (this.listener) this.listener(signal);
        else this.unheard.push(signal);
      });
    }
  }

  /** Replaces the listener. The first one also hears what came before it. */
  listen(listener: (signal: NodeJS.Signals) => void): void {
    this.listener = listener;
    for (const signal of this.unheard.splice(0)) listener(signal);
  }
}

export function asksToEnd(signal: NodeJS.Signals): boolean {
  return ENDING_SIGNALS.includes(signal);
}
