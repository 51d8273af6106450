import type { Report } from '../report/report.js';

/** What a mode that works inside the GPU job has found. */
export interface Outcome {
  /** Of the command, or for `collect` and `arm` of the job. Only `passed` resolves an earlier crash. */
  status: 'passed' | 'failed' | 'cancelled';
  /** Left out where nothing was analysed: after a pass, or with nothing to read. */
  report?: Report;
  /** The files that `logs` names, which are uploaded whole. Never the captured output. */
  logs: string[];
  exitCode?: number;
}

export interface Delivery {
  /** Cores that `upload-cores` asks for, but that did not get there. They are the only copy. */
  coresNotUploaded: string[];
}
