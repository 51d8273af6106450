/** The lines between which the action prints its diagnosis, so that a job's log can be read without diagnosing that text again. */
export const OWN_OUTPUT = {
  begins: 'gpu-triage: diagnosis begins',
  ends: 'gpu-triage: diagnosis ends',
} as const;
