// What test runners print as they go. The group `name` is the test; `rest` is other output on the same line.
import type { TestRunner } from '../model/crash-facts.js';

export type TestEventType =
  /** A test begins, or the report on a failed one does. */
  | 'start'
  | 'report'
  /** The named test, or else the running one, is over. */
  | 'pass'
  | 'fail'
  /** It failed, and will be run again. */
  | 'rerun'
  /** This line alone is about the named test. */
  | 'mention'
  /** The lines just above were about the named test. */
  | 'blame'
  /** What follows is about no test. */
  | 'end'
  /** A run of tests begins, has run its last test, or gives its totals. */
  | 'open'
  /** Such a run is under way, and what its tests print is being held back. */
  | 'progress'
  | 'close'
  | 'all-passed'
  | 'some-failed';

export interface TestEvent {
  type: TestEventType;
  match: RegExp;
  /** Set where a command for one test can be built. */
  runner?: TestRunner;
  /** Counts only while a test of this runner is running. */
  whileRunning?: boolean;
  /** Counts only if the last line with any text matched this. */
  after?: RegExp;
  /** The test failed before its own code ran. */
  inSetup?: boolean;
  /** The line has fields, and one may say which of several workers it is about. */
  mayNameWorker?: boolean;
  /** Literals that find this line however far it is from an error. */
  landmarks?: string[];
}

const of = (runner: TestRunner | undefined, events: TestEvent[]): TestEvent[] =>
  events.map((event) => ({ ...event, runner }));

/** `path.py::Class::test[parameters]`. Parameters can hold anything, even an error message. */
const NODE_ID = /(?<name>[^\s:]{1,300}\.py::[\w:.]{1,300}(?:\[.{0,1000}?\](?= |$))?)/.source;
const pytestLine = (before: string, after = ''): RegExp => new RegExp(`^${before}${NODE_ID}${after}`);
/** xdist leaves this line unended, so what any worker prints next lands on it. */
const xdistVerdict = (words: string): RegExp =>
  pytestLine(String.raw`\[gw\d+\] (?:\[ *\d+%\] )?(?:${words}) `, String.raw`(?:(?: <- \S+)? (?<rest>.*))?`);

const PYTEST = of('pytest', [
  { type: 'open', match: /^=+ test session starts =+$/, landmarks: ['test session starts'] },
  { type: 'pass', match: xdistVerdict('PASSED|SKIPPED|XFAIL|XPASS') },
  { type: 'pass', match: pytestLine('(?:PASSED|SKIPPED|XFAIL|XPASS) ') },
  { type: 'fail', match: xdistVerdict('FAILED|ERROR') },
  { type: 'rerun', match: xdistVerdict('RERUN') },
  { type: 'mention', match: pytestLine(String.raw`(?:FAILED|ERROR) (?:\[[\d.]+s\] )?`, '(?<rest>.*)') },
  { type: 'start', match: pytestLine('', String.raw`(?: <- \S+)? ?(?<rest>.*)`), landmarks: ['py::test'] },
  {
    type: 'pass',
    match: /^(?:PASSED|SKIPPED|XFAIL|XPASS)\b|PASSED(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/,
    whileRunning: true,
  },
  { type: 'fail', match: /^(?:FAILED|ERROR)(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/, whileRunning: true },
  { type: 'rerun', match: /^RERUN(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/, whileRunning: true },
  { type: 'progress', match: /^(?:\S{1,300}\.py )?[.sxXFER]{1,200} +\[ *\d+%\]$/, landmarks: ['  [100%]'] },
  { type: 'end', match: /^_+ ERROR collecting / },
  { type: 'report', match: /^_+ ERROR at setup of (?<name>.{1,1000}?) _+$/, inSetup: true },
  { type: 'report', match: /^_+ (?:ERROR at \w+ of )?(?<name>[A-Za-z].{0,1000}?) _+$/, landmarks: ['______ '] },
  {
    type: 'some-failed',
    match: /^(?:=+ )?(?:\d+ \w+, ){0,6}\d+ (?:failed|errors?)\b.{0,120} in [\d.]+ ?s/,
    landmarks: [' failed in ', ' failed, '],
  },
  { type: 'all-passed', match: /^(?:=+ )?\d+ passed\b.{0,120} in [\d.]+ ?s/, landmarks: [' passed in ', ' passed, '] },
  {
    type: 'end',
    match: /^=+ (?:FAILURES|ERRORS|warnings summary|short test summary info|slowest .{0,30}) =+$/,
    landmarks: ['short test summary'],
  },
]);

const GTEST = of('gtest', [
  { type: 'open', match: /^\[={10}\] Running \d/, landmarks: ['======] Running'] },
  { type: 'start', match: /\[ RUN {6}\] (?<name>[^\s,]+)/, landmarks: ['[ RUN      ]'] },
  { type: 'close', match: /^\[-{10}\] Global test environment tear-down|^\[={10}\] \d+ tests? from .{1,40} ran\./ },
  { type: 'all-passed', match: /^\[ {2}PASSED {2}\] \d+ tests?\./, landmarks: ['[  PASSED  ]'] },
  { type: 'some-failed', match: /^\[ {2}FAILED {2}\] \d+ tests?, listed/ },
  { type: 'pass', match: /\[ +(?:OK|SKIPPED) \] (?<name>[^\s,]+)/, landmarks: ['    OK ]'] },
  { type: 'fail', match: /\[ {2}FAILED {2}\] (?<name>[^\s,]+)/, landmarks: ['[  FAILED  ]'] },
]);

/** `test_add (package.Class)`, where newer Pythons repeat the method inside the brackets. */
const UNITTEST_ID = /(?<name>\w+) \((?<owner>[\w.]+\.\w+)\)/.source;

const UNITTEST = of('unittest', [
  { type: 'report', match: new RegExp(`^(?:ERROR|FAIL): ${UNITTEST_ID}`), landmarks: ['ERROR: test'] },
  {
    type: 'start',
    match: new RegExp(String.raw`^ {0,4}(?=test|runTest)${UNITTEST_ID}(?: \.\.\. ?)?(?<rest>.*)`),
    landmarks: ['(__main__.'],
  },
  { type: 'pass', match: /(?:^|\.\.\. )(?:ok|skipped .*|expected failure)(?: \([\d.]+s\))?$/, whileRunning: true },
  { type: 'fail', match: /(?:^|\.\.\. )(?:FAIL|ERROR)(?: \([\d.]+s\))?$/, whileRunning: true },
  { type: 'close', match: /^Ran \d+ tests? in /, landmarks: [' tests in '] },
  { type: 'all-passed', match: /^OK(?: \([a-z ]+=\d+.*\))?$/, after: /^Ran \d+ tests? in / },
  { type: 'some-failed', match: /^FAILED \((?:errors|failures)=/ },
]);

const CARGO = of('cargo', [
  { type: 'open', match: /^running \d+ tests?$/ },
  { type: 'start', match: /^test (?<name>[\w:]+)(?: - should panic)? \.\.\. ?(?<rest>.*)/ },
  // Each test runs in a thread that has its name.
  { type: 'start', match: /^\s*thread '(?<name>\w+(?:::\w+)+|test_\w+)' (?:\(\d+\) )?panicked at (?<rest>.*)/ },
  { type: 'pass', match: /^(?:ok|ignored.*)$/, whileRunning: true },
  { type: 'fail', match: /^FAILED$/, whileRunning: true },
  { type: 'report', match: /^---- (?<name>\S+) stdout ----$/, landmarks: [' stdout ----'] },
  { type: 'end', match: /^failures:$/ },
  { type: 'all-passed', match: /^test result: ok\./, landmarks: ['test result: '] },
  { type: 'some-failed', match: /^test result: FAILED\./ },
]);

const CATCH2 = of('catch2', [
  { type: 'all-passed', match: /^All tests passed \(\d+ assertion/, landmarks: ['All tests passed'] },
  { type: 'some-failed', match: /^test cases: +\d+ \|.* failed/ },
]);

const OTHERS = of(undefined, [
  // doctest, Boost.Test, CppUnit
  { type: 'report', match: /^TEST CASE: {2}(?<name>.+)/ },
  { type: 'start', match: /Entering test case "(?<name>[^"]+)"/ },
  { type: 'end', match: /Leaving test case "|^\[doctest\] test cases:/ },
  { type: 'mention', match: /error: in "(?<name>[^"]+)": (?<rest>.*)/ },
  { type: 'report', match: /^(?:Test name|\d+\) test): (?<name>\S+)/ },
  // nose and Teuchos
  { type: 'start', match: /^(?<name>(?:\w{1,100}\.){1,8}test\w*) \.\.\. ?(?<rest>.*)/ },
  { type: 'start', match: /^\d+\. (?<name>\w+_UnitTest) \.\.\. ?(?<rest>.*)/, landmarks: ['_UnitTest ...'] },
  { type: 'pass', match: /^ok$|^ ?\[Passed\] \(/, whileRunning: true },
  { type: 'fail', match: /^(?:FAIL|ERROR)$|^ ?\[FAILED\] +\(/, whileRunning: true },
  // Maven and Gradle
  {
    type: 'report',
    match: /^(?:\[ERROR\] )?(?!Tests run)(?<name>\S{1,300}) +(?:-- )?Time elapsed: .{1,20}<<< (?:ERROR|FAILURE)!/,
  },
  { type: 'report', match: /^(?<name>\w[\w.]* > .{1,300}) FAILED$/ },
  { type: 'end', match: /^\[INFO\] (?:Results:|Running )/ },
  // Go, Julia, Meson, Bazel, lit
  { type: 'start', match: /^=== RUN {3}(?<name>\S+)/, landmarks: ['=== RUN   '] },
  { type: 'pass', match: /^\s*--- (?:PASS|SKIP): (?<name>\S+)/ },
  { type: 'report', match: /^\s*--- FAIL: (?<name>\S+)/ },
  // The words come first, so that no other line is searched for a name.
  { type: 'report', match: /: Error During Test at (?<=^(?<name>.{1,200}): Error During Test at )/ },
  { type: 'report', match: /^Error in testset "?(?<name>.{1,200}?)"?(?: on worker \d+)?:$/ },
  { type: 'mention', match: /^ *\d+\/\d+ (?<name>\S.{0,200}?) +(?:FAIL|ERROR|TIMEOUT) +[\d.]+s\b/ },
  { type: 'report', match: /^=+ Test output for (?<name>\/\/\S+?)(?: \(.*\))?:$/ },
  { type: 'report', match: /^\*{10,} TEST '(?<name>.+)' FAILED/ },
  { type: 'all-passed', match: /^\[doctest\] Status: SUCCESS!|^\*\*\* No errors detected|^ *Testing \w+ tests passed/ },
  // Check
  { type: 'open', match: /^Running suite\(s\): / },
  { type: 'all-passed', match: /^100%: Checks: \d+, Failures: 0, Errors: 0/, landmarks: ['%: Checks: '] },
  { type: 'some-failed', match: /^\d+%: Checks: \d+, Failures: / },
  // Harnesses of a project's own
  { type: 'start', match: /^\[ +RUN +\] (?<name>\S+)$/, landmarks: ['[   RUN    ]'] },
  { type: 'pass', match: /^\[ COMPLETE \] (?<name>\S+)/, whileRunning: true },
  { type: 'blame', match: /^\s*\[ ?FAIL(?:ED)? ?\] (?<name>[Tt]est\w+)/ },
]);

/** A wrapper's events in the place of a runner's output: a word in capitals, and then `key=value` fields. */
function eventsWithFields(name: string): TestEvent[] {
  const event = (type: TestEventType, words: string, outcome?: string): TestEvent => ({
    type,
    match: new RegExp(
      String.raw`^\W{0,4}(?:[A-Z]{1,20}[ _])?(?:${words})\W{0,2} (?=\w+=)${outcome ? String.raw`(?=.*\b(?:outcome|status|result)=(?:${outcome})\b)` : ''}.*?\b(?:node|nodeid|test|case|name)=${name}`,
    ),
    mayNameWorker: true,
  });
  return [
    { ...event('start', 'START|BEGIN'), landmarks: ['TEST START', 'TEST_START'] },
    event('report', 'FAILURE|FAILED|FAIL'),
    event('pass', 'RESULT|END', 'pass(?:ed)?|PASS(?:ED)?|skipped|ok'),
    event('fail', 'RESULT|END', 'fail(?:ed)?|FAIL(?:ED)?|error|crashed|timeout'),
  ];
}

export const WORKER_FIELD = /\b(?:worker|gpu|slot)=(?<worker>\w+)/;

export const TEST_EVENTS: TestEvent[] = [
  ...[GTEST, PYTEST, UNITTEST, CARGO, CATCH2, OTHERS].flat(),
  ...of('pytest', eventsWithFields(NODE_ID)),
  ...eventsWithFields(String.raw`(?<=\b(?:test|case)=)(?<name>[A-Za-z]\S{0,300})`),
];

/** A runner that starts a process for each entry, and prints that entry's output after its result. */
export interface EntryRunner {
  runner: TestRunner;
  /** Groups: `name`; `number`, where names need not be unique; `rest`, how it ended; `attempt`. */
  start?: RegExp;
  result: RegExp;
  /** Of a result's `rest`. */
  passed: RegExp;
  /** A failed entry in the closing list. */
  listed?: RegExp;
  totals: RegExp;
  landmarks: string[];
}

export const ENTRY_RUNNERS: EntryRunner[] = [
  {
    runner: 'ctest',
    start: /^\s*Start +(?<number>\d+): (?<name>.+)/,
    result:
      /^\s*(?:\d+\/\d+ )?(?:Test|MemCheck) +#(?<number>\d+): (?<name>.{1,500}?) \.{0,300}(?<rest>(?: {2,}Passed|\*\*\*|(?<=\.)[A-Z]|Subprocess |Child ).*)/,
    passed: /^\s*Passed|Skipped/,
    listed:
      /^\s+(?<number>\d+) - (?<name>.+) \((?:Failed|Timeout|SEGFAULT|ILLEGAL|NUMERICAL|Bus error|\w+ aborted)\)(?: +\S.*)?$/,
    totals: /^\d+% tests passed(?:, (?<failed>\d+) tests? failed)?/,
    landmarks: [' Test #', ' Test  #', ' Test   #', '  Start ', '% tests passed'],
  },
  // cargo-nextest
  {
    runner: 'cargo',
    result:
      /^\s*(?<rest>(?:TRY (?<attempt>\d+) )?(?:PASS|FAIL|LEAK|SIG[A-Z]+|SEGV|ABRT|BUS|ILL|FPE|TRAP|KILL|TIMEOUT|TMT) \[ *[\d.]+s\] )(?:\([ \d/─-]{1,20}\) )?\S+ (?<name>\S+)$/,
    passed: /\b(?:PASS|LEAK) /,
    totals: /^\s*Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?:.{0,80}?(?<failed>\d+) (?:failed|timed out))?/,
    landmarks: [' tests run: ', '  PASS ['],
  },
];

/** The lines that are a known runner's wherever they stand. */
export const RUNNER_LINES: RegExp[] = [
  ...TEST_EVENTS.flatMap(({ match, whileRunning }) => (whileRunning ? [] : match)),
  ...ENTRY_RUNNERS.flatMap(({ start, result, listed, totals }) => [start ?? [], result, listed ?? [], totals].flat()),
];

export const CTEST_COMMAND = /^Test command: (?<program>\S+)/;
/** make echoes each command, and a test program is mostly one bare path. */
export const ECHOED_PROGRAM = /^(?:\.{0,2}\/)?(?:[\w.-]+\/)*[\w-]*test[\w-]*$|^\.\/[\w./-]+$/i;

/** pytest prints the tests that failed in their set-up before all others, however late they ran. */
export const PYTEST_FAILURES = '=== FAILURES ===';
export const PYTEST_CAPTURED = /^-+ Captured .* -+$/;
/** Lines of source code and values of variables, as opposed to the exception's lines, which start with `E`. */
export const PYTEST_LISTING = /^(?:\s{4}|>\s|\w+ +=(?: |$))/;
export const XDIST_WORKER = /^\[(?<worker>gw\d+)\] /;
export const XDIST_STARTS = /^(?:created: \d+\/\d+ workers|scheduling tests via|bringing up nodes)/;
/** pytest-forked forks only when it is asked to, which the list of plugins does not show. */
export const MAY_FORK = /^plugins: .*\b(?:forked|isolate)-\d/;
export const FORKS = /\bpytest\b.* --(?:forked|isolate)\b/;
export const PASSES_IN_TOTALS = /\b(\d+) passed\b|^\[ {2}PASSED {2}\] (\d+)/;
export const TOTALS_WITH_RETRY = /\b\d+ (?:rerun|retried)\b/;
