import type { Condition } from './conditions.js';

/** One thing to do next. */
export interface Step {
  when: Condition[];
  text: string;
  /** This is the answer, so the more general steps after it would only distract. */
  settles: boolean;
}

export const step = (when: Condition[], text: string): Step => ({ when, text, settles: false });
export const cure = (when: Condition[], text: string): Step => ({ when, text, settles: true });
