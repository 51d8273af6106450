export interface Signal {
  name: string;
  /** On Linux. */
  number: number;
  /** What shells and `strsignal` call it; the first is our own word. */
  words: string[];
}

/** The signals that mean a crash. */
const SIGNALS: Signal[] = [
  {
    name: 'SIGSEGV',
    number: 11,
    words: ['Segmentation fault', 'SegFault', 'Segmentation violation', 'access violation', 'ACCESS_VIOLATION'],
  },
  { name: 'SIGABRT', number: 6, words: ['Abort', 'IOT instruction'] },
  { name: 'SIGBUS', number: 7, words: ['Bus error'] },
  { name: 'SIGILL', number: 4, words: ['Illegal instruction', 'Illegal'] },
  { name: 'SIGFPE', number: 8, words: ['Floating point exception', 'Floating-point exception', 'Numerical'] },
  { name: 'SIGTRAP', number: 5, words: ['Trace/breakpoint trap'] },
];

/** Takes a name, a number or a description. */
export function crashSignal(text: string): Signal | undefined {
  const lowered = text.toLowerCase();
  return SIGNALS.find(
    ({ name, number, words }) =>
      text === name || text === String(number) || words.some((word) => lowered.includes(word.toLowerCase())),
  );
}
