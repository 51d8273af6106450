// Follows the processes and tests in one stream of output: a step's, or that of one entry of ctest.
import {
  FORKS,
  MAY_FORK,
  PASSES_IN_TOTALS,
  PYTEST_CAPTURED,
  PYTEST_LISTING,
  TEST_EVENTS,
  type TestEvent,
  TOTALS_WITH_RETRY,
  WORKER_FIELD,
  XDIST_STARTS,
  XDIST_WORKER,
} from '../../../knowledge/test-runners.js';
import type { TestRunner } from '../../../model/crash-facts.js';
import { type Ending, outwardFrom, type Scope } from '../../../model/outline.js';
import { anyOf } from '../../../system/any-of.js';
import { type Line, toNumber } from '../line.js';

/** Where a line stands. */
export interface Position {
  scope: Scope;
  /** The only test that has started and not finished. Under xdist it need not be the one that wrote this line. */
  unfinished?: Scope;
  /** The part of the line that is not a runner's own. */
  output: string;
  /** It is a listing of source code, or a step's script. */
  isListing?: boolean;
  /** The line says that those just above it were about its test. */
  blames?: boolean;
}

const isEvent = anyOf(TEST_EVENTS.map(({ match }) => match));

export type NewScope = (scope: Scope) => Scope;

/** What is kept of a process while it runs tests. */
class Session {
  /** Started and not yet finished, by name. */
  readonly running = new Map<string, Scope>();
  /** Under MPI every rank announces a test. This many more than one have yet to finish it. */
  readonly otherCopies = new Map<Scope, number>();
  /** By `shortName`. */
  readonly tests = new Map<string, Scope[]>();
  readonly awaitingRetry = new Map<string, Scope>();
  passes = 0;
  hasFailure = false;
  isParallel = false;

  constructor(
    readonly scope: Scope,
    /** Its first line was seen, so that all in its scope is its own. */
    readonly isWhole: boolean,
  ) {}

  /** The last try of a test, by its name in full or as a heading gives it. */
  find(name: string): Scope | undefined {
    const isFull = name.includes('::');
    const alike = this.tests
      .get(shortName(name))
      ?.filter((test) => !isFull || test.name === name || !test.name?.includes('::'));
    return alike?.findLast(({ ending }) => ending?.outcome === 'failed') ?? alike?.at(-1);
  }
}

/** `Class.test[1]` for pytest's `path.py::Class::test[1]`. */
function shortName(name: string): string {
  const [whole, path] = /^[^[]*?\.py::([^[]*)/.exec(name) ?? [];
  return whole === undefined ? name : path?.replaceAll('::', '.') + name.slice(whole.length);
}

export class TestStream {
  /** What new processes go into: the latest command, or else `root`. */
  private holder: Scope;
  private process: Scope | undefined;
  private session: Session | undefined;
  /** The latest session of each runner. Another program's output may come between its lines. */
  private readonly sessions = new Map<TestRunner | undefined, Session>();
  private test: Scope | undefined;
  /** The test that was running when a process ended, which may have been only a child of that test. */
  private cutOff: { session: Session; test: Scope } | undefined;
  /** Inside a runner's account of a failure, and there inside the part that is mostly source code. */
  private inReport = false;
  private inTraceback = false;
  private previous = '';
  private lineNumber = 0;

  constructor(
    private readonly root: Scope,
    private readonly newScope: NewScope,
  ) {
    this.holder = root;
  }

  /** The innermost scope that is still open. */
  get scope(): Scope {
    return this.test ?? this.process ?? this.holder;
  }

  /** What a verdict from outside is about: a finished case did not end its process. */
  get lastAtWork(): Scope {
    return this.test?.ending ? (this.test.parent ?? this.test) : this.scope;
  }

  get isRunningTests(): boolean {
    return this.session !== undefined;
  }

  get unfinished(): Scope | undefined {
    return this.session?.running.size === 1 ? this.session.running.values().next().value : undefined;
  }

  /** Whether the lines are what a test printed earlier, and so say nothing of what runs now. */
  get showsCapturedOutput(): boolean {
    return this.inReport && ['pytest', 'unittest'].includes(this.test?.runner ?? '');
  }

  beginCommand(command: Pick<Scope, 'name' | 'line' | 'replays'>): void {
    this.endProcess();
    this.holder = this.newScope({ type: 'command', parent: this.root, ...command });
  }

  endProcess(ending?: Ending): void {
    const { session, test, process } = this;
    // The workers of xdist die and are replaced while their controller goes on.
    if (ending && session?.isParallel && !ending.command?.includes('pytest')) return;
    if (process && ending) process.ending ??= ending;
    if (session && test && !test.ending) this.cutOff = { session, test };
    this.enter(undefined);
  }

  /** A runner begins its account of a failed test. */
  report(name: string, runner: TestRunner | undefined, inSetup?: boolean): Scope {
    const test = this.failed(this.sessionOf(runner), name);
    test.inSetup ??= inSetup;
    this.test = test;
    this.inReport = true;
    this.inTraceback = runner === 'pytest';
    return test;
  }

  read(line: Line, body = line.body): Position {
    this.lineNumber = line.number;
    if (XDIST_STARTS.test(body)) this.sessionOf('pytest').isParallel = true;
    const found = this.eventIn(body);
    this.previous = body || this.previous;
    const worker = found?.event.mayNameWorker ? WORKER_FIELD.exec(body)?.groups?.worker : undefined;
    if (worker) this.sessionOf(found?.event.runner).isParallel = true;
    const position = found ? this.onEvent(line, body, found) : this.here(body);
    if (worker && position.scope.type === 'test') position.scope.worker = worker;
    if (!found && this.inTraceback && PYTEST_LISTING.test(body)) position.isListing = true;
    if (this.session?.scope.runner === 'pytest') this.notePytestModes(this.session, body, position.scope);
    return position;
  }

  private here(output: string, test = this.test): Position {
    return { scope: test ?? this.currentProcess(), unfinished: this.unfinished, output };
  }

  private onEvent(line: Line, body: string, { event, name, rest }: FoundEvent): Position {
    const { type, runner } = event;
    if (type === 'start' && name) {
      this.start(this.sessionOf(runner), name);
      return rest ? this.read(line, rest) : this.here('');
    }
    if (type === 'pass' || type === 'fail' || type === 'rerun') {
      const test = this.finish(type, runner, name);
      return rest ? this.here(rest) : this.here(name ? '' : body, test);
    }
    if ((type === 'mention' || type === 'blame') && name) {
      // A harness that only names its failures shows no start, so its lines stay with the process that was writing.
      const test = this.failed((type === 'blame' && this.session) || this.sessionOf(runner), name);
      return { ...this.here(rest ?? body, test), blames: type === 'blame' };
    }
    if (type === 'report' && name) this.report(name, runner, event.inSetup);
    else if (type === 'open') this.open(runner);
    else if (type === 'progress') this.onProgress(runner);
    else if (type === 'all-passed' || type === 'some-failed') this.total(line, runner, type === 'all-passed');
    else if (this.session?.scope.runner === runner) this.leaveTest();
    if (type === 'close' && !this.process?.follows) this.sessionOf(runner).scope.testsEndedAt = this.lineNumber;
    return this.here('');
  }

  private currentProcess(): Scope {
    this.process ??= this.newScope({ type: 'process', parent: this.holder, line: this.lineNumber });
    return this.process;
  }

  private enter(session: Session | undefined): void {
    this.session = session;
    this.process = session?.scope;
    this.leaveTest();
  }

  private leaveTest(): void {
    this.test = undefined;
    this.inReport = false;
    this.inTraceback = false;
  }

  private open(runner: TestRunner | undefined): Session {
    this.enter(undefined);
    return this.becomeSession(runner, true);
  }

  private onProgress(runner: TestRunner | undefined): void {
    const latest = this.sessions.get(runner);
    if (latest && this.canResume(latest)) this.enter(latest);
    else this.open(runner);
  }

  private canResume({ scope }: Session): boolean {
    return !scope.ending && scope.parent === this.holder;
  }

  /** The session that a runner's line belongs to. Where none was seen to open, the current process turns out to be one. */
  private sessionOf(runner: TestRunner | undefined): Session {
    if (this.session && this.session.scope.runner === runner) return this.session;
    const latest = this.sessions.get(runner);
    if (latest && this.canResume(latest)) {
      this.enter(latest);
      return latest;
    }
    if (this.session) this.enter(undefined);
    return this.becomeSession(runner, false);
  }

  private becomeSession(runner: TestRunner | undefined, isWhole: boolean): Session {
    const scope = this.currentProcess();
    const forks = outwardFrom(this.holder).some(({ name = '' }) => FORKS.test(name));
    // Of a runner that we only know by its lines, we do not know how it starts its tests.
    const testsRunIn = forks && runner === 'pytest' ? 'own-processes' : runner ? 'it' : 'unknown';
    Object.assign(scope, { runner, testsRunIn, follows: undefined, ending: undefined });
    this.session = new Session(scope, isWhole);
    this.sessions.set(runner, this.session);
    this.cutOff = undefined;
    return this.session;
  }

  private newTest(session: Session, name: string): Scope {
    const { scope: parent, tests } = session;
    const test = this.newScope({ type: 'test', parent, line: this.lineNumber, name, runner: parent.runner });
    const key = shortName(name);
    if (!tests.get(key)?.push(test)) tests.set(key, [test]);
    return test;
  }

  private start(session: Session, name: string): void {
    const { running, otherCopies, scope } = session;
    const again = scope.runner === 'gtest' || scope.runner === 'cargo' ? running.get(name) : undefined;
    if (again && scope.runner === 'gtest') {
      otherCopies.set(again, (otherCopies.get(again) ?? 0) + 1);
      scope.testsRunIn = 'unknown';
    }
    for (const [other, test] of running) if (!session.isParallel && !otherCopies.has(test)) running.delete(other);
    // cargo names a test again when it panics.
    const test = again ?? (scope.runner === 'cargo' ? session.find(name) : undefined) ?? this.newTest(session, name);
    test.passesBefore ??= session.passes;
    const earlierTry = session.awaitingRetry.get(name);
    if (earlierTry) earlierTry.nextTry = test;
    session.awaitingRetry.delete(name);
    running.set(name, test);
    scope.testsEndedAt = undefined;
    this.cutOff = undefined;
    this.leaveTest();
    // Under xdist, a worker's output lands after the name of whichever test started last.
    if (!session.isParallel) this.test = test;
  }

  private finish(type: 'pass' | 'fail' | 'rerun', runner: TestRunner | undefined, name?: string): Scope | undefined {
    const { cutOff } = this;
    if (cutOff && cutOff.test.runner === runner && (name ?? cutOff.test.name) === cutOff.test.name) {
      cutOff.session.scope.ending = undefined;
      this.enter(cutOff.session);
      this.test = cutOff.test;
      this.cutOff = undefined;
    }
    // gtest lists the failed tests again after its totals.
    const totalled = this.process?.follows && this.sessions.get(runner);
    const session = totalled && totalled.scope === this.process?.follows ? totalled : this.sessionOf(runner);
    const test =
      name === undefined ? this.test : (session.running.get(name) ?? session.find(name) ?? this.newTest(session, name));
    if (!test?.name) return undefined;
    const copies = session.otherCopies.get(test);
    if (copies && type === 'pass') {
      session.otherCopies.set(test, copies - 1);
      return test;
    }
    if (type === 'pass') session.passes++;
    else if (type === 'rerun') session.awaitingRetry.set(test.name, test);
    else session.hasFailure = true;
    if (type !== 'pass' || !test.ending)
      test.ending = { outcome: type === 'pass' ? 'passed' : 'failed', line: this.lineNumber };
    session.running.delete(test.name);
    if (this.test === test) this.leaveTest();
    return test;
  }

  private failed(session: Session, name: string): Scope {
    const test = session.find(name) ?? this.newTest(session, name);
    if (name.includes('::')) test.name = name;
    if (test.ending?.outcome !== 'failed') test.ending = { outcome: 'failed', line: this.lineNumber };
    session.running.delete(name);
    return test;
  }

  private total({ rank, body }: Line, runner: TestRunner | undefined, allPassed: boolean): void {
    const passes = toNumber(PASSES_IN_TOTALS.exec(body)?.slice(1).find(Boolean));
    const ending: Ending = { outcome: allPassed ? 'passed' : 'failed', line: this.lineNumber, rank, passes };
    const earlier = this.process?.follows;
    // gtest says how many tests passed before it says that others failed, and under MPI every rank gives totals.
    if (earlier && earlier.runner === runner && (runner === 'gtest' || runner === 'pytest')) {
      if (!allPassed) earlier.ending = { ...ending, passes: passes ?? earlier.ending?.passes };
      return;
    }
    const session = this.sessionOf(runner);
    const { scope, running, otherCopies } = session;
    if (allPassed && [...running.values()].some((test) => otherCopies.has(test))) return;
    const withRetry = TOTALS_WITH_RETRY.test(body);
    scope.ending = { ...ending, uncertain: !session.isWhole, withRetry };
    if (session.hasFailure && runner === 'gtest') scope.ending.outcome = 'failed';
    scope.testsEndedAt = this.lineNumber;
    this.enter(undefined);
    this.currentProcess().follows = scope;
  }

  private notePytestModes(session: Session, body: string, scope: Scope): void {
    const worker = XDIST_WORKER.exec(body)?.groups?.worker;
    if (worker && scope.type === 'test') scope.worker = worker;
    if (worker) session.isParallel = true;
    if (session.scope.testsRunIn === 'it' && (session.isParallel || MAY_FORK.test(body)))
      session.scope.testsRunIn = 'unknown';
    if (PYTEST_CAPTURED.test(body)) this.inTraceback = false;
  }

  private eventIn(body: string): FoundEvent | undefined {
    if (!isEvent(body)) return undefined;
    const running = this.test ?? this.cutOff?.test;
    for (const event of TEST_EVENTS) {
      if (event.whileRunning && (!running || running.runner !== event.runner || running.ending)) continue;
      if (event.after && !event.after.test(this.previous)) continue;
      if (this.showsCapturedOutput && event.runner !== this.test?.runner) continue;
      const found = event.match.exec(body);
      if (!found) continue;
      const { name, owner, rest } = found.groups ?? {};
      const qualified = owner?.endsWith(`.${name}`) ? owner : owner && `${owner}.${name}`;
      return { event, name: qualified ?? name, rest };
    }
    return undefined;
  }
}

interface FoundEvent {
  event: TestEvent;
  name?: string;
  rest?: string;
}
