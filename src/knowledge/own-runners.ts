// A project's own runner says the same few things as any other: a test's name, among words from a small stock.
// Any other word makes the line a program's output, since a false "passed" would hide a crash.

export interface RunnerLine {
  /** `end` gives no verdict. */
  type: 'start' | 'pass' | 'fail' | 'end';
  /** Without one, it is about the running test. */
  name?: string;
}

const STARTS = /^(?:run|running|start|starting|started|begin|beginning|executing|launching)$/;
const PASSES = /^(?:pass|passed|ok|success|succeeded|successfully)$/;
const FAILS = /^(?:fail|failed|failure|crashed|timeout|timed)$/;
const ENDS = /^(?:end|ended|done|finished|completed|exited|returned)$/;
const TEST_NOUNS = /^(?:test|case|testcase)$/;
const FILLERS =
  /^(?:file|script|name|suite|shard|of|in|with|after|out|output|result|status|exit|return|code|rc|elapsed|time|took|attempt|try|retry|s|sec|seconds|ms|\d[\d.:/-]*(?:ms|s|m)?)$/;
const STOCK = new RegExp([STARTS, PASSES, FAILS, ENDS, TEST_NOUNS, FILLERS].map(({ source }) => source).join('|'), 'i');
const isName = (word: string): boolean => !STOCK.test(word);

const WORD = /[\w/](?:[\w./:+-]*\w)?(?:\[[^\]\s]*\])?/g;
const SAYS_ANYTHING =
  /run|start|begin|execut|launch|test|pass|\bok\b|succe|fail|crash|time|end|done|finish|complet|exit|return/i;
const LOGGER = /^.{0,100}?\b(?:INFO|WARNING|ERROR)\b(?::\w+:)?|^##\[\w+\]|^::group::/;
const EXIT_CODE = /\b(?:exit|code|status|rc)[ =:]{1,3}(?<code>-?\d+)\b/i;
const COUNTER = /\d+ ?(?:\/|of) ?\d+/;
const LONGEST_LINE = 400;

/** As opposed to a word of prose, such as "inference" in "Running test inference". */
export const isIdentifier = (word: string): boolean => /[A-Za-z]/.test(word) && /\w[_./:]\w|[a-z][A-Z]/.test(word);
export const isTestLike = (word: string): boolean =>
  isIdentifier(word) && /(?:\b|_)test|Test/.test(word) && !/\.(?!py$|sh$|jl$|exe$)[a-z\d]{1,5}$/.test(word);

/** Words that a test itself hardly prints, so that the last line with them before an error is its test's start. */
const SURE_STARTS = ['running test', 'starting test', 'executing test', 'launching test', 'begin (', 'test case'];

export const isSureStart = (line: string): boolean => SURE_STARTS.some((words) => line.toLowerCase().includes(words));

/** Literals that find a runner's lines however far they are from an error. */
export const OWN_RUNNER_LANDMARKS = [
  ...[...SURE_STARTS, 'running ', 'starting '],
  ...['test passed', 'test failed', 'passed: ', 'failed: ', 'end of output'],
];

/** `next` is the line below, where a banner with only a counter leaves the name. */
export function readRunnerLine(line: string, next: string): RunnerLine | undefined {
  if (line.length > LONGEST_LINE || !SAYS_ANYTHING.test(line)) return undefined;
  const text = line.replace(LOGGER, '');
  const words: string[] = [];
  let name: string | undefined;
  WORD.lastIndex = 0;
  for (let word = WORD.exec(text)?.[0]; word !== undefined; word = WORD.exec(text)?.[0]) {
    words.push(word.toLowerCase());
    if (!isName(word)) continue;
    if (name !== undefined) return undefined;
    name = word;
  }
  const says = (stock: RegExp): boolean => words.some((word) => stock.test(word));

  if (name === undefined) {
    if (!COUNTER.test(text) || says(PASSES) || says(FAILS)) return undefined;
    const named = says(STARTS) ? next.match(WORD)?.find(isTestLike) : undefined;
    return named ? { type: 'start', name: named } : says(ENDS) ? { type: 'end' } : undefined;
  }
  const code = EXIT_CODE.exec(text)?.groups?.code;
  // "3 passed, 0 failed" is a count, and no verdict.
  if (/\b\d+ (?:pass|fail|ok)/i.test(text)) return undefined;
  if (says(FAILS) || (code !== undefined && code !== '0')) return { type: 'fail', name };
  if (says(PASSES) || code === '0') return { type: 'pass', name };
  if (says(ENDS)) return { type: 'end', name };

  const isLabelled = /\btest(?: case| name)? *: /i.test(text);
  const isBanner = /^\W*test (?:case|name) *: /i.test(text) && isIdentifier(name);
  const isTest = isTestLike(name) || isLabelled || (says(TEST_NOUNS) && isIdentifier(name));
  return isBanner || (says(STARTS) && isTest) ? { type: 'start', name } : undefined;
}

/** A name before each line of a test's output. Those of ranks and machines differ only in a number. */
export const NAME_AS_PREFIX =
  /(?:^|\s)(?:\[(?<bracketed>[\w./:+-]{1,200})\]|(?<bare>[\w./+-]{1,200})(?::| +\|))(?= |$)/g;
export const NAMES_A_PROCESS = /^(?:rank|worker|gpu|node|host|proc|process|job|task)[_-]?\d+$/i;
