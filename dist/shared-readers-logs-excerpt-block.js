import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  COUNTERS,
  DEBUGGED_PID,
  DETACHED,
  DID_NOT_JOIN,
  DUMP_SIGNAL,
  FINGERPRINT,
  GAVE_UP_WAITING,
  LAUNCHER_GAVE_UP,
  LAUNCH_FAILED,
  MAIN_THREAD,
  MISSED_BARRIER,
  NAMES_A_PROCESS,
  NAMES_RANK,
  NAME_AS_PREFIX,
  PROCESS_GROUP,
  RANK_PREFIX,
  RAS,
  REACHED_BARRIER,
  STACK_OF_COLLECTIVE,
  START_OF_MESSAGE,
  WATCHDOG_TIMEOUT,
  catalogueFor,
  errorAt,
  evidenceAt,
  findMatches,
  isIdentifier,
  isQuoted,
  isSureStart,
  isTestLike,
  isWarning,
  momentIn,
  readRunnerLine,
  tracebackEndingAt
} from "./shared-knowledge-own-runners.js";
import {
  MASK_REQUESTS,
  SERIALISES_LAUNCHES
} from "./shared-knowledge-errors-amd.js";
import {
  ANNOUNCES_RETRY,
  BLAMES_GPU,
  BLAMES_PEER,
  CTEST_COMMAND,
  DRIVER_VERSION,
  ECHOED_COMMAND,
  ECHOED_PROGRAM,
  ENTRY_RUNNERS,
  ERROR_WORDS,
  FATAL_WORDS,
  FILTER_COMMAND,
  FORKS,
  INSPECTING_COMMAND,
  INSTRUMENT_SIGNS,
  JOB_ENDED,
  JOB_FAILED,
  JOB_SUCCEEDED,
  MAY_FORK,
  MISUSE,
  NOTHING_WRONG,
  ONE_OF_SEVERAL,
  ONLY_RELAYS,
  ORDINARY_FAILURES,
  PASSES_IN_TOTALS,
  PLAIN_EXCEPTION,
  PLATFORM_SIGNS,
  PROCESS_DIED,
  PROCESS_EXITED,
  PROCESS_STARTS,
  PROGRAM_SUCCEEDED,
  PYTEST_CAPTURED,
  PYTEST_LISTING,
  PYTHON_EXCEPTION,
  RELAYING_EXCEPTION,
  RELAYING_MESSAGE,
  REPLAYING_COMMAND,
  RUNNER_LINES,
  RUST_ASSERTION,
  SETS_VARIABLES,
  STEP_CANCELLED,
  STEP_FAILED,
  STEP_START,
  TEST_EVENTS,
  TOTALS_WITH_RETRY,
  VARIABLE_SET,
  VENDOR_SIGNS,
  WORKER_FIELD,
  WORLD_SIZE,
  XDIST_STARTS,
  XDIST_WORKER,
  anyOf,
  bodyOf,
  findStacks,
  isKernelLine,
  parseLines,
  prefixRemoverFor,
  toNumber,
  withoutTerminalCodes,
  writerOf
} from "./shared-knowledge-failures.js";
import {
  sliceUnredacted
} from "./shared-knowledge-remedies-frameworks.js";
import {
  DEFAULT_GROUP,
  UNNAMED_GROUP,
  callIn,
  mayBeBetweenTwo,
  needsEqualSizes,
  operationCalled,
  outsideLibraries
} from "./shared-knowledge-collective-calls.js";
import {
  enclosing,
  isWithin,
  outwardFrom
} from "./shared-knowledge-kinds.js";
import {
  isOwnFrame
} from "./shared-knowledge-frames.js";
import {
  baseName
} from "./shared-model-cpp-name.js";
import {
  watched
} from "./shared-system-files-chunks.js";
import {
  remembered
} from "./shared-system-remembering.js";

// src/readers/logs/excerpt/block.ts
var NEWLINE = 10;
var RETURN = 13;
var KIB = 1024;
var BLOCK_BYTES = 2048 * KIB;
var BYTES_BEFORE = 64 * KIB;
var BYTES_AFTER = 192 * KIB;
var CAPACITY = BYTES_BEFORE + BLOCK_BYTES + BYTES_AFTER;
var BYTE_VALUES = Int32Array.from({ length: 256 }, (_, byte) => {
  if (byte === NEWLINE || byte === RETURN) return -(1 << 28);
  const folded = byte | 32;
  return folded < 103 ? 0 : Math.imul(folded ** 4, 2654435761) >>> 9;
});
var valueOfWord = (word, values = BYTE_VALUES) => values[word & 255] + values[word >> 8 & 255] + values[word >> 16 & 255] + values[word >>> 24] | 0;
var Block = class {
  constructor(bytes, offset, from, to, line) {
    this.bytes = bytes;
    this.offset = offset;
    this.from = from;
    this.to = to;
    this.line = line;
    this.countedTo = from;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  bytes;
  offset;
  from;
  to;
  line;
  countedTo;
  view;
  get isLast() {
    return this.to === this.bytes.length;
  }
  /** Costs as much as the distance from the last position asked about. */
  lineNumberAt(position) {
    this.line += position >= this.countedTo ? countNewlines(this.bytes, this.countedTo, position) : -countNewlines(this.bytes, position, this.countedTo);
    this.countedTo = position;
    return this.line;
  }
  /** The start of the line that holds `position`, looking back no further than `reach`. */
  lineStart(position, reach) {
    const floor = Math.max(0, position - reach);
    let at = position;
    while (at > floor && this.bytes[at - 1] !== NEWLINE) at--;
    return at;
  }
  /** The part of a line around `position` that no carriage return divides, within `reach` on either side. */
  segmentAround(position, reach) {
    const { bytes, view } = this;
    const floor = Math.max(0, position - reach);
    const ceiling = Math.min(bytes.length, position + reach);
    let start = position;
    let end = position;
    let letters = 0;
    for (; start - 4 >= floor; start -= 4) {
      const value = valueOfWord(view.getInt32(start - 4, true));
      if (value < 0) break;
      letters = letters + value | 0;
    }
    for (; end + 4 <= ceiling; end += 4) {
      const value = valueOfWord(view.getInt32(end, true));
      if (value < 0) break;
      letters = letters + value | 0;
    }
    for (; start > floor; start--) {
      const value = BYTE_VALUES[bytes[start - 1]];
      if (value < 0) break;
      letters = letters + value | 0;
    }
    for (; end < ceiling; end++) {
      const value = BYTE_VALUES[bytes[end]];
      if (value < 0) break;
      letters = letters + value | 0;
    }
    return { start, end, letters: letters >> 1 };
  }
  /** Just past the newline of the line that holds `position`, looking ahead no further than `reach`. */
  lineEnd(position, reach) {
    const ceiling = Math.min(this.bytes.length, position + reach);
    let at = position;
    while (at < ceiling && this.bytes[at++] !== NEWLINE) ;
    return at;
  }
};
function countNewlines(bytes, from, to) {
  const stretch = bytes.subarray(from, to);
  let count = 0;
  for (let at = stretch.indexOf(NEWLINE); at >= 0; at = stretch.indexOf(NEWLINE, at + 1)) count++;
  return count;
}
async function* blocksOf(chunks) {
  let buffer = Buffer.alloc(0);
  let filled = 0;
  let offset = 0;
  let from = 0;
  let line = 1;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length; ) {
      const piece = chunk.subarray(taken, taken + CAPACITY - filled);
      if (filled + piece.length > buffer.length) {
        buffer = Buffer.concat([buffer], Math.min(CAPACITY, Math.max(filled + piece.length, 2 * buffer.length)));
      }
      buffer.set(piece, filled);
      filled += piece.length;
      taken += piece.length;
      if (filled < CAPACITY) continue;
      const block = new Block(buffer, offset, from, CAPACITY - BYTES_AFTER, line);
      yield block;
      line = block.lineNumberAt(block.to);
      buffer.copyWithin(0, BLOCK_BYTES);
      offset += BLOCK_BYTES;
      filled -= BLOCK_BYTES;
      from = BYTES_BEFORE;
    }
  }
  yield new Block(buffer.subarray(0, filled), offset, from, filled, line);
}

// src/readers/logs/excerpt/kept-lines.ts
var LONGEST_WHOLE_LINE = 4096;
var BYTES_AT_EACH_END = 1200;
var BYTES_AROUND_TRIGGER = 600;
var MOST_TRIGGERS_IN_LINE = 4;
var SECRET_REACH = 2048;
var BYTES_PER_LINE = 200;
var KeptLines = class {
  constructor(findTriggers) {
    this.findTriggers = findTriggers;
  }
  findTriggers;
  byOffset = /* @__PURE__ */ new Map();
  bytes = 0;
  read(block, from, to) {
    const lines = /* @__PURE__ */ new Map();
    let number = block.lineNumberAt(from);
    for (let start = from; start < to; number++) {
      const end = block.lineEnd(start, to - start);
      lines.set(block.offset + start, { number, text: this.decode(block, start, end) });
      start = end;
    }
    return lines;
  }
  add(lines) {
    for (const [offset, line] of lines) {
      if (!this.byOffset.has(offset)) this.bytes += line.text.length + BYTES_PER_LINE;
      this.byOffset.set(offset, line);
    }
  }
  inOrder() {
    return [...this.byOffset].sort(([a], [b]) => a - b).map(([, line]) => line);
  }
  /** Of a very long line keeps both ends and the text around its first triggers, which bounds every later match. */
  decode(block, start, end) {
    if (end - start <= LONGEST_WHOLE_LINE) return joined(block, [[start, end]]);
    const pieces = [[start, start + BYTES_AT_EACH_END]];
    const append = (from, to) => {
      const previous = pieces.at(-1);
      if (from <= previous[1]) previous[1] = Math.max(previous[1], to);
      else pieces.push([from, to]);
    };
    const tailStart = end - BYTES_AT_EACH_END;
    for (const position of this.findTriggers(block.bytes, start, tailStart).slice(0, MOST_TRIGGERS_IN_LINE)) {
      append(position - BYTES_AROUND_TRIGGER, position + BYTES_AROUND_TRIGGER);
    }
    append(tailStart, end);
    return joined(block, pieces);
  }
};
function joined(block, pieces) {
  const texts = pieces.map(([from, to], index) => {
    const [start, end] = [block.lineStart(from, SECRET_REACH), block.lineEnd(to - 1, SECRET_REACH)];
    if (start === from && end === to) return block.bytes.toString("utf8", from, to);
    const until = (position) => withoutTerminalCodes(block.bytes.toString("utf8", start, position));
    const text = sliceUnredacted(until(end), until(from).length, until(to).length);
    return `${index === 0 && start < from ? "\u2026" : ""}${text}${to < end ? "\u2026" : ""}`;
  });
  return texts.join("");
}

// src/readers/logs/excerpt/excerpt.ts
var MOST_RANK_LINES = 4e4;
var LINES_BEFORE = 120;
var LINES_AFTER = 600;
var LINES_AT_START = 3;
var LINES_AT_END = 80;
var BYTES_OF_SHORT_LOG = 16 * 1024;
var LINE_REACH = 2048;
var MIB = 1024 * 1024;
var BYTES_FOR_REPEATS = 5 * MIB;
var MOST_BYTES = 8 * MIB;
var BYTES_FOR_PASSAGES = 2 * MIB;
var MOST_QUOTED = 32;
var MOST_LATE_ERRORS = 24;
var ONE_LINE = { most: 0, before: 0, after: 1 };
var ECHO = { type: "landmark", passage: { most: 100, before: 0, after: 0 } };
var PLUS = 43;
var SPACE = 32;
var AFTER_STAMP = new Set(Buffer.from("Z]"));
async function excerptOf(chunks, errors) {
  const excerpter = new Excerpter(errors);
  for await (const block of blocksOf(chunks)) excerpter.read(block);
  return excerpter.finish();
}
var Excerpter = class {
  constructor(errorFinder) {
    this.errorFinder = errorFinder;
  }
  errorFinder;
  kept = new KeptLines((bytes, from, to) => this.errorTriggersIn(bytes, from, to));
  wordings = new Allowance();
  wordingsOfErrors = /* @__PURE__ */ new Set();
  errors = new Allowance();
  errorsSeen = /* @__PURE__ */ new Set();
  admitted = /* @__PURE__ */ new Set();
  maskRequests = /* @__PURE__ */ new Set();
  /** The latest position of each landmark since the last kept stretch: in this block, and decoded from earlier ones. */
  landmarksHere = /* @__PURE__ */ new Map();
  landmarksEarlier = /* @__PURE__ */ new Map();
  passagesInStep = /* @__PURE__ */ new Map();
  passageBytes = 0;
  rankLines = 0;
  rankBytes = 0;
  quoted = 0;
  /** The latest repeat that was left out: its position in this block, or its decoded lines from an earlier one. */
  leftOut;
  lateErrors = 0;
  /** Offsets in the log. An error before `extendFrom` still has half of its context kept, which will do. */
  keptUntil = 0;
  extendFrom = 0;
  examinedUntil = 0;
  maskedUntil = 0;
  thinned = false;
  overflowed = false;
  read(block) {
    if (isShortLog(block)) this.keepWhole(block);
    else this.choose(block);
  }
  choose(block) {
    if (block.offset === 0) this.keep(block, 0, linesForward(block, 0, LINES_AT_START));
    let echo = nextEcho(block, block.from);
    const readEchoes = (until) => {
      for (; echo < until; echo = nextEcho(block, echo + 1)) this.onLandmark(block, ECHO, echo);
    };
    this.errorFinder.finder.scan(block.bytes, block.from, block.to, (trigger, position) => {
      if (echo < position) readEchoes(position);
      if (trigger.type === "error") this.onError(block, position);
      else if (trigger.type === "secret") this.onSecret(block, position);
      else if (trigger.type === "rank") this.onRank(block, trigger, position);
      else this.onLandmark(block, trigger, position);
    });
    readEchoes(block.to);
    if (block.isLast) {
      this.keepLeftOut(block);
      this.keep(block, linesBack(block, block.to, LINES_AT_END), block.to);
    } else this.setAside(block);
  }
  finish() {
    const { admitted, thinned, overflowed, rankLines } = this;
    return {
      lines: this.kept.inOrder(),
      maskRequests: [...this.maskRequests],
      admitted,
      thinned,
      overflowed,
      rankLines
    };
  }
  keepWhole(block) {
    this.keep(block, 0, block.to);
    this.errorFinder.finder.scan(block.bytes, 0, block.to, ({ type }, position) => {
      if (type === "secret") this.onSecret(block, position);
      else if (type === "rank") this.rankLines++;
    });
  }
  onError(block, position) {
    if (block.offset + position < this.examinedUntil) return;
    const { start, end, letters } = block.segmentAround(position, LINE_REACH);
    this.examinedUntil = block.offset + (end - position < LINE_REACH ? end : position + LINE_REACH / 2);
    if (!this.wordings.admits(letters)) {
      if (this.wordingsOfErrors.has(letters)) this.leaveOut(start);
      return;
    }
    const error = this.errorFinder.errorIn(block.bytes.toString("utf8", start, end));
    if (error === void 0) return;
    if (error.isQuoted) {
      if (this.quoted++ < MOST_QUOTED) this.kept.add(this.readAround(block, position, { before: 0, after: 0 }));
      return;
    }
    if (this.wordingsOfErrors.size < MOST_KEYS) this.wordingsOfErrors.add(letters);
    const isNew = !this.errorsSeen.has(error.name);
    const bytes = this.kept.bytes - this.passageBytes - this.rankBytes;
    if (bytes > MOST_BYTES && isNew) this.overflowed = true;
    else if (!this.errors.admits(error.name) || !isNew && bytes > BYTES_FOR_REPEATS) this.leaveOut(start);
    else {
      this.errorsSeen.add(error.name);
      this.admit(block, start);
    }
  }
  leaveOut(start) {
    this.thinned = true;
    this.leftOut = start;
  }
  admit(block, start) {
    this.admitted.add(block.lineNumberAt(start));
    if (block.offset + start < this.extendFrom) return;
    const end = linesForward(block, start, LINES_AFTER);
    this.keep(block, linesBack(block, start, LINES_BEFORE), end);
    this.extendFrom = block.offset + (start + end) / 2;
  }
  keepLeftOut(block) {
    const { leftOut } = this;
    this.leftOut = void 0;
    if (typeof leftOut === "number") this.admit(block, leftOut);
    else if (leftOut) {
      this.kept.add(leftOut.lines);
      this.admitted.add(leftOut.number);
    }
  }
  onSecret(block, position) {
    if (block.offset + position < this.maskedUntil) return;
    const end = block.lineEnd(position, BYTES_AFTER);
    this.maskedUntil = block.offset + end;
    this.maskRequests.add(block.bytes.toString("utf8", position, end));
  }
  onRank(block, { passage = ONE_LINE }, position) {
    if (this.rankLines > MOST_RANK_LINES) return;
    const lines = this.readAround(block, position, passage);
    const bytesBefore = this.kept.bytes;
    this.kept.add(lines);
    this.rankLines += lines.size;
    this.rankBytes += this.kept.bytes - bytesBefore;
  }
  onLandmark(block, trigger, position) {
    if (trigger.isFailure && this.leftOut !== void 0 && this.lateErrors++ < MOST_LATE_ERRORS)
      this.keepLeftOut(block);
    if (trigger.type === "step") {
      this.wordings.reset();
      this.errors.reset();
      this.passagesInStep.clear();
    }
    if (trigger.passage && this.keepPassage(block, trigger, position)) return;
    if (block.offset + position < this.keptUntil) return;
    const isFirst = !this.landmarksHere.has(trigger) && !this.landmarksEarlier.has(trigger);
    if (isFirst && this.errorsSeen.size > 0) this.kept.add(this.readAround(block, position, ONE_LINE));
    this.landmarksHere.set(trigger, position);
  }
  keepPassage(block, trigger, position) {
    const { passage = ONE_LINE } = trigger;
    const count = this.passagesInStep.get(trigger) ?? 0;
    if (count >= passage.most || this.passageBytes > BYTES_FOR_PASSAGES) return false;
    this.passagesInStep.set(trigger, count + 1);
    const bytesBefore = this.kept.bytes;
    this.kept.add(this.readAround(block, position, passage));
    this.passageBytes += this.kept.bytes - bytesBefore;
    return true;
  }
  readAround(block, position, lines) {
    const start = linesBack(block, block.lineStart(position, LINE_REACH), lines.before);
    return this.kept.read(block, start, linesForward(block, block.lineEnd(position, LINE_REACH), lines.after));
  }
  /** Decodes what may be wanted after the block has gone. */
  setAside(block) {
    this.setLandmarksAside(block);
    if (typeof this.leftOut !== "number") return;
    const lines = this.readAround(block, this.leftOut, { before: LINES_BEFORE, after: LINES_BEFORE });
    this.leftOut = { lines, number: block.lineNumberAt(this.leftOut) };
  }
  setLandmarksAside(block) {
    for (const [trigger, position] of [...this.landmarksHere].sort(([, a], [, b]) => a - b)) {
      this.landmarksEarlier.set(trigger, this.readAround(block, position, trigger.passage ?? ONE_LINE));
    }
    this.landmarksHere.clear();
  }
  keep(block, from, to) {
    this.setLandmarksAside(block);
    for (const lines of this.landmarksEarlier.values()) this.kept.add(lines);
    this.landmarksEarlier.clear();
    this.kept.add(this.kept.read(block, Math.max(from, this.keptUntil - block.offset), to));
    this.keptUntil = Math.max(this.keptUntil, block.offset + to);
  }
  /** The first position of each different error trigger. */
  errorTriggersIn(bytes, from, to) {
    const positions = /* @__PURE__ */ new Map();
    this.errorFinder.finder.scan(bytes, from, to, (trigger, position) => {
      if (trigger.type === "error" && !positions.has(trigger)) positions.set(trigger, position);
    });
    return [...positions.values()].sort((a, b) => a - b);
  }
};
var isShortLog = (block) => block.offset === 0 && block.to <= BYTES_OF_SHORT_LOG && block.lineNumberAt(block.to) <= LINES_AT_END;
function nextEcho({ bytes, to }, from) {
  for (let at = bytes.indexOf(PLUS, from); at >= 0 && at < to; at = bytes.indexOf(PLUS, at + 1)) {
    const before = bytes[at - 1] ?? 0;
    const startsLine = before < SPACE || before === SPACE && AFTER_STAMP.has(bytes[at - 2] ?? 0);
    if (startsLine && bytes[at + 1] === SPACE) return at;
  }
  return to;
}
function linesBack(block, position, count) {
  const floor = Math.max(0, position - BYTES_BEFORE);
  let at = position;
  for (let left = count; left > 0 && at > floor; left--) at = block.lineStart(at - 1, at - 1 - floor);
  return at;
}
function linesForward(block, position, count) {
  const ceiling = Math.min(block.bytes.length, position + BYTES_AFTER);
  let at = position;
  for (let left = count; left > 0 && at < ceiling; left--) at = block.lineEnd(at, ceiling - at);
  return at;
}
var FREE_REPEATS = 256;
var MOST_KEYS = 2e4;
var Allowance = class {
  counts = /* @__PURE__ */ new Map();
  admits(key) {
    if (this.counts.size >= MOST_KEYS) this.counts.clear();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= FREE_REPEATS || (count & count - 1) === 0;
  }
  reset() {
    this.counts.clear();
  }
};

// src/readers/logs/first-pass.ts
var SAMPLE_BYTES = 1 << 15;
var errorCounter = (catalogue) => (line) => catalogue.matchesIn(bodyOf(line)).reduce((sum, { groups }) => sum + 1 + Object.values(groups).filter(Boolean).length, 0);
function excerptBehindPrefix(source, catalogue) {
  let sample = Buffer.alloc(0);
  const sampled = watched(source, (chunk) => {
    if (sample.length < SAMPLE_BYTES) sample = Buffer.concat([sample, chunk.subarray(0, SAMPLE_BYTES - sample.length)]);
  });
  let withoutPrefix;
  const errorIn = (rawText) => {
    withoutPrefix ??= prefixRemoverFor(sample.toString(), errorCounter(catalogue)) ?? ((text) => text);
    return catalogue.errorIn(withoutPrefix(rawText));
  };
  return excerptOf(sampled, { finder: catalogue.finder, errorIn });
}

// src/readers/logs/outline/own-runner.ts
var isAnotherProgram = anyOf([ECHOED_COMMAND, ...RUNNER_LINES]);
var LONGEST_PREFIX = 300;
var FIRST_FIELD = /^\S*(?: +\|)?/;
function ownersOf(lines, rules) {
  const { byFile, started, owners } = triesIn(lines, rules);
  const failed = started.filter(({ ending }) => ending?.outcome === "failed");
  failed.sort((a, b) => Number(a.endsAt) - Number(b.endsAt));
  let nextFailure = 0;
  for (const [index, test] of started.entries()) {
    const from = Number(test.startsAt);
    while (Number(failed[nextFailure]?.endsAt) < from) nextFailure++;
    if (Number(failed[nextFailure]?.startsAt) < from) continue;
    const until = Math.min(test.endsAt ?? lines.length, started[index + 1]?.startsAt ?? lines.length);
    const spansGaps = until === test.endsAt || rules !== void 0 || isSureStart(lines[from]?.text ?? "");
    for (let at = from; at < until && (spansGaps || at === from || !followsGap(lines, at)); at++)
      owners[at] ??= { of: test };
  }
  readNamePrefixes(lines, byFile, owners);
  return owners;
}
var followsGap = (lines, at) => Number(lines[at]?.number) - Number(lines[at - 1]?.number) > 1;
var isSameTest = (a, b) => a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);
function triesIn(lines, rules) {
  const byFile = /* @__PURE__ */ new Map();
  const started = [];
  const owners = [];
  const add = (test) => {
    if (!byFile.get(baseName(test.name))?.push(test)) byFile.set(baseName(test.name), [test]);
    return test;
  };
  for (const [at, line] of lines.entries()) {
    const said = rules ? rules.read(line.text) : byShape(line, lines[at + 1]);
    if (!said) continue;
    const { type, name } = said;
    const known = name === void 0 ? started.at(-1) : byFile.get(baseName(name))?.findLast((one) => isSameTest(one.name, name));
    if (type === "start") {
      if (name === void 0) continue;
      if (known && known === started.at(-1) && known.endsAt === void 0) known.copies++;
      else started.push(add({ name, startsAt: at, copies: 1, previous: known }));
      continue;
    }
    const test = known ?? (name === void 0 ? void 0 : add({ name, copies: 1 }));
    if (!test || name === void 0 && test.ending || type === "pass" && --test.copies > 0) continue;
    if (name !== void 0 && name.length < test.name.length) test.name = name;
    test.endsAt ??= at;
    if (type === "fail" && test.ending?.outcome !== "failed") test.ending = { outcome: "failed", line: line.number };
    else if (type === "pass") test.ending ??= { outcome: "passed", line: line.number, rank: line.rank };
    if (test.startsAt !== void 0) owners[at] = { of: test, isVerdict: true };
  }
  return { byFile, started, owners };
}
function byShape({ body, text }, next) {
  const said = readRunnerLine(text, next?.body ?? "") ?? (body === text ? void 0 : readRunnerLine(body, ""));
  return said && !isAnotherProgram(body) ? said : void 0;
}
function readNamePrefixes(lines, byFile, owners) {
  const judged = [...byFile].filter(([name, [first]]) => first?.ending && isIdentifier(name));
  const isTest = ({ name, startsAt }) => startsAt !== void 0 || isIdentifier(name) && !NAMES_A_PROCESS.test(name) && (isTestLike(name) || judged.length > 1);
  if (byFile.size === 0) return;
  for (const [at, { prefix = "", text, body }] of lines.entries()) {
    if (owners[at]?.isVerdict) continue;
    const head = (prefix + text.slice(0, text.length - body.length) + (FIRST_FIELD.exec(body)?.[0] ?? "")).slice(
      0,
      LONGEST_PREFIX
    );
    for (const { groups } of head.matchAll(NAME_AS_PREFIX)) {
      const name = groups?.bracketed ?? groups?.bare ?? "";
      const tries = byFile.get(baseName(name));
      const test = tries?.findLast((one) => (one.startsAt ?? 0) <= at && isSameTest(one.name, name));
      if (test && isTest(test)) owners[at] = { of: test };
    }
  }
}

// src/readers/logs/outline/test-stream.ts
var isEvent = anyOf(TEST_EVENTS.map(({ match }) => match));
var Session = class {
  constructor(scope, isWhole) {
    this.scope = scope;
    this.isWhole = isWhole;
  }
  scope;
  isWhole;
  /** Started and not yet finished, by name. */
  running = /* @__PURE__ */ new Map();
  /** Under MPI every rank announces a test. This many more than one have yet to finish it. */
  otherCopies = /* @__PURE__ */ new Map();
  /** By `shortName`. */
  tests = /* @__PURE__ */ new Map();
  awaitingRetry = /* @__PURE__ */ new Map();
  passes = 0;
  hasFailure = false;
  isParallel = false;
  /** The last try of a test, by its name in full or as a heading gives it. */
  find(name) {
    const isFull = name.includes("::");
    const alike = this.tests.get(shortName(name))?.filter((test) => !isFull || test.name === name || !test.name?.includes("::"));
    return alike?.findLast(({ ending }) => ending?.outcome === "failed") ?? alike?.at(-1);
  }
};
var shortName = (name) => name.replace(/^[^[]*?\.py::([^[]*)/, (_, path) => path.replaceAll("::", "."));
var TestStream = class {
  constructor(root, newScope) {
    this.root = root;
    this.newScope = newScope;
    this.holder = root;
  }
  root;
  newScope;
  /** What new processes go into: the latest command, or else `root`. */
  holder;
  process;
  session;
  /** The latest session of each runner. Another program's output may come between its lines. */
  sessions = /* @__PURE__ */ new Map();
  test;
  /** The test that was running when a process ended, which may have been only a child of that test. */
  cutOff;
  /** Inside a runner's account of a failure, and there inside the part that is mostly source code. */
  inReport = false;
  inTraceback = false;
  previous = "";
  lineNumber = 0;
  /** The innermost scope that is still open. */
  get scope() {
    return this.test ?? this.process ?? this.holder;
  }
  /** What a verdict from outside is about: a finished case did not end its process. */
  get lastAtWork() {
    return this.test?.ending ? this.test.parent ?? this.test : this.scope;
  }
  get isRunningTests() {
    return this.session !== void 0;
  }
  get unfinished() {
    return this.session?.running.size === 1 ? this.session.running.values().next().value : void 0;
  }
  /** Whether the lines are what a test printed earlier, and so say nothing of what runs now. */
  get showsCapturedOutput() {
    return this.inReport && ["pytest", "unittest"].includes(this.test?.runner ?? "");
  }
  beginCommand(command) {
    this.endProcess();
    this.holder = this.newScope({ type: "command", parent: this.root, ...command });
  }
  endProcess(ending) {
    const { session, test, process } = this;
    if (ending && session?.isParallel && !ending.command?.includes("pytest")) return;
    if (process && ending) process.ending ??= ending;
    if (session && test && !test.ending) this.cutOff = { session, test };
    this.enter(void 0);
  }
  /** A runner begins its account of a failed test. */
  report(name, runner, inSetup) {
    const test = this.failed(this.sessionOf(runner), name);
    test.inSetup ??= inSetup;
    this.test = test;
    this.inReport = true;
    this.inTraceback = runner === "pytest";
    return test;
  }
  read(line, body = line.body) {
    this.lineNumber = line.number;
    if (XDIST_STARTS.test(body)) this.sessionOf("pytest").isParallel = true;
    const found = this.eventIn(body);
    this.previous = body || this.previous;
    const worker = found?.event.mayNameWorker ? WORKER_FIELD.exec(body)?.groups?.worker : void 0;
    if (worker) this.sessionOf(found?.event.runner).isParallel = true;
    const position = found ? this.onEvent(line, body, found) : this.here(body);
    if (worker && position.scope.type === "test") position.scope.worker = worker;
    if (!found && this.inTraceback && PYTEST_LISTING.test(body)) position.isListing = true;
    if (this.session?.scope.runner === "pytest") this.notePytestModes(this.session, body, position.scope);
    return position;
  }
  here(output, test = this.test) {
    return { scope: test ?? this.currentProcess(), unfinished: this.unfinished, output };
  }
  onEvent(line, body, { event, name, rest }) {
    const { type, runner } = event;
    if (type === "start" && name) {
      this.start(this.sessionOf(runner), name);
      return rest ? this.read(line, rest) : this.here("");
    }
    if (type === "pass" || type === "fail" || type === "rerun") {
      const test = this.finish(type, runner, name);
      return rest ? this.here(rest) : this.here(name ? "" : body, test);
    }
    if ((type === "mention" || type === "blame") && name) {
      const test = this.failed(type === "blame" && this.session || this.sessionOf(runner), name);
      return { ...this.here(rest ?? body, test), blames: type === "blame" };
    }
    if (type === "report" && name) this.report(name, runner, event.inSetup);
    else if (type === "open") this.open(runner);
    else if (type === "progress") this.onProgress(runner);
    else if (type === "all-passed" || type === "some-failed") this.total(line, runner, type === "all-passed");
    else if (this.session?.scope.runner === runner) this.leaveTest();
    if (type === "close" && !this.process?.follows) this.sessionOf(runner).scope.testsEndedAt = this.lineNumber;
    return this.here("");
  }
  currentProcess() {
    this.process ??= this.newScope({ type: "process", parent: this.holder, line: this.lineNumber });
    return this.process;
  }
  enter(session) {
    this.session = session;
    this.process = session?.scope;
    this.leaveTest();
  }
  leaveTest() {
    this.test = void 0;
    this.inReport = false;
    this.inTraceback = false;
  }
  open(runner) {
    this.enter(void 0);
    return this.becomeSession(runner, true);
  }
  onProgress(runner) {
    const latest = this.sessions.get(runner);
    if (latest && this.canResume(latest)) this.enter(latest);
    else this.open(runner);
  }
  canResume({ scope }) {
    return !scope.ending && scope.parent === this.holder;
  }
  /** The session that a runner's line belongs to. Where none was seen to open, the current process turns out to be one. */
  sessionOf(runner) {
    if (this.session && this.session.scope.runner === runner) return this.session;
    const latest = this.sessions.get(runner);
    if (latest && this.canResume(latest)) {
      this.enter(latest);
      return latest;
    }
    if (this.session) this.enter(void 0);
    return this.becomeSession(runner, false);
  }
  becomeSession(runner, isWhole) {
    const scope = this.currentProcess();
    const forks = outwardFrom(this.holder).some(({ name = "" }) => FORKS.test(name));
    const testsRunIn = forks && runner === "pytest" ? "own-processes" : runner ? "it" : "unknown";
    Object.assign(scope, { runner, testsRunIn, follows: void 0, ending: void 0 });
    this.session = new Session(scope, isWhole);
    this.sessions.set(runner, this.session);
    this.cutOff = void 0;
    return this.session;
  }
  newTest(session, name) {
    const { scope: parent, tests } = session;
    const test = this.newScope({ type: "test", parent, line: this.lineNumber, name, runner: parent.runner });
    const key = shortName(name);
    if (!tests.get(key)?.push(test)) tests.set(key, [test]);
    return test;
  }
  start(session, name) {
    const { running, otherCopies, scope } = session;
    const again = scope.runner === "gtest" || scope.runner === "cargo" ? running.get(name) : void 0;
    if (again && scope.runner === "gtest") {
      otherCopies.set(again, (otherCopies.get(again) ?? 0) + 1);
      scope.testsRunIn = "unknown";
    }
    for (const [other, test2] of running) if (!session.isParallel && !otherCopies.has(test2)) running.delete(other);
    const test = again ?? (scope.runner === "cargo" ? session.find(name) : void 0) ?? this.newTest(session, name);
    test.passesBefore ??= session.passes;
    const earlierTry = session.awaitingRetry.get(name);
    if (earlierTry) earlierTry.nextTry = test;
    session.awaitingRetry.delete(name);
    running.set(name, test);
    scope.testsEndedAt = void 0;
    this.cutOff = void 0;
    this.leaveTest();
    if (!session.isParallel) this.test = test;
  }
  finish(type, runner, name) {
    const { cutOff } = this;
    if (cutOff && cutOff.test.runner === runner && (name ?? cutOff.test.name) === cutOff.test.name) {
      cutOff.session.scope.ending = void 0;
      this.enter(cutOff.session);
      this.test = cutOff.test;
      this.cutOff = void 0;
    }
    const totalled = this.process?.follows && this.sessions.get(runner);
    const session = totalled && totalled.scope === this.process?.follows ? totalled : this.sessionOf(runner);
    const test = name === void 0 ? this.test : session.running.get(name) ?? session.find(name) ?? this.newTest(session, name);
    if (!test?.name) return void 0;
    const copies = session.otherCopies.get(test);
    if (copies && type === "pass") {
      session.otherCopies.set(test, copies - 1);
      return test;
    }
    if (type === "pass") session.passes++;
    else if (type === "rerun") session.awaitingRetry.set(test.name, test);
    else session.hasFailure = true;
    if (type !== "pass" || !test.ending)
      test.ending = { outcome: type === "pass" ? "passed" : "failed", line: this.lineNumber };
    session.running.delete(test.name);
    if (this.test === test) this.leaveTest();
    return test;
  }
  failed(session, name) {
    const test = session.find(name) ?? this.newTest(session, name);
    if (name.includes("::")) test.name = name;
    if (test.ending?.outcome !== "failed") test.ending = { outcome: "failed", line: this.lineNumber };
    session.running.delete(name);
    return test;
  }
  total({ rank, body }, runner, allPassed) {
    const passes = toNumber(PASSES_IN_TOTALS.exec(body)?.slice(1).find(Boolean));
    const ending = { outcome: allPassed ? "passed" : "failed", line: this.lineNumber, rank, passes };
    const earlier = this.process?.follows;
    if (earlier && earlier.runner === runner && (runner === "gtest" || runner === "pytest")) {
      if (!allPassed) earlier.ending = { ...ending, passes: passes ?? earlier.ending?.passes };
      return;
    }
    const session = this.sessionOf(runner);
    const { scope, running, otherCopies } = session;
    if (allPassed && [...running.values()].some((test) => otherCopies.has(test))) return;
    const withRetry = TOTALS_WITH_RETRY.test(body);
    scope.ending = { ...ending, uncertain: !session.isWhole, withRetry };
    if (session.hasFailure && runner === "gtest") scope.ending.outcome = "failed";
    scope.testsEndedAt = this.lineNumber;
    this.enter(void 0);
    this.currentProcess().follows = scope;
  }
  notePytestModes(session, body, scope) {
    const worker = XDIST_WORKER.exec(body)?.groups?.worker;
    if (worker && scope.type === "test") scope.worker = worker;
    if (worker) session.isParallel = true;
    if (session.scope.testsRunIn === "it" && (session.isParallel || MAY_FORK.test(body)))
      session.scope.testsRunIn = "unknown";
    if (PYTEST_CAPTURED.test(body)) this.inTraceback = false;
  }
  eventIn(body) {
    if (!isEvent(body)) return void 0;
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
    return void 0;
  }
};

// src/readers/logs/outline/programs.ts
var Programs = class {
  constructor(root, newScope) {
    this.newScope = newScope;
    this.stream = new TestStream(root, newScope);
  }
  newScope;
  stream;
  entries = /* @__PURE__ */ new Map();
  allEntries = [];
  /** The process of the runner that the entries belong to. */
  entryRunner;
  /** With --output-on-failure an entry's output follows its result. */
  printing;
  get isRunningTests() {
    return this.stream.isRunningTests || this.entryRunner !== void 0 && !this.entryRunner.ending;
  }
  get lastAtWork() {
    return this.stream.lastAtWork;
  }
  /** Returns the scope that the next process goes into. */
  endProcess() {
    this.stream.endProcess();
    return this.stream.scope;
  }
  read(lines, at) {
    const line = lines[at];
    const verdict = this.stream.showsCapturedOutput ? void 0 : this.readEntryRunner(line);
    if (verdict) return verdict;
    const entry = line.ctestNumber === void 0 ? this.printing : this.entryOf(String(line.ctestNumber), "ctest", line);
    if (entry) entry.scope.executable ??= CTEST_COMMAND.exec(line.body)?.groups?.program;
    const stream = entry?.stream ?? this.stream;
    const isLive = !entry && !stream.showsCapturedOutput;
    if (isLive) this.readStart(line, lines[at - 1]);
    const catch2Case = catch2CaseAt(lines, at);
    if (catch2Case) stream.report(catch2Case, "catch2");
    const position = stream.read(line);
    const ending = isLive && !position.isListing ? endingIn(line) : void 0;
    if (ending) stream.endProcess(ending);
    if (entry && !entry.scope.ending) position.unfinished ??= entry.scope;
    else if (!entry) position.unfinished ??= this.soleRunningEntry();
    return position;
  }
  /** Only now is it known what each entry was doing when it ended. */
  close() {
    for (const { stream, verdicts } of this.allEntries)
      for (const verdict of verdicts) verdict.scope = stream.lastAtWork;
  }
  readStart({ body, number }, previous) {
    const name = ECHOED_COMMAND.exec(body)?.groups?.command;
    if (name === void 0) {
      if (PROCESS_STARTS.test(body)) this.stream.endProcess();
      return;
    }
    const isPipedInto = FILTER_COMMAND.test(name) && ECHOED_COMMAND.test(previous?.body ?? "");
    if (!isPipedInto && !INSPECTING_COMMAND.test(name))
      this.stream.beginCommand({ name, line: number, replays: REPLAYING_COMMAND.test(name) });
  }
  readEntryRunner(line) {
    for (const entryRunner of ENTRY_RUNNERS) {
      const totals = entryRunner.totals.exec(line.body);
      if (totals) return this.readTotals(line, entryRunner, Number(totals.groups?.failed ?? 0) > 0);
      const position = this.readEntryLine(line, entryRunner);
      if (position) return position;
    }
    return void 0;
  }
  readTotals(line, { runner }, someFailed) {
    const scope = this.entryRunner ?? this.beginEntryRunner(runner, line);
    scope.ending = { outcome: someFailed ? "failed" : "passed", line: line.number };
    this.printing = void 0;
    this.stream.endProcess();
    return { scope, output: "" };
  }
  readEntryLine(line, { runner, start, result, passed, listed }) {
    const { body } = line;
    const started = start?.exec(body)?.groups;
    const ended = result.exec(body)?.groups;
    const { name, number = name, attempt } = started ?? ended ?? listed?.exec(body)?.groups ?? {};
    if (name === void 0 || number === void 0) return void 0;
    const earlier = this.entries.get(number);
    const isSame = (earlier?.scope.name ?? name) === name;
    const isAnotherTry = Boolean(started) || earlier?.attempt !== attempt;
    const isListed = earlier?.scope.ending?.outcome === "failed" && isSame && !isAnotherTry && !passed.test(ended?.rest ?? "");
    if (this.entryRunner?.ending && (started ?? ended) && !isListed) this.beginEntryRunner(runner, line);
    if (!isSame || isAnotherTry && earlier?.scope.name !== void 0) this.entries.delete(number);
    const entry = this.entryOf(number, runner, line);
    const { scope } = entry;
    if (isSame && earlier?.scope.ending?.outcome === "failed" && earlier.scope.parent === scope.parent && earlier !== entry) {
      earlier.scope.nextTry = scope;
    }
    scope.name = name;
    entry.attempt = attempt;
    if (!started) scope.ending = { outcome: passed.test(ended?.rest ?? "") ? "passed" : "failed", line: line.number };
    this.printing = ended && !this.entryRunner?.ending && scope.ending?.outcome === "failed" ? entry : void 0;
    const position = {
      scope,
      output: started ? "" : ended?.rest ?? body,
      unfinished: started && this.soleRunningEntry()
    };
    entry.verdicts.push(position);
    return position;
  }
  beginEntryRunner(runner, { number }) {
    this.stream.endProcess();
    this.entries.clear();
    this.entryRunner = this.newScope({
      type: "process",
      parent: this.stream.scope,
      line: number,
      runner,
      testsRunIn: "own-processes"
    });
    return this.entryRunner;
  }
  entryOf(key, runner, line) {
    const known = this.entries.get(key);
    if (known) return known;
    const parent = this.entryRunner ?? this.beginEntryRunner(runner, line);
    const scope = this.newScope({ type: "test", parent, line: line.number, runner, isEntry: runner === "ctest" });
    const entry = { scope, stream: new TestStream(scope, this.newScope), verdicts: [] };
    this.entries.set(key, entry);
    this.allEntries.push(entry);
    return entry;
  }
  soleRunningEntry() {
    const [before, last] = [this.allEntries.at(-2)?.scope, this.allEntries.at(-1)?.scope];
    return last && !last.ending && !this.entryRunner?.ending && (!before || before.ending) ? last : void 0;
  }
};
function endingIn({ body, text, number, rank }) {
  if (rank !== void 0 || text.startsWith("##[") || ECHOED_COMMAND.test(body)) return void 0;
  const died = PROCESS_DIED.exec(body);
  if (died) return { outcome: "failed", line: number, command: died.groups?.command ?? died.groups?.padded };
  if (ONE_OF_SEVERAL.test(body)) return void 0;
  const code = PROCESS_EXITED.exec(body)?.groups?.code ?? (PROGRAM_SUCCEEDED.test(body) ? "0" : void 0);
  if (code === void 0) return void 0;
  return { outcome: code === "0" ? "passed" : "failed", line: number, uncertain: true };
}
function catch2CaseAt(lines, index) {
  const isRule = (line) => /^-{60,}$/.test(line?.body ?? "");
  if (!isRule(lines[index - 1])) return void 0;
  const below = lines.slice(index + 1, index + 10);
  const closing = below.findIndex(isRule);
  return closing >= 0 && /^\S*[:(]\d+\)?$|^\S{70,}$/.test(below[closing + 1]?.body ?? "") && below.some(({ body }) => /^\.{60,}$/.test(body)) ? lines[index]?.body : void 0;
}

// src/readers/logs/outline/scopes.ts
var LINES_BLAMED = 3;
var LINES_TO_TESTS = 3;
function followScopes(lines, ownTests) {
  const job = { type: "job", line: 1 };
  const scopes = [];
  const newScope = (scope) => {
    scopes.push(scope);
    return scope;
  };
  const positions = [];
  let step;
  let output = new StepOutput(job, lines, 0, newScope, ownTests);
  let firstFailure;
  for (let at = 0; at < lines.length; at++) {
    const { text, number } = lines[at];
    const header = stepHeaderAt(lines, at);
    if (header || JOB_ENDED.test(text)) {
      if (step) {
        step.ending ??= { outcome: "passed", line: number };
        step.replays = step.ending.outcome === "passed" && firstFailure !== void 0;
      }
      step = header && newScope({ type: "step", parent: job, line: number, ...scriptIn(header) });
      output.close();
      output = new StepOutput(step ?? job, lines, at + (header?.length ?? 0), newScope, ownTests);
      if (!header) job.ending = firstFailure ?? { outcome: "passed", line: number };
    }
    if (header && step) {
      for (const { body } of header) positions.push({ scope: step, output: body, isListing: true });
      at += header.length - 1;
      continue;
    }
    const position = output.read(at);
    if (position.blames) blameLinesAbove(positions, position.scope);
    positions.push(position);
    if (STEP_FAILED.test(text) || JOB_FAILED.test(text)) {
      const ending = { outcome: STEP_CANCELLED.test(text) ? "cancelled" : "failed", line: number };
      (step ?? job).ending = ending;
      firstFailure ??= ending;
    } else if (JOB_SUCCEEDED.test(text) && !firstFailure) job.ending = { outcome: "passed", line: number };
  }
  output.close();
  noteExecutables(lines, positions);
  return { job, scopes, positions };
}
function stepHeaderAt(lines, at) {
  const title = STEP_START.exec(lines[at]?.text ?? "")?.groups?.title;
  const next = lines[at + 1]?.text.trim() ?? "";
  if (title === void 0 || next !== title.trim() && !/^(?:with:|env:|shell: |##\[endgroup\])/.test(next))
    return void 0;
  let end = at + 1;
  while (end < lines.length && !lines[end]?.text.startsWith("##[")) end++;
  return lines.slice(at, end);
}
function scriptIn(header) {
  const [title = "", ...texts] = header.map(({ text }) => text.trim());
  const settingsAt = texts.findIndex((text) => /^(?:with:|env:|shell: )/.test(text));
  const script = texts.splice(0, settingsAt < 0 ? texts.length : settingsAt);
  return { name: script.join("\n") || title.replace(STEP_START, "$<title>"), settings: texts.join("\n") };
}
function blameLinesAbove(positions, test) {
  for (const earlier of positions.slice(-LINES_BLAMED)) if (earlier.scope.type !== "test") earlier.scope = test;
}
function noteExecutables(lines, positions) {
  for (const [at, { scope }] of positions.entries()) {
    if (scope.runner !== "gtest" || scope.type !== "process" || scope.line !== lines[at]?.number) continue;
    scope.executable = lines.slice(Math.max(0, at - LINES_TO_TESTS), at).findLast(({ body }) => ECHOED_PROGRAM.test(body))?.body;
  }
}
var StepOutput = class {
  constructor(root, lines, from, newScope, ownTests) {
    this.lines = lines;
    this.from = from;
    this.newScope = newScope;
    this.outer = new Programs(root, newScope);
    let to = from;
    while (to < lines.length && !stepHeaderAt(lines, to) && (to === from || !JOB_ENDED.test(lines[to]?.text ?? "")))
      to++;
    this.owners = ownersOf(lines.slice(from, to), ownTests);
  }
  lines;
  from;
  newScope;
  outer;
  owners;
  /** Undefined for a try that turned out to be the output of another runner's test. */
  tries = /* @__PURE__ */ new Map();
  /** What failed tests printed, which their runner may repeat in its summary. */
  printed = /* @__PURE__ */ new Map();
  read(at) {
    const { body, number } = this.lines[at];
    const owner = this.owners[at - this.from];
    if (owner && !this.tries.has(owner.of)) this.begin(owner.of, number);
    const test = owner && this.tries.get(owner.of);
    if (!test) {
      if (ECHOED_COMMAND.test(body) || this.outer.isRunningTests) this.printed.clear();
      const repeated = this.printed.get(body);
      return repeated ? { scope: repeated, output: body } : this.outer.read(this.lines, at);
    }
    if (owner.isVerdict) return { scope: test.programs.lastAtWork, output: body };
    const position = test.programs.read(this.lines, at);
    if (test.scope.ending?.outcome === "failed") this.printed.set(body, position.scope);
    return position;
  }
  close() {
    this.outer.close();
    for (const test of this.tries.values()) test?.programs.close();
  }
  begin(test, line) {
    if (this.outer.isRunningTests) return void this.tries.set(test, void 0);
    const { name, ending, previous } = test;
    const scope = this.newScope({ type: "test", parent: this.outer.endProcess(), line, name, ending, isEntry: true });
    const earlier = previous && this.tries.get(previous)?.scope;
    if (earlier?.ending?.outcome === "failed") earlier.nextTry = scope;
    this.tries.set(test, { scope, programs: new Programs(scope, this.newScope) });
  }
};

// src/readers/logs/log.ts
var Log = class {
  constructor(source, rawLines, errorsIn, ownTests) {
    this.source = source;
    this.lines = parseLines(rawLines, source, errorsIn);
    ({ job: this.job, scopes: this.scopes, positions: this.positions } = followScopes(this.lines, ownTests));
  }
  source;
  lines;
  job;
  scopes;
  positions;
  /** By line; null where it does not match. The errors of a flood all search the same neighbours. */
  matches = /* @__PURE__ */ new Map();
  lineAt(at) {
    return this.lines[at];
  }
  positionAt(at) {
    return this.positions[at];
  }
  /** The nearest line that matches: the line itself, then those after it, then those before. */
  findNear(at, { match, before = 0, after = 0 }) {
    const known = this.matches.get(match) ?? new Array(this.lines.length);
    this.matches.set(match, known);
    for (let step = 0; step <= after + before; step++) {
      const index = step <= after ? at + step : at - (step - after);
      if (index < 0 || index >= known.length) continue;
      if (known[index] === void 0) {
        const found = match.exec(this.lineAt(index).body);
        known[index] = found && (found.groups ?? {});
      }
      const groups = known[index];
      if (groups) return { at: index, groups };
    }
    return void 0;
  }
};

// src/readers/logs/outline/failures.ts
var MOST_FAILURES = 100;
var MOST_LEADS = 5;
var MOST_FAILED_STEPS = 4;
var LINES_OF_LAST_WORDS = 20;
var isOrdinary = anyOf(ORDINARY_FAILURES);
function failuresIn(log, matches) {
  const known = new Set(matches.flatMap(({ at, marks }) => marks.includes("quoted") ? [] : at));
  const counts = /* @__PURE__ */ new Map();
  const failures = [];
  log.lines.forEach(({ number, rank }, at) => {
    const failure = known.has(at) ? void 0 : failureAt(log, at);
    if (!failure) return;
    const { scope } = log.positionAt(at);
    const key = `${enclosing(scope, "step")?.line} ${failure.sort} ${failure.isException}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (Number(counts.get(key)) <= MOST_FAILURES) failures.push({ ...failure, line: number, scope, rank });
  });
  return failures;
}
function isLastWords(log, at) {
  const ended = outwardFrom(log.positionAt(at).scope).find(({ type, ending }) => type !== "test" && ending);
  return (ended?.ending?.line ?? log.lines.at(-1)?.number ?? 0) - log.lineAt(at).number <= LINES_OF_LAST_WORDS;
}
function failureAt(log, at) {
  const { body, text } = log.lineAt(at);
  if (log.positionAt(at).isListing) return void 0;
  const exception = PYTHON_EXCEPTION.exec(body)?.groups;
  if (exception?.name && !/\b(?:WARN\w*|INFO)\b/.test(text.slice(0, text.length - body.length))) {
    const { name, message = "" } = exception;
    const traceback = tracebackEndingAt(log, at);
    if (traceback === "ignored") return void 0;
    const isException = traceback !== void 0;
    return {
      sort: sortOfException(name, message),
      isException,
      endsProgram: traceback === "top-level",
      blamesGpu: BLAMES_GPU.test(message)
    };
  }
  if (isOrdinary(body)) {
    return { sort: "ordinary", blamesGpu: /^E +assert /.test(body) && BLAMES_GPU.test(body) };
  }
  if (RUST_ASSERTION.test(log.lines[at + 1]?.body ?? "")) return void 0;
  const givesUp = FATAL_WORDS.test(body) && isLastWords(log, at) && !NOTHING_WRONG.test(body) && !isWarning(text) && !isQuoted(log, at);
  return givesUp ? { sort: "unknown" } : void 0;
}
function sortOfException(name, message) {
  if (PLAIN_EXCEPTION.test(name) || name === "AssertionError") return "ordinary";
  if (RELAYING_EXCEPTION.test(name) || RELAYING_MESSAGE.test(message)) return "relayed";
  const whole = `${name} ${message}`;
  return BLAMES_GPU.test(whole) && !MISUSE.test(message) || BLAMES_PEER.test(whole) ? "unknown" : "ordinary";
}
function leadsIn(log) {
  const failed = log.scopes.filter(({ type, ending }) => type === "step" && ending && ending.outcome !== "passed");
  const scopes = failed.length > 0 ? failed.slice(0, MOST_FAILED_STEPS) : [log.job];
  return scopes.map((scope) => ({ scope, lines: likeliestLines(log, scope) }));
}
function likeliestLines(log, scope) {
  const end = scope.ending?.outcome === "failed" ? scope.ending.line : Number.POSITIVE_INFINITY;
  const candidates = log.lines.flatMap(({ number, body }, at) => {
    const position = log.positionAt(at);
    const hasWords = /[A-Za-z]{3}/.test(body) && !/^##\[(?:end)?group\]/.test(body);
    return hasWords && number <= end && !position.isListing && isWithin(position.scope, scope) ? [at] : [];
  });
  const all = candidates.map((at, index) => {
    const worth = scoreOf(log, at);
    return { at, worth, score: worth - Math.log10(candidates.length - index) };
  });
  const telling = all.filter(({ worth }) => worth >= 0);
  const scored = (telling.length > 0 ? telling : all).sort((a, b) => b.score - a.score);
  const shapes = /* @__PURE__ */ new Set();
  const leads = [];
  for (const { at } of scored) {
    const shape = log.lineAt(at).body.replace(/0x[0-9a-f]+|\d+/gi, "").trim();
    if (!shapes.has(shape)) leads.push(evidenceAt(log, at, []));
    shapes.add(shape);
    if (leads.length === MOST_LEADS) break;
  }
  return leads;
}
function scoreOf(log, at) {
  const { body, text } = log.lineAt(at);
  if (ONLY_RELAYS.test(body)) return -1;
  if (/^\s*File "/.test(body) || isQuoted(log, at)) return -1;
  const isFatal = FATAL_WORDS.test(body);
  if (!isFatal && !ERROR_WORDS.test(body) || NOTHING_WRONG.test(body)) return 0;
  const scopes = outwardFrom(log.positionAt(at).scope);
  if (scopes.some(({ ending }) => ending?.outcome === "passed" && !ending.uncertain)) return -1;
  if (isWarning(text)) return 1;
  return (isFatal || PYTHON_EXCEPTION.test(body) ? 4 : 3) + (BLAMES_GPU.test(body) ? 0.5 : 0);
}

// src/readers/logs/outline/outline.ts
var CLOCK_STEP_MS = 5 * 6e4;
var MOST_SHARED = 2e3;
function outlineOf(log, matches, thinned) {
  const { lines, job, scopes } = log;
  const own = lines.filter(({ text, body }) => !isKernelLine(text) && (body === text || !isKernelLine(body)));
  const everything = lines.map(({ text }) => text).join("\n");
  const last = lines.length > 0 ? log.positionAt(lines.length - 1) : void 0;
  return {
    type: "outline",
    job,
    scopes,
    thinned,
    last: last?.unfinished ?? last?.scope ?? job,
    lastLine: lines.at(-1)?.number ?? 0,
    failures: failuresIn(log, matches),
    leads: [],
    retries: lines.filter(({ body }) => ANNOUNCES_RETRY.test(body)).map(({ number }) => number),
    periods: periodsOf(own),
    vendor: vendorOf(everything),
    platform: PLATFORM_SIGNS.find(([, sign]) => sign.test(everything))?.[0],
    under: INSTRUMENT_SIGNS.filter(([, sign]) => lines.some(({ body }) => sign.test(body))).map(([name]) => name),
    variablesSet: [
      ...new Set(
        lines.filter(({ body }) => SETS_VARIABLES.test(body)).flatMap(({ body }) => body.match(VARIABLE_SET) ?? [])
      )
    ],
    worldSize: toNumber(WORLD_SIZE.exec(everything)?.[1]),
    driverVersion: DRIVER_VERSION.exec(everything)?.[1]
  };
}
var shared = /* @__PURE__ */ new Map();
function condensed(outline) {
  const bare = ({ type, name, runner, ending, testsRunIn, follows, parent }) => ({
    type,
    runner,
    testsRunIn,
    line: 0,
    name: type === "test" && !ending ? name : void 0,
    ending: ending && { outcome: ending.outcome, line: 0 },
    follows: follows && bare(follows),
    parent: parent && bare(parent)
  });
  const rounded = (moment, round) => ({
    ...moment,
    ms: round(moment.ms / CLOCK_STEP_MS) * CLOCK_STEP_MS
  });
  const key = JSON.stringify({
    ...outline,
    job: void 0,
    last: bare(outline.last),
    lastLine: 0,
    scopes: [],
    retries: [],
    periods: outline.periods.map(([from, to]) => [rounded(from, Math.floor), rounded(to, Math.ceil)])
  });
  if (shared.size >= MOST_SHARED) shared.clear();
  const alike = shared.get(key) ?? JSON.parse(key);
  alike.job = enclosing(alike.last, "job");
  shared.set(key, alike);
  return alike;
}
function withoutPassedTests(scopes) {
  const isPassedTest = ({ type, ending }) => type === "test" && ending?.outcome === "passed";
  const unpassed = new Set(scopes.filter((scope) => !isPassedTest(scope)).map(({ name }) => name));
  return scopes.filter((scope) => !isPassedTest(scope) || unpassed.has(scope.name));
}
function vendorOf(text) {
  const counts = VENDOR_SIGNS.map(([vendor, signs]) => ({
    vendor,
    count: text.match(signs)?.length ?? 0
  }));
  const [most] = counts.sort((a, b) => b.count - a.count);
  return most?.count ? most.vendor : void 0;
}
function periodsOf(lines) {
  const stamps = [lines.find(({ stamp }) => stamp), lines.findLast(({ stamp }) => stamp)].flatMap(
    (line) => momentIn(line?.stamp ?? "") ?? []
  );
  const written = lines.map(({ prefix = "", text }) => momentIn(prefix + text)).filter((moment) => moment !== void 0);
  const clocks = [stamps, written.filter(({ yearless }) => yearless), written.filter(({ yearless }) => !yearless)];
  return clocks.flatMap((moments) => {
    moments.sort((a, b) => a.ms - b.ms);
    const [from, to] = [moments[0], moments.at(-1)];
    return from && to && to.ms > from.ms ? [[from, to]] : [];
  });
}

// src/readers/logs/ranks/launch.ts
var Launch = class {
  /** Whether PyTorch puts the rank in the whole job before its messages. */
  hasPrefixes = false;
  /** Whether a message came from a group that may number its ranks otherwise than the job. */
  hasSubgroups = false;
  earlier = [];
  current = /* @__PURE__ */ new Map();
  hasEnded = false;
  stateOf(rank, make) {
    return remembered(this.current, rank, make);
  }
  /** The launcher of each node reports the same try, so only a rank that waits again shows a new one. */
  endTry() {
    if (this.hasEnded) return;
    const isNewTry = this.earlier.some(({ rank, waitsIn }) => waitsIn && this.current.get(rank)?.waitsIn);
    this.earlier = [...isNewTry ? [] : this.earlier, ...this.current.values()];
    this.current = /* @__PURE__ */ new Map();
  }
  /** What follows is a summary, which repeats the ranks' errors. */
  end() {
    this.hasEnded = true;
  }
  states() {
    return [...this.earlier, ...this.current.values()];
  }
};

// src/readers/logs/ranks/messages.ts
var LINES_TO_STACK = 2e3;
function statesInMessages(log, stacks) {
  return new MessageReader(log, stacks).readAll();
}
var MessageReader = class {
  constructor(log, stacks) {
    this.log = log;
    this.stackFrom = new Map(stacks.map((stack) => [stack.first, stack]));
    this.stackUntil = new Map(stacks.map((stack) => [stack.last, stack]));
  }
  log;
  /** By the line at which their test or process starts. */
  launches = /* @__PURE__ */ new Map();
  stackFrom;
  stackUntil;
  tracebacks = /* @__PURE__ */ new Map();
  readAll() {
    for (const at of this.log.lines.keys()) {
      if (isQuoted(this.log, at)) continue;
      const ended = this.stackUntil.get(at);
      if (ended?.isTraceback) this.tracebacks.set(ended.writer, ended);
      for (const message of this.messagesAt(at)) this.read(message);
    }
    return [...this.launches.values()].flatMap((launch) => launch.states());
  }
  messagesAt(at) {
    const line = this.log.lineAt(at);
    const parts = line.body.includes("ProcessGroupNCCL") ? line.body.split(START_OF_MESSAGE) : [line.body];
    return parts.map((text, index) => {
      const prefixed = toNumber(RANK_PREFIX.exec(text)?.groups?.rank);
      if (index === 0) return { at, text, rank: line.rank, isPrefixed: RANK_PREFIX.test(line.text) };
      const rank = prefixed ?? toNumber(WATCHDOG_TIMEOUT.exec(text)?.groups?.member);
      return { at, text, rank, isPrefixed: prefixed !== void 0 };
    });
  }
  read(message) {
    const { text } = message;
    const timeout = WATCHDOG_TIMEOUT.exec(text)?.groups;
    const counters = COUNTERS.exec(text)?.groups;
    const unjoined = DID_NOT_JOIN.exec(text)?.groups;
    const missed = MISSED_BARRIER.exec(text)?.groups;
    const reached = REACHED_BARRIER.exec(text)?.groups;
    if (timeout) this.onTimeout(message, timeout);
    else if (counters) this.onCounters(message, counters);
    else if (unjoined) this.onAwaited(message, unjoined, { sequence: Number(unjoined.sequence) });
    else if (missed) this.onMissedBarrier(message, missed);
    else if (reached) this.onBarrier(message, Number(reached.member));
    else if (text.includes(STACK_OF_COLLECTIVE)) this.onStack(message);
    else if (text.includes("CollectiveFingerPrint(")) this.onFingerprints(message);
    else if (text.includes(LAUNCH_FAILED)) this.launchOf(message).endTry();
    else if (text.includes(LAUNCHER_GAVE_UP)) this.launchOf(message).end();
    else if (GAVE_UP_WAITING.test(text)) this.stateOf(message).waitsIn ??= this.callAbove(message);
  }
  launchOf({ at }) {
    const { scope } = this.log.positionAt(at);
    const key = (enclosing(scope, "test") ?? enclosing(scope, "process"))?.line;
    return remembered(this.launches, key, () => new Launch());
  }
  stateOf(message, rank = message.rank) {
    const { at } = message;
    return this.launchOf(message).stateOf(rank, () => ({
      type: "rank",
      origin: "log",
      rank,
      scope: this.log.positionAt(at).scope,
      progress: [],
      evidence: evidenceAt(this.log, at, [])
    }));
  }
  /** From the traceback that ends on this line. */
  callAbove({ at }) {
    const traceback = this.tracebacks.get(writerOf(this.log.lineAt(at)));
    const frames = traceback && at - traceback.last < LINES_TO_STACK && tracebackEndingAt(this.log, at) ? traceback.frames : [];
    return callIn(frames) ?? { frames: outsideLibraries(frames) };
  }
  onTimeout(message, { member, operation: name, size, sizeOut, ...rest }) {
    const launch = this.launchOf(message);
    if (launch.hasPrefixes && !message.isPrefixed) return;
    launch.hasPrefixes ||= message.isPrefixed;
    const isGlobal = member === void 0 || Number(member) === message.rank;
    launch.hasSubgroups ||= !isGlobal;
    const state = this.stateOf(message);
    state.waitsIn ??= {};
    const call = state.waitsIn;
    const sequence = toNumber(rest.sequence);
    if (!name || call.operation || (call.sequence ?? sequence) !== sequence) return;
    call.operation = operationCalled(name);
    state.evidence = evidenceAt(this.log, message.at, []);
    if (size && needsEqualSizes(call.operation)) call.size = `${size} elements`;
    const members = Number(sizeOut) / Number(size);
    if (call.operation === "all_gather" && Number.isInteger(members) && members > 1) state.worldSize = members;
    if (sequence === void 0 || mayBeBetweenTwo(call.operation)) return;
    if (isGlobal && call.sequence === void 0) state.progress?.push(stuckIn(call, sequence));
    call.sequence = sequence;
  }
  onCounters(message, counters) {
    const { text, rank } = message;
    const state = this.stateOf(message);
    const failed = toNumber(counters.sequence);
    const signal = DUMP_SIGNAL.exec(text)?.groups;
    if (failed !== void 0 && !state.waitsIn?.operation) state.waitsIn = { sequence: failed, ...state.waitsIn };
    if (signal) this.stateOf(message, toNumber(signal.sender)).waitsIn ??= {};
    const { name, description, member } = PROCESS_GROUP.exec(text)?.groups ?? {};
    if (name === void 0) return;
    this.launchOf(message).hasSubgroups ||= name !== DEFAULT_GROUP;
    const isNameShared = description !== void 0 || text.includes(" PG GUID ") || Number(member) === rank;
    const call = failed !== void 0 && failed === state.waitsIn?.sequence ? state.waitsIn : void 0;
    const others = (state.progress ?? []).filter(({ group }) => !call || group !== UNNAMED_GROUP);
    if (!isNameShared || others.some(({ group }) => group === name)) return;
    const [enqueued, completed] = [Math.max(0, Number(counters.enqueued)), Math.max(0, Number(counters.completed))];
    const progress = {
      group: name,
      description,
      enqueued,
      unfinished: failed ?? (completed < enqueued ? completed + 1 : void 0),
      isExact: true,
      hasSends: failed !== void 0 && mayBeBetweenTwo(state.waitsIn?.operation),
      calls: call ? [call] : [],
      first: failed ?? 0
    };
    state.progress = [...others, progress];
  }
  onStack(message) {
    const { waitsIn } = this.stateOf(message);
    const frames = this.stackFrom.get(message.at + 1)?.frames;
    if (waitsIn && frames) waitsIn.frames ??= outsideLibraries(frames);
  }
  /** A barrier is logged, and then raised with a traceback. Under `TORCH_DISTRIBUTED_DEBUG` it precedes each collective. */
  onBarrier(message, member) {
    const rank = message.rank ?? member;
    this.launchOf(message).hasSubgroups ||= rank !== member;
    const state = this.stateOf(message, rank);
    const { operation = "monitored_barrier", frames } = this.callAbove(message);
    if (!state.waitsIn?.frames?.length) state.waitsIn = { operation, frames };
    return state.waitsIn;
  }
  /** The group's first rank reports for all. */
  onMissedBarrier(message, missed) {
    this.onAwaited(message, missed, this.onBarrier(message, 0));
  }
  onAwaited(message, { members = "" }, call) {
    if (this.launchOf(message).hasSubgroups) return;
    for (const member of members.match(/\d+/g) ?? []) this.stateOf(message, Number(member)).awaitedIn ??= call;
  }
  onFingerprints(message) {
    const { text, rank } = message;
    const prints = [...text.matchAll(FINGERPRINT)].map(({ groups = {} }) => groups);
    const isWholeJob = rank === void 0 || rank === Number(prints[0]?.member);
    for (const [index, { member, sequence, operation: name = "", shape, type }] of prints.entries()) {
      if (index > 0 && !isWholeJob) break;
      const operation = operationCalled(name);
      const call = { operation, sequence: Number(sequence), size: shape && `${shape} ${type}` };
      const state = this.stateOf(message, isWholeJob ? Number(member) : rank);
      if (isWholeJob && !state.waitsIn) state.progress = [stuckIn(call, 0)];
      state.waitsIn ??= call;
      if (index === 0) state.waitsIn.frames = this.callAbove(message).frames;
    }
  }
};
function stuckIn(call, step) {
  return { group: UNNAMED_GROUP, enqueued: Infinity, unfinished: step, isExact: true, calls: [call], first: step };
}

// src/readers/logs/ranks/ras.ts
var LINES_TO_FIGURES = 2;
function statesInRasReports(log) {
  return differencesIn(log).flatMap(({ subject, operation, classes, gpusOfJob }) => {
    const most = Math.max(...classes.map(({ launched = 0 }) => launched));
    const value = classes.map(({ size, launched }) => `${size} ${launched}`).join();
    const isWholeJob = classes.reduce((sum, { size }) => sum + size, 0) === gpusOfJob;
    return classes.flatMap(
      ({ launched, named }) => named.map(({ member, at }) => {
        const call = launched === void 0 ? {} : { operation, sequence: Math.min(launched + 1, most) };
        return {
          type: "rank",
          origin: "ras",
          rank: isWholeJob ? member : void 0,
          pid: toNumber(RAS.pid.exec(log.lineAt(at).body)?.groups?.pid),
          [launched === most ? "waitsIn" : "awaitedIn"]: call,
          reading: { subject: `${subject} ${member}`, value },
          worldSize: gpusOfJob,
          scope: log.positionAt(at).scope,
          evidence: evidenceAt(log, at, [])
        };
      })
    );
  });
}
function differencesIn({ lines }) {
  const differences = [];
  let gpusOfJob = 0;
  let hash;
  let open;
  for (const [at, { body }] of lines.entries()) {
    if (RAS.summary.test(body)) gpusOfJob = Number(lines[at + LINES_TO_FIGURES]?.body.trim().split(/ +/)[4]);
    const communicator = RAS.communicator.exec(body)?.groups;
    hash = communicator?.hash ?? (body === "" ? void 0 : hash);
    if (hash === void 0) continue;
    const counted = RAS.counts.exec(body)?.groups?.operation;
    const launched = RAS.launched.exec(body)?.groups;
    const listed = RAS.listed.exec(body)?.groups;
    if (counted || communicator?.problem === "INCOMPLETE") {
      const operation = counted && counted !== "collective" ? operationCalled(counted) : void 0;
      open = { subject: `${hash} ${counted}`, operation, classes: counted ? [] : [{ size: 0, named: [] }], gpusOfJob };
      differences.push(open);
    } else if (launched) {
      const named = launched.member ? [{ member: Number(launched.member), at }] : [];
      open?.classes.push({ size: Number(launched.count ?? 1), launched: Number(launched.launched ?? 0), named });
    } else if (listed) open?.classes.at(-1)?.named.push({ member: Number(listed.member ?? listed.missing), at });
    else if (communicator || body.includes("Communicator ranks have")) open = void 0;
  }
  return differences;
}

// src/readers/logs/ranks/saved-stacks.ts
var LINES_OF_HEADER = 6;
var MOST_FRAMES = 64;
function statesInStacks(log, stacks) {
  const states = [];
  let searchedUntil = 0;
  for (const { frames, heading, first, last } of stacks) {
    const detached = DETACHED.exec(log.lines[last + 1]?.body ?? "")?.groups;
    if (!detached && !MAIN_THREAD.test(heading)) continue;
    const above = log.lines.slice(searchedUntil, first);
    searchedUntil = last + 1;
    const named = above.slice(-LINES_OF_HEADER).map(({ body }) => DEBUGGED_PID.exec(body)?.slice(1).find(Boolean));
    const pid = toNumber(detached?.pid ?? named.findLast(Boolean));
    const stack = frames.slice(0, MOST_FRAMES);
    const waitsIn = callIn(stack);
    const own = stack.findIndex(isOwnFrame);
    const shown = first + Math.max(0, waitsIn ? own - 1 : own);
    states.push({
      type: "rank",
      origin: "stack",
      rank: log.lineAt(first).rank ?? rankOfHeading(above.map(({ body }) => body)),
      pid,
      stack,
      waitsIn,
      scope: log.positionAt(first).scope,
      evidence: evidenceAt(log, Math.min(shown, last), [])
    });
  }
  return states;
}
function rankOfHeading(lines) {
  const named = lines.flatMap((line) => /^#\d|^\s/.test(line) ? [] : NAMES_RANK.exec(line)?.groups?.rank ?? []);
  return new Set(named).size === 1 ? Number(named[0]) : void 0;
}

// src/readers/logs/ranks/states.ts
function rankStatesIn(log) {
  const stacks = findStacks(log.lines, 0, log.lines.length);
  return [...statesInMessages(log, stacks), ...statesInStacks(log, stacks), ...statesInRasReports(log)];
}
function ranksOfPids({ lines }) {
  const ranks = /* @__PURE__ */ new Map();
  for (const { body, pid, rank } of lines) {
    const named = /pid/i.test(body) ? NAMES_RANK.exec(body)?.groups : void 0;
    if (named?.pid) ranks.set(Number(named.pid), Number(named.rank));
    else if (pid !== void 0 && rank !== void 0 && !ranks.has(pid)) ranks.set(pid, rank);
  }
  return [...ranks].map(([pid, rank]) => ({ type: "rank", origin: "log", pid, rank }));
}

// src/readers/logs/scan.ts
var MOST_ERRORS = 500;
var MOST_STACKS_READ = 24;
var MOST_REPEATS = 3;
async function scanLog(source, { rules, warn, isOneOfMany, watchLog }) {
  const catalogue = catalogueFor(rules);
  const { place = (line) => line } = source;
  const watcher = watchLog?.();
  const chunks = watcher ? watched(source.chunks, watcher.push) : source.chunks;
  const { lines, maskRequests, admitted, thinned, overflowed, rankLines } = await excerptBehindPrefix(
    chunks,
    catalogue
  );
  if (overflowed) warn(`${source.name} has too many errors to read them all, so some of the later ones were left out.`);
  const excerpt = lines.map(place);
  const logOf = (some) => new Log(source.name, some, errorCounter(catalogue), rules?.tests);
  const log = logOf(excerpt);
  const admittedLines = new Set([...admitted].map((number) => place({ number, text: "" }).number));
  const matches = findMatches(log, catalogue);
  const outline = outlineOf(log, matches, thinned);
  const lacksContext = ({ at }) => {
    const { number, text } = log.lineAt(at);
    return thinned && !admittedLines.has(number) && catalogue.errorIn(text) !== void 0;
  };
  const isWarning2 = (match) => match?.marks.includes("warning") ?? true;
  const lastWarnings = new Set(matches.filter((match, index) => isWarning2(match) && !isWarning2(matches[index + 1])));
  const errors = errorsOf(
    log,
    matches.filter((match) => !lacksContext(match) || lastWarnings.has(match)),
    lastWarnings,
    outline
  );
  const secrets = maskRequests.flatMap(secretIn);
  if (rankLines > MOST_RANK_LINES)
    warn(`${source.name} has more than ${MOST_RANK_LINES} lines on where its ranks wait, so it names no rank.`);
  const states = rankLines > 0 && rankLines <= MOST_RANK_LINES ? rankStatesIn(log) : [];
  const isUntroubled = errors.length + states.length === 0 && outline.failures.length === 0 && !outline.scopes.some(hasFailed);
  const isCondensed = isOneOfMany && isUntroubled;
  if (!isCondensed) outline.leads = leadsIn(log);
  const added = watcher?.finish({ excerpt, place, logOf, outline, errors }) ?? [];
  if (isCondensed) return [...structuredClone(secrets), condensed(outline)];
  if (isOneOfMany && errors.every(({ test }) => test === void 0))
    outline.scopes = withoutPassedTests(outline.scopes);
  return structuredClone([
    ...secrets,
    ...errors,
    ...states,
    ...isOneOfMany ? [] : ranksOfPids(log),
    outline,
    ...added
  ]);
}
var hasFailed = ({ ending }) => ending?.outcome === "failed";
function errorsOf(log, matches, lastWarnings, outline) {
  const run = {
    vendor: outline.vendor,
    serialised: outline.variablesSet.some((name) => SERIALISES_LAUNCHES.test(name))
  };
  const errors = [];
  const counts = /* @__PURE__ */ new Map();
  const count = (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
  for (const match of matches) {
    const { scope } = log.positionAt(match.at);
    const endings = [scope.ending?.outcome, scope.parent?.ending?.outcome];
    const sort = [match.error.id, match.pattern.triggers[0], match.marks, scope.inSetup, endings].join();
    const reported = counts.get(sort) ?? 0;
    const hasOwnStack = match.pattern.stack === "host" && match.error.signal && reported < MOST_STACKS_READ;
    if (reported >= MOST_ERRORS) outline.thinned = true;
    else if (count(`${sort} ${placeOf(log, match)}`) <= MOST_REPEATS || hasOwnStack || lastWarnings.has(match)) {
      errors.push(errorAt(log, match, run, count(sort) <= MOST_STACKS_READ && !match.marks.includes("quoted")));
    }
  }
  return errors;
}
function placeOf(log, { at, groups }) {
  const { rank, pid } = log.lineAt(at);
  const { kernel, file, line, test } = groups;
  return [log.positionAt(at).scope.line, rank, pid, kernel, file, line, groups.rank, groups.pid, test].join();
}
function secretIn(request) {
  const marker = MASK_REQUESTS.find((text) => request.toLowerCase().startsWith(text));
  const value = marker && withoutTerminalCodes(request.slice(marker.length)).trim();
  return value ? [{ type: "secret", value: value.replace(/%(?:25|0A|0D)/g, decodeURIComponent) }] : [];
}

export {
  scanLog
};
