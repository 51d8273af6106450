import { ADDRESS, type ErrorPattern, regex } from './pattern.js';

const vendor = 'intel';

export const INTEL_ERRORS: ErrorPattern[] = [
  {
    vendor,
    kind: 'gpu-memory-fault',
    what: 'GPU page fault',
    triggers: ['Segmentation fault from GPU', 'Unexpected page fault from GPU'],
    match: regex`fault from GPU(?: at ${ADDRESS})?`,
  },
  {
    triggers: ['ERROR: DeviceSanitizer: '],
    match: /ERROR: DeviceSanitizer: (?<error>[\w-]+)/,
    lookUp: ({ error = '' }) => ({
      vendor,
      kind: /access|free/.test(error) ? 'gpu-memory-fault' : 'gpu-sanitizer',
      what: `Sanitizer report of \`${error}\``,
      role: 'report',
    }),
    stack: 'device',
    details: [{ match: /at kernel <(?:typeinfo name for )?(?<kernel>.+)> LID/, after: 2 }],
  },
  { vendor, kind: 'gpu-out-of-memory', what: 'Out of GPU memory', triggers: ['XPU out of memory'] },
  { kind: 'gpu-environment', what: 'No GPU found', triggers: ['No device of requested type'] },
  { vendor, kind: 'host-crash', what: 'Abort', signal: 'SIGABRT', role: 'symptom', triggers: ['Abort was called at'] },
];
