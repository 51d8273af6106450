// node scripts/compare-forms.mjs SHARED [--match REGEX] [--forms REGEX] [--every N] SET...
// Checks that a corpus's logs get the same diagnosis however they were stored. One process does it all, because
// starting the CLI costs many times more than reading a log. With --every, each saved form gets only every Nth log.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { SAVED_FORMS } from '../__tests__/support/saved-forms.mjs';
import { triageInputs } from '../dist/shared-triage-pipeline.js';

const { values: flags, positionals } = parseArgs({
  options: {
    match: { type: 'string', default: '' },
    forms: { type: 'string', default: '' },
    every: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const [shared, ...sets] = positionals;
const { ordinaryLines } = await import(pathToFileURL(path.resolve(shared, 'tools/big-log.mjs')));

const OTHER_OUTPUT = Buffer.from(ordinaryLines(20_000, 1));
const GITHUB_TIME = /^\uFEFF?\d{4}(-\d\d){2}T\S+Z /;
const MOST_VARIABLES = 8;
const NO_SECRETS = { add() {}, learnFrom() {}, redact: (text) => text, redactOutput: (text) => text };

const squeezed = (text) => text.replace(/\s+/g, '');
const byLine = (text, rewrite) => text.replace(/[^\n]+/g, rewrite);
const withCrlf = (text) => text.split(/\r?\n/).join('\r\n');
const withMark = (text) => (text.startsWith('\uFEFF') ? text : `\uFEFF${text}`);
const withTime = (line) => (GITHUB_TIME.test(line) ? line : `2026-01-05T10:11:12.0000000Z ${line}`);

/** The runner's time comes before a program's colours. */
function inRed(line) {
  const time = GITHUB_TIME.exec(line)?.[0] ?? '';
  return time + line.slice(time.length).replace(/.*/, '\x1b[1;31m$&\x1b[0m');
}

const FORMS = {
  github: { rewrite: (text) => byLine(text, withTime) },
  crlf: { rewrite: withCrlf },
  bom: { rewrite: withMark },
  utf16: { rewrite: (text) => Buffer.from(withMark(withCrlf(text)), 'utf16le') },
  colour: { rewrite: (text) => byLine(text, (line) => (/error|fail|fault/i.test(line) ? inRed(line) : line)) },
  gzip: { rewrite: gzipSync, suffix: '.gz' },
  buried: { rewrite: (text) => Buffer.concat([OTHER_OUTPUT, Buffer.from(text)]), compared: gistOf },
};

/** A log that has times already, or holds the kernel's, would not be saved with others. */
const HAS_TIMES = /^\W{0,3}(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d| kernel: |^\[ *\d+\.\d{6}\] |_bk;t=/m;
const isBare = ({ files: [file, other] }) =>
  !other && /\.(log|txt)$/.test(file.name) && !HAS_TIMES.test(file.bytes.toString());

for (const [name, rewrite] of Object.entries(SAVED_FORMS))
  FORMS[name] = { rewrite, isSaved: true, compared: verdictOf };

function casesIn(set) {
  const root = path.join(shared, 'corpus', set);
  return fs.readdirSync(root).flatMap((id) => {
    const labels = path.join(root, id, 'case.json');
    if (!new RegExp(flags.match).test(id) || !fs.existsSync(labels)) return [];
    const { expect, inputs = fs.readdirSync(path.join(root, id)) } = JSON.parse(fs.readFileSync(labels, 'utf8'));
    const names = inputs.filter((name) => name !== 'case.json');
    return { id, expect, files: names.map((name) => ({ name, bytes: fs.readFileSync(path.join(root, id, name)) })) };
  });
}

/** Everything but where in which file the evidence was. */
function wholeOf({ findings, recovered, outcome }) {
  const unplaced = (finding) => ({ ...finding, evidence: finding.evidence.map(({ text }) => text) });
  return { outcome, findings: findings.map(unplaced), recovered: recovered?.map(unplaced) };
}

/** A prefix that only a few lines show may stay in the evidence. srun's labels give every line a rank. */
function verdictOf({ findings, recovered, outcome, warnings }, _labels, _plain, form) {
  const verdict = ({ kind, signature, test, rank, kernel, location, frames, reproduce, retryable }) => ({
    ...{ kind, signature, test, kernel, location, frames, retryable },
    rank: form === 'srun-label' ? undefined : rank,
    command: reproduce.command,
  });
  return { outcome, warnings, findings: findings.map(verdict), recovered: recovered.map(verdict) };
}

/** Added output may rightly change the wording, the advice and the vendor, so those count only as far as labelled. */
function gistOf({ findings, recovered, outcome }, labels, plain) {
  const gist = ({ title, explanation, consequences, advice, reproduce, evidence, vendor, ...facts }, index) => {
    const variables = Object.keys(reproduce.env);
    const words = [title, explanation, consequences, advice, reproduce.command, variables].flat().join('\n');
    const quoted = evidence.slice(0, 3).map(({ text }) => text);
    const isQuoted = (part) => quoted.some((text) => squeezed(text).includes(squeezed(part)));
    return {
      ...facts,
      // Among other output, a prefix is no longer one that nearly all lines share.
      decisive: quoted[0].endsWith(plain.findings[index]?.evidence[0].text ?? '') || quoted[0],
      vendor: labels.vendor && vendor,
      evidence: labels.evidence && [labels.evidence].flat().some(isQuoted),
      env: labels.env && variables.length <= MOST_VARIABLES && labels.env.filter((name) => variables.includes(name)),
      says: [labels.mustSay ?? [], labels.mustNotSay ?? []].flat().filter((said) => new RegExp(said, 'i').test(words)),
    };
  };
  return { outcome, findings: findings.map(gist), recovered: recovered?.map(gist) };
}

function firstDifference(was, is, at = 'report') {
  if (isDeepStrictEqual(was, is)) return undefined;
  if (!(was instanceof Object && is instanceof Object))
    return `${at} was ${JSON.stringify(was)}, is ${JSON.stringify(is)}`;
  return Object.keys({ ...was, ...is })
    .map((key) => firstDifference(was[key], is[key], `${at}.${key}`))
    .find(Boolean);
}

async function reportOn({ files }, form) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gpu-triage-form-'));
  try {
    for (const { name, bytes } of files) {
      const { rewrite, suffix = '' } = (/\.(log|txt)$/.test(name) && form) || {};
      const file = path.join(folder, name + suffix);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, rewrite ? rewrite(bytes.toString()) : bytes);
    }
    return (await triageInputs({ paths: [folder], redactor: NO_SECRETS })).report;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const cases = sets.flatMap(casesIn);
if (cases.length === 0) throw new Error('There are no such cases.');
for (const one of cases) one.plain = await reportOn(one);

for (const [turn, [name, form]] of Object.entries(FORMS).entries()) {
  if (!new RegExp(flags.forms).test(name)) continue;
  const { compared = wholeOf, isSaved } = form;
  const chosen = isSaved ? cases.filter(isBare).filter((_, at) => (at + turn) % Number(flags.every) === 0) : cases;
  let same = 0;
  for (const one of chosen) {
    const [was, is] = [one.plain, await reportOn(one, form)].map((report) =>
      compared(report, one.expect, one.plain, name),
    );
    const difference = firstDifference(was, is);
    if (difference) console.log(`${one.id} as ${name}: ${difference}`);
    else same++;
  }
  console.log(`${name}: ${same}/${chosen.length} the same`);
  if (same < chosen.length) process.exitCode = 1;
}
