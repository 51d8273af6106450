import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  error,
  info,
  warning
} from "./shared-actions-core-lib-summary.js";
import {
  MOST_UNFOLDED,
  asOwnOutput,
  changeItem,
  changesSection,
  filesSection,
  findingBody,
  jobLink,
  machineSection,
  renderMarkdown,
  renderTerminal
} from "./shared-render-baseline.js";
import {
  changesOf,
  compareIdentities,
  isMachinesFault
} from "./shared-github-bugs.js";
import {
  splitName
} from "./shared-github-job-names.js";
import {
  FULL_DETAIL,
  bullets,
  cell,
  code,
  dotted,
  fitted,
  folded,
  link,
  paragraphs,
  prose
} from "./shared-redact-escapes.js";
import {
  isWorthRetrying,
  machinesFault
} from "./shared-render-facts.js";
import {
  ifPossible,
  jobUrl,
  listedName,
  runUrl
} from "./shared-github-client.js";
import {
  ownSignatures
} from "./shared-diagnose-same-crash.js";
import {
  likeliestFirst,
  weightOf
} from "./shared-knowledge-changes.js";
import {
  NOT_COMPARED
} from "./shared-model-empty-report.js";
import {
  inert
} from "./shared-render-inert.js";
import {
  _enum,
  array,
  boolean,
  findingSchema,
  int,
  object,
  optional,
  pick,
  signatureSchema,
  string
} from "./shared-model-finding.js";
import {
  digest,
  groupsOf
} from "./shared-system-values.js";
import {
  isTestBody
} from "./shared-knowledge-frames.js";
import {
  remembered
} from "./shared-system-remembering.js";
import {
  clip,
  firstOf,
  plural
} from "./shared-system-words.js";
import {
  describeFailure
} from "./shared-system-errors.js";

// src/github/stored.ts
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
var VERSION = 1;
var STORED = /<!-- gpu-triage:data v(\d+) ([A-Za-z0-9+/=]+) -->/;
var LARGEST_DATA = 16 << 20;
function store(data) {
  const json = JSON.stringify(
    data,
    (_, value) => typeof value === "string" ? clip(value, FULL_DETAIL.command) : value
  );
  const packed = brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
  return `<!-- gpu-triage:data v${VERSION} ${packed.toString("base64")} -->`;
}
function load(body, schema) {
  const [, version, packed = ""] = STORED.exec(body) ?? [];
  if (Number(version) > VERSION) {
    throw new Error("a newer gpu-triage wrote it. Use the same version in all workflows");
  }
  try {
    const json = brotliDecompressSync(Buffer.from(packed, "base64"), { maxOutputLength: LARGEST_DATA });
    return schema.parse(JSON.parse(json.toString()));
  } catch {
    return void 0;
  }
}

// src/github/verdict.ts
var verdictsOn = (occurrences) => occurrences.flatMap(({ report, finding }) => !finding.retryable && report.verdicts?.[finding.signature] || []);
var passedRunOf = (occurrences) => verdictsOn(occurrences).find(({ passedOnBase }) => passedOnBase)?.passedOnBase;
function mostUrgentFirst(bugs) {
  const isOld = ({ match, crashedOnBase, passedOnBase }) => !passedOnBase && (match === "known" || Boolean(crashedOnBase?.isCertain));
  const excuseOf = (bug) => isMachinesFault(bug) ? 2 : Number(verdictsOn(bug.occurrences).some(isOld));
  return bugs.toSorted((a, b) => excuseOf(a) - excuseOf(b) || b.occurrences.length - a.occurrences.length);
}
function verdictOf(bug, { isDated = true } = {}) {
  const { occurrences } = bug;
  if (isMachinesFault(bug)) {
    const reports = occurrences.map(({ report }) => report);
    const runners = [...new Set(reports.flatMap(({ job }) => job.runner ?? []))].map((runner) => code(runner, 80));
    const ranOn = runners.length > 0 ? ` (it ran on ${firstOf(runners, 3).join(", ")})` : "";
    if (reports.some(({ job }) => job.asksForRetry))
      return `**${machinesFault(false)}**${ranOn}; gpu-triage asks for one rerun, and the run's page shows what came of that`;
    return `**${machinesFault(reports.every(({ findings }) => isWorthRetrying(findings)))}**${ranOn}`;
  }
  const verdicts = verdictsOn(occurrences);
  const when = isDated ? whenOf : () => "";
  const [first] = verdicts;
  const pass = passOnBase(bug);
  const crashes = verdicts.flatMap(({ crashedOnBase }) => crashedOnBase ?? []);
  const crash = crashes.find(({ isCertain }) => isCertain) ?? crashes[0];
  const isIssueBest = first?.match === "known" || !crash?.isCertain;
  const match = first?.issue && isIssueBest ? matchOf(first, first.issue) : crash && crashOnBase(crash, when(crash));
  if (match)
    return pass ? `${match}; but ${pass.words}${when(pass.run)}, so this change may still be the cause` : match;
  const otherSetup = otherSetupOf(bug);
  if (pass)
    return `**${first?.match === "unmatched" ? "New:" : "Issues not checked;"} ${pass.words}**${when(pass.run)}${otherSetup ? `, but the last good run had another ${otherSetup}` : ""}`;
  return first?.match === "unmatched" ? "**No matching issue**" : void 0;
}
function passOnBase({ occurrences }) {
  const byJob = groupsOf(occurrences, ({ report: { job } }) => listedName(job));
  const jobCount = byJob.length;
  const passed = byJob.flatMap((ofJob) => passedRunOf(ofJob) ?? []);
  if (!passed[0]) return void 0;
  const all = jobCount === 1 ? "this job passes" : "these jobs pass";
  const some = `${passed.length} of these jobs ${passed.length === 1 ? "passes" : "pass"}`;
  const words = `${passed.length === jobCount ? all : some} on ${link(code(passed[0].branch, 80), passed[0].url)}`;
  return { words, run: passed[0] };
}
function crashOnBase(crash, when) {
  const branch = link(code(crash.branch, 80), crash.url);
  return crash.isCertain ? `**Also crashes on ${branch}**${when}` : `**Possibly also on ${branch}**${when}, where the same test crashes`;
}
function whenOf({ sha, date, inQueue }) {
  return sha && date ? ` (${inQueue ? "in its merge queue, " : ""}at ${code(sha.slice(0, 7))} on ${prose(date)})` : "";
}
function matchOf({ match, byLooseAlias }, { number, url, runs, since, fixed }) {
  const issue = link(`#${number}`, url);
  if (match === "possibly") {
    const shared = byLooseAlias ? "a signature that different bugs can share" : "the test";
    return `**Possibly ${issue}** (only ${shared} matches${fixed ? ", and that issue is closed" : ""})`;
  }
  if (fixed) return `**Same as ${issue}, which was closed as fixed** (this branch may lack the fix)`;
  return `**Known: ${issue}**, seen in ${plural(runs, "run")} since ${prose(since)}`;
}
function otherSetupOf(bug) {
  const others = changesOf(bug).filter((change2) => change2.type !== "machine" && weightOf(change2, bug.finding) > 0);
  const [change] = likeliestFirst(others, bug.finding);
  if (!change) return void 0;
  const { type, what } = change;
  return type === "driver" || type === "image" ? type : type === "gpu" ? "GPU" : code(what, 60);
}
function setupCheckOf(bug) {
  const pass = passedRunOf(bug.occurrences);
  return pass && otherSetupOf(bug) && `Run ${code(pass.branch, 80)} on this setup to see whether it crashes too.`;
}

// src/github/surroundings.ts
var JOBS_IN_LINE = 3;
var MOST_JOBS = 100;
var LINES_BEFORE_FAULT = 3;
function surroundingsOf(bug, repositoryUrl, detail, allJobs = []) {
  const { job, verdicts, baseline } = bug.occurrences[0].report;
  const changedFile = verdicts?.[bug.finding.signature]?.changedFile;
  const path = changedFile ?? sourcePathOf(job, bug.finding.location?.file);
  const jobs = jobsOf(bug);
  const links = jobs.map(jobLink);
  const isLong = jobs.length > JOBS_IN_LINE;
  const url = path && blobUrl(repositoryUrl, job.sha, path);
  const goodUrl = baseline?.run && `${repositoryUrl}/actions/runs/${baseline.run.id}/job/${baseline.run.jobId}`;
  const changes = changesSection(changesOf(bug), bug.finding, detail, goodUrl);
  return {
    verdict: verdictOf(bug),
    jobs: [isLong ? plural(jobs.length, "job") : links.join(", "), sharedBy(jobs, allJobs)].filter(Boolean).join(", "),
    source: path && url ? { path, url, changed: Boolean(changedFile) } : void 0,
    snippet: path && url && snippetUrl(url, path, bug.finding),
    changed: paragraphs(changes.shown, setupCheckOf(bug)),
    footer: paragraphs(
      isLong && folded("Jobs", bullets(firstOf(links, Math.min(MOST_JOBS, detail.items * 5 + 5)))),
      changes.rest,
      machineSection(bug.occurrences[0].report, detail),
      filesSection(bug.occurrences[0].report, detail),
      `<sub>${dotted(`Commit ${code(job.sha.slice(0, 7))}`, job.artifactUrl && link("Artifact", job.artifactUrl), `Signature ${code(bug.finding.signature)}`)}</sub>`
    )
  };
}
function jobsOf({ occurrences }) {
  const jobs = [...new Set(occurrences.map(({ report }) => report.job))];
  const toldBySteps = new Set(jobs.filter(({ step }) => step).map(listedName));
  return jobs.filter(({ step, name }) => step || !toldBySteps.has(name));
}
function sourcePathOf({ sourcePaths = {} }, file) {
  const path = file !== void 0 && Object.hasOwn(sourcePaths, file) ? sourcePaths[file] : void 0;
  return path?.split("/").includes("..") ? void 0 : path;
}
function blobUrl(repositoryUrl, sha, path) {
  const encoded = Buffer.from(path).toString().split("/").map(encodeURIComponent);
  return `${repositoryUrl}/blob/${sha}/${encoded.join("/")}`;
}
function snippetUrl(fileUrl, path, { location }) {
  const line = location?.line ?? 0;
  if (line < 1 || !/^[\w./-]{1,300}$/.test(path) || /gh-\d/i.test(path)) return void 0;
  return `${fileUrl}#${line > 1 ? `L${Math.max(1, line - LINES_BEFORE_FAULT)}-` : ""}L${line}`;
}
function sharedBy(jobs, allJobs) {
  const [first = [], ...others] = jobs.map(matrixValues);
  const shared = first.filter((value) => others.length > 0 && others.every((values) => values.includes(value)));
  const stems = new Set(jobs.map((job) => splitName(listedName(job)).stem));
  const legs = allJobs.map(splitName).filter(({ stem, values }) => stems.has(stem) && values.length > 0);
  const telling = shared.filter((value) => legs.some(({ values }) => !values.includes(value)));
  const shown = (values) => values.slice(0, 3).map((value) => code(value, 60)).join(" and ");
  if (telling.length > 0) return `only on ${shown(telling)}`;
  return legs.length === 0 && shared.length > 0 ? `all on ${shown(shared)}` : "";
}
function matrixValues(job) {
  const named = splitName(listedName(job)).values;
  return named.length > 0 ? named : Object.values(job.matrix ?? {});
}

// src/github/issues/crowd.ts
var MOST_APART = 5;
var MOST_LISTED = 50;
function symptomOf({ finding, machine }) {
  const { kind, error: error2, identity, signature, signatureParts, test = "" } = finding;
  const innermost = signatureParts?.[1] ?? signature;
  const name = /^frame (.+)/.exec(innermost)?.[1];
  const isTheTest = name !== void 0 && (isTestBody({ function: name }) || test.split(/\W+/).includes(name));
  return digest(kind, error2, machine ?? (identity === "code" && !isTheTest ? innermost : ""));
}
function isListedIn({ listed = [] }, { finding, job }) {
  return listed.some((one) => one.signature === finding.signature && one.job === job);
}
function withListed(record, bugs) {
  const added = bugs.filter((bug) => !isListedIn(record, bug)).map(asListed);
  return added.length > 0 ? { ...record, listed: [...record.listed ?? [], ...added].slice(0, MOST_LISTED) } : record;
}
function asListed({ finding: { signature, test, title }, job }) {
  return { signature, job, name: clip(test ?? job ?? title, 120) };
}
function crowdAround(bug, unfiled, issues) {
  const symptom = symptomOf(bug);
  const bugs = unfiled.filter((other) => symptomOf(other) === symptom);
  const listedIn = ({ record }) => record.listed?.length ?? 0;
  const alike = issues.filter(({ record, closed }) => record.symptom === symptom && closed?.reason !== "completed");
  const standing = alike.filter(({ closed, record }) => !closed || bugs.some((other) => isListedIn(record, other))).sort((a, b) => listedIn(b) - listedIn(a) || a.number - b.number);
  const counted = alike.filter((issue) => standing.some(({ number }) => number <= issue.number));
  const own = standing.find(({ record }) => isListedIn(record, bug));
  const fresh = bugs.filter((other) => !standing.some(({ record }) => isListedIn(record, other)));
  const size = counted.reduce((sum, issue) => sum + 1 + listedIn(issue), fresh.length);
  return { bugs, issue: own ?? standing[0], isLarge: own !== void 0 || size > MOST_APART };
}

// src/github/issues/record.ts
import { isDeepStrictEqual } from "node:util";

// src/github/issues/since.ts
var sinceSchema = object({
  good: object({ sha: string(), url: string(), date: string(), runId: int() }),
  bad: object({ sha: string(), runId: int(), attempt: int() }),
  /** Only where the bad commit descends from the good one. */
  range: optional(object({ url: string(), commits: int() })),
  /** The only commit of the range that touches the faulting file. */
  suspect: optional(object({ sha: string(), url: string(), file: string() })),
  /** The likeliest of what else has changed. */
  changes: array(object({ what: string(), before: string(), after: string(), matters: boolean() })),
  hasRepeated: optional(boolean()),
  /** The job has passed between two of the crashes. */
  comesAndGoes: optional(boolean())
});
var LONGEST_VALUE = 100;
var asked = /* @__PURE__ */ new WeakMap();
async function sinceOf(github, run, bug, stored) {
  if (stored && run.id >= stored.bad.runId) return metAgain(stored, run, bug);
  const since = await remembered(asked, bug, () => firstMet(github, run, bug));
  if (!since || !stored) return since;
  return { ...since, hasRepeated: true, comesAndGoes: stored.comesAndGoes || stored.good.runId > run.id };
}
var goodRunsOf = ({ occurrences }) => occurrences.flatMap(({ report }) => report.baseline?.run ?? []).sort((a, b) => b.id - a.id);
var attemptOf = ({ occurrences }) => Math.max(...occurrences.map(({ report }) => report.job.attempt));
function metAgain(stored, run, bug) {
  const { runId, attempt } = stored.bad;
  if (run.id === runId && attemptOf(bug) === attempt) return stored;
  const hasPassedSince = bug.passedOnRetry || goodRunsOf(bug).some(({ id }) => id >= runId);
  return { ...stored, hasRepeated: true, ...hasPassedSince && { comesAndGoes: true } };
}
async function firstMet({ api }, run, bug) {
  const good = goodRunsOf(bug).at(-1);
  if (!good?.sha || isMachinesFault(bug)) return void 0;
  const { job } = bug.occurrences[0].report;
  const short = (text) => clip(text, LONGEST_VALUE);
  const since = {
    good: { sha: good.sha, url: jobUrl({ ...run, id: good.id }, good.jobId), date: good.date, runId: good.id },
    bad: { sha: run.sha, runId: run.id, attempt: attemptOf(bug) },
    changes: likeliestFirst(changesOf(bug), bug.finding).slice(0, MOST_UNFOLDED).map((change) => ({
      what: short(change.what),
      before: short(change.before),
      after: short(change.after),
      matters: weightOf(change, bug.finding) > 0
    })),
    comesAndGoes: bug.passedOnRetry
  };
  if (good.sha === run.sha) return since;
  const basehead = `${good.sha}...${run.sha}`;
  const compared = (await ifPossible(api.repos.compareCommitsWithBasehead({ ...run.repository, basehead })))?.data;
  if (compared?.status === "behind") return void 0;
  if (compared?.status !== "ahead") return since;
  since.range = { url: `${run.repositoryUrl}/compare/${basehead}`, commits: compared.total_commits };
  const file = sourcePathOf(job, bug.finding.location?.file);
  if (!file || compared.commits.length < compared.total_commits) return since;
  const ofFile = await ifPossible(
    api.repos.listCommits({ ...run.repository, sha: run.sha, path: file, per_page: 100 })
  );
  const [only, ...others] = ofFile?.data.filter(({ sha }) => compared.commits.some((one) => one.sha === sha)) ?? [];
  if (only && others.length === 0)
    since.suspect = { sha: only.sha, url: `${run.repositoryUrl}/commit/${only.sha}`, file };
  return since;
}
function sinceText(since, filedByRun = since.bad.runId) {
  const { good, bad, range, suspect, changes, hasRepeated, comesAndGoes } = since;
  const changed = changes.length > 0 && filedByRun !== bad.runId && `Changed since then: ${changes.map(changeItem).join("; ")}.`;
  const hasOtherSetup = !changed && changes.some(({ matters }) => matters);
  const commit = ({ sha }) => code(sha.slice(0, 7));
  const passed = `${link("passed", good.url)} on ${prose(good.date)}`;
  const doubt = comesAndGoes && "The job has passed since, so the crash comes and goes, and may be older.";
  const sentences = good.sha === bad.sha ? [
    `**The code did not change:** the same commit, ${commit(good)}, ${passed}.`,
    changes.length > 0 ? changed || "Look at the changes above." : "The crash may come and go, or something has changed that the logs do not show."
  ] : [
    `**Since when:** the last good commit is ${commit(good)}, which ${passed}, and the first bad one seen is ${commit(bad)}${range ? ` (${link(plural(range.commits, "commit"), range.url)})` : ""}.`,
    doubt || hasRepeated && suspect && `The crash has repeated, and only ${link(commit(suspect), suspect.url)} in that range touches ${code(suspect.file)}.${hasOtherSetup ? " The setup changed too." : ""}`,
    changed
  ];
  return sentences.filter(Boolean).join(" ");
}

// src/github/issues/record.ts
var runSchema = object({
  id: int(),
  attempt: int(),
  url: string(),
  date: string(),
  sha: string(),
  branch: optional(string()),
  jobs: array(string()),
  passedOnRetry: optional(boolean())
});
var recordSchema = object({
  /** From the occurrence with the most evidence and, among equals, the newest version of the signature. */
  best: pick(findingSchema, {
    signature: true,
    aliases: true,
    looseAliases: true,
    testSignature: true,
    identity: true,
    kernel: true
  }),
  /** Every signature that was filed here, the first one first. */
  signatures: array(signatureSchema),
  machine: optional(string()),
  /** The job, for a crash with no identity. The first release did not tell jobs apart. */
  job: optional(string()),
  symptom: optional(string()),
  /** Crashes with this symptom that have no issue of their own. */
  listed: optional(array(object({ signature: signatureSchema, job: optional(string()), name: string() }))),
  filedByRun: int(),
  firstSeen: string(),
  /** Of runs, where each attempt counts. */
  count: int(),
  /** Newest first. */
  runs: array(runSchema),
  /** The commit for which we last reopened the issue. */
  regressedAt: optional(string()),
  /** What that commit's crash had in common with the issue. */
  regressionBasis: optional(_enum(["code", "test", "kind"])),
  /** The last good and first bad commit, from when the issue was filed or last reopened. */
  since: optional(sinceSchema),
  /** From `history`, until the bug is next seen. `isPartial`: the scan did not reach back to `lastSeen`. */
  quiet: optional(
    object({
      lastSeen: string(),
      passes: int(),
      isPartial: boolean(),
      workflow: optional(string()),
      asOf: string()
    })
  )
});
var REMEMBERED_RUNS = 40;
var REMEMBERED_JOBS = 20;
var REMEMBERED_SIGNATURES = 20;
function seenRun(run, { occurrences, passedOnRetry }) {
  const jobs = [...new Set(occurrences.map(({ report: { job } }) => listedName(job).slice(0, 100)))].sort();
  const date = (run.createdAt ?? (/* @__PURE__ */ new Date()).toISOString()).slice(0, 10);
  const attempt = occurrences.reduce((latest, { report }) => Math.max(latest, report.job.attempt), 1);
  const { id, sha, branch } = run;
  return { id, attempt, url: runUrl({ ...run, attempt }), date, sha, branch, jobs, passedOnRetry };
}
function newRecord(bug, seen) {
  const { finding, machine, job } = bug;
  return {
    best: identityOf(finding),
    signatures: [finding.signature],
    machine,
    job,
    symptom: symptomOf(bug),
    filedByRun: seen.id,
    firstSeen: seen.date,
    count: 1,
    runs: [seen]
  };
}
function withOccurrence(record, bug, seen) {
  const { finding } = bug;
  return {
    ...withRun(record, seen),
    best: compareIdentities(finding, record.best) > 0 ? identityOf(finding) : record.best,
    signatures: [.../* @__PURE__ */ new Set([...record.signatures, finding.signature])].slice(0, REMEMBERED_SIGNATURES),
    job: record.job ?? bug.job,
    symptom: record.symptom ?? symptomOf(bug)
  };
}
function withRun(record, seen) {
  const same = sameRunIn(record, seen);
  const jobs = [.../* @__PURE__ */ new Set([...same?.jobs ?? [], ...seen.jobs])].sort().slice(0, REMEMBERED_JOBS);
  const passedOnRetry = same?.passedOnRetry ?? seen.passedOnRetry;
  const runs = [{ ...same ?? seen, jobs, passedOnRetry }, ...record.runs.filter((run) => run !== same)].sort((a, b) => b.id - a.id || b.attempt - a.attempt).filter((run, index) => index < REMEMBERED_RUNS || run.id === seen.id && run.attempt === seen.attempt);
  if (same) return { ...record, runs };
  const [firstSeen = seen.date] = [record.firstSeen, seen.date].sort();
  const quiet = seen.date < (record.quiet?.lastSeen.slice(0, 10) ?? "") ? record.quiet : void 0;
  return { ...record, count: record.count + 1, firstSeen, runs, quiet };
}
function withPastRuns(record, past) {
  const mayBeCounted = ({ runs }, { id }) => runs.length >= REMEMBERED_RUNS && runs.every((run) => run.id >= id);
  return past.toSorted((a, b) => b.id - a.id).reduce((sum, seen) => mayBeCounted(sum, seen) ? sum : withRun(sum, seen), record);
}
function isSameRecord(a, b) {
  const asStored = (one) => JSON.parse(JSON.stringify(one));
  return isDeepStrictEqual(asStored(a), asStored(b));
}
function sameRunIn({ runs }, { id, attempt }) {
  return runs.find((run) => run.id === id && run.attempt === attempt);
}
function identityOf(finding) {
  const { signature, aliases, looseAliases, testSignature, identity, kernel } = finding;
  return { signature, aliases, looseAliases, testSignature, identity, kernel: kernel && clip(kernel, 200) };
}

// src/github/issues/body.ts
var ISSUE_MARKER = /<!-- gpu-triage:issue (v\d+-[0-9a-f]{12}) (code|test|none) -->/;
var SECTION_START = "<!-- gpu-triage:sightings -->";
var SECTION_END = "<!-- /gpu-triage:sightings -->";
var OVERVIEW_START = /<!-- gpu-triage:overview v\d+-[0-9a-f]{12} -->/;
var OVERVIEW_END = "<!-- /gpu-triage:overview -->";
var LONGEST_DIAGNOSIS = 3e4;
var LONGEST_TITLE = 200;
var ROWS = 10;
function issueTitle({ finding, machine, job, passedOnRetry }) {
  const hint = finding.location?.file.replace(/^.*[/\\]/, "") ?? finding.test?.replace(/\[.*/, "") ?? job;
  const place = machine ?? (finding.title.includes("`") && finding.identity === "code" ? void 0 : hint);
  const title = inert(place && !finding.title.includes(place) ? `${finding.title} (${place})` : finding.title).replace(
    /\s+/g,
    " "
  );
  return clip((passedOnRetry ? "Flaky: " : "") + title.replaceAll("@", "@\u200B"), LONGEST_TITLE);
}
function issueBody(bug, repositoryUrl, record, similar) {
  const { finding } = bug;
  const diagnosis = fitted(
    (detail) => findingBody(finding, detail, surroundingsOf(bug, repositoryUrl, detail)),
    LONGEST_DIAGNOSIS
  );
  return paragraphs(
    `<!-- gpu-triage:issue ${finding.signature} ${finding.identity} -->`,
    similar && `**Possibly the same as ${link(`#${similar.number}`, similar.url)}**, which an earlier version of gpu-triage filed. If so, close this issue as its duplicate.`,
    diagnosis,
    "---",
    recordSection(record)
  );
}
function withRecord(body, record) {
  const end = body.lastIndexOf(SECTION_END);
  const start = body.lastIndexOf(SECTION_START, end);
  if (start < 0 || end < 0) return paragraphs(body, recordSection(record));
  return body.slice(0, start) + recordSection(record) + body.slice(end + SECTION_END.length);
}
function recordOf(body, createdAt) {
  const stored = load(body.slice(Math.max(0, body.lastIndexOf(SECTION_START))), recordSchema);
  const [, signature, identity] = ISSUE_MARKER.exec(body) ?? [];
  if (stored || !signature) return stored;
  const best = { signature, aliases: [], identity };
  return { best, signatures: [signature], filedByRun: 0, firstSeen: createdAt.slice(0, 10), count: 1, runs: [] };
}
function withoutMarkers(body) {
  return body.replace(/<!-- \/?gpu-triage:[^>]*-->\s*/g, "");
}
function ownSectionOf(body) {
  if (isOverview(body)) return body.slice(body.search(OVERVIEW_START), body.lastIndexOf(OVERVIEW_END));
  return body.slice(body.lastIndexOf(SECTION_START), body.lastIndexOf(SECTION_END));
}
function startsAsOurs(body) {
  return body.search(ISSUE_MARKER) === 0 || body.search(OVERVIEW_START) === 0;
}
var overviewStart = (id) => `<!-- gpu-triage:overview ${id} -->`;
var isOverview = (body) => OVERVIEW_START.test(body);
function recordSection(record) {
  const { count, firstSeen, runs, best, signatures } = record;
  const lastSeen = runs.map(({ date }) => date).sort().at(-1) ?? firstSeen;
  const isBetterKnown = !ownSignatures(best).some((signature) => signature === signatures[0]);
  return paragraphs(
    SECTION_START,
    quietNote(record),
    regression(record),
    record.since && sinceText(record.since, record.filedByRun),
    flakyNote(record),
    isBetterKnown && `A later run had more evidence${best.kernel ? `, and names the kernel ${code(best.kernel)}` : ""} (signature ${code(best.signature)}).`,
    `**Seen in ${plural(count, "run")}**, ${firstSeen === lastSeen ? "" : `first on ${prose(firstSeen)} and last `}on ${prose(lastSeen)}.`,
    ["| Run | Commit | Branch | Jobs |", "|---|---|---|---|", ...runs.slice(0, ROWS).map(row)].join("\n"),
    listedCrashes(record),
    store(record),
    SECTION_END
  );
}
function listedCrashes({ listed = [] }) {
  if (listed.length === 0) return void 0;
  const count = `${listed.length}${listed.length < MOST_LISTED ? "" : " or more"}`;
  return paragraphs(
    `**The same error in other tests or jobs (${count}).** One bug may be behind them all, so they get no issues of their own while this one is open.`,
    bullets(listed.map(({ name }) => code(name)))
  );
}
function quietNote({ quiet }) {
  if (!quiet) return void 0;
  const { lastSeen, passes, isPartial, workflow, asOf } = quiet;
  const runs = `${isPartial ? "At least " : ""}${plural(passes, "passing run")}${workflow ? ` of ${code(workflow)}` : ""}`;
  return `**Not seen since ${prose(lastSeen.slice(0, 10))}.** ${runs} since then, as of ${prose(asOf)}.`;
}
function flakyNote({ runs }) {
  const hidden = runs.filter(({ passedOnRetry }) => passedOnRetry).length;
  if (hidden === 0) return void 0;
  const where = runs.length === 1 ? "" : ` in ${hidden} of its last ${runs.length} runs`;
  return `**Flaky:** the test or job that crashed passed on a retry${where}.`;
}
function regression({ regressedAt, regressionBasis: basis = "code", machine }) {
  if (!regressedAt) return void 0;
  if (machine) return "**Reopened:** the fault came back after this issue was closed.";
  const reason = `reopened because ${code(regressedAt.slice(0, 7))}, which came after the fix, crashed in the same way`;
  return basis === "code" ? `**Regression:** ${reason}.` : `**Possible regression:** ${reason}. Only the ${basis === "test" ? "test" : "kind of crash"} matches.`;
}
function row({ date, url, sha, branch, jobs, passedOnRetry }) {
  const cells = [
    link(prose(date), url),
    cell(sha.slice(0, 7)),
    branch ? cell(branch) : "",
    firstOf(jobs.map(cell), 3).join(", ") + (passedOnRetry ? " (passed on a retry)" : "")
  ];
  return `| ${cells.join(" | ")} |`;
}

// src/github/preview.ts
var LONGEST_PREVIEW = 25e4;
function previewOf(writes) {
  const shown = [];
  let room = LONGEST_PREVIEW;
  for (const write of writes) {
    const [action, body] = described(write);
    const text = paragraphs(`**Would ${action}**`, folded("The text", withoutMarkers(body).trim()));
    room -= text.length;
    if (room < 0) break;
    shown.push(text);
  }
  return paragraphs(
    "## Dry run",
    `Nothing but this summary was written.${writes.length === 0 ? " No comment or issue would have changed." : ""}`,
    ...shown,
    shown.length < writes.length && `There is no room here for ${plural(writes.length - shown.length, "more write")}.`
  );
}
function rerunJobs({ jobs, onlyJobId }) {
  const names = firstOf(jobs, 10, ({ name }) => code(name, 100)).join(", ");
  return onlyJobId ? `${names} alone` : `the failed jobs, for the sake of ${names}`;
}
function described(write) {
  const { owner, repo } = write.repository;
  switch (write.type) {
    case "create-comment":
      return [`comment on pull request #${write.pullNumber}`, write.body];
    case "update-comment":
      return ["edit the pull request's comment", write.body];
    case "delete-comment":
      return ["delete a second copy of that comment", ""];
    case "rerun":
      return [`rerun ${rerunJobs(write)}`, ""];
    case "create-issue":
      return [`file the issue ${code(write.title)} in ${code(`${owner}/${repo}`)}`, write.body];
    case "update-issue": {
      const { state, body = "" } = write.changes;
      const verb = state ? { open: "reopen", closed: "close" }[state] : "update";
      return [`${verb} the issue ${owner}/${repo}#${write.number}`, ownSectionOf(body)];
    }
  }
}

// src/action/announce.ts
import { appendFile } from "node:fs/promises";
var MOST_ANNOTATIONS = 5;
var LONGEST_ANNOTATION = 4e3;
function showDiagnosis(report, { dryRun }) {
  const print = () => {
    info(renderTerminal(report).trimEnd());
    if (!dryRun) annotate(report);
  };
  const quotesTheLog = [report.findings, report.recovered, report.leads].some((list) => list.length > 0);
  if (quotesTheLog) asOwnOutput(process.stdout, print);
  else print();
}
function annotate({ findings, job }) {
  for (const { title, explanation, advice, location } of findings.slice(0, MOST_ANNOTATIONS)) {
    const message = [explanation ?? title, advice[0] && `Next: ${advice[0]}`].filter(Boolean).join("\n");
    const file = location && (job.sourcePaths?.[location.file] ?? location.file);
    error(clip(inert(message), LONGEST_ANNOTATION), {
      title: clip(inert(title), 250),
      file: file && inert(file),
      startLine: location?.line
    });
  }
}
async function writeSummary(report, { bugs, whyNoComment, writes }, repositoryUrl, warn, more = "") {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const bugOf = new Map(report.findings.map((finding) => [finding, bugBehind(finding, report, bugs)]));
  const urgent = mostUrgentFirst(bugs);
  const placeOf = (finding) => urgent.indexOf(bugOf.get(finding));
  const around = (finding) => {
    const bug = bugOf.get(finding);
    if (!bug) return {};
    const { snippet, verdict, ...rest } = surroundingsOf(bug, repositoryUrl, { ...FULL_DETAIL, items: 0 });
    const tracked = bug.issue && `**Tracked in ${link(`#${bug.issue.number}`, bug.issue.url)}**`;
    return { ...rest, verdict: finding.retryable ? dotted(verdict, tracked) : verdict ?? tracked };
  };
  const markdown = renderMarkdown(
    report,
    around,
    report.findings.toSorted((a, b) => placeOf(a) - placeOf(b))
  );
  const text = paragraphs(markdown.trimEnd(), more, whyNoComment && prose(whyNoComment), writes && previewOf(writes));
  await appendFile(file, `
${text}
`).catch(
    (error2) => warn(`The summary could not be written: ${describeFailure(error2)}.`)
  );
}
function bugBehind(finding, { findings }, bugs) {
  const isAlike = ({ signature }) => signature === finding.signature;
  const alike = bugs.filter(({ occurrences }) => occurrences.some((seen) => isAlike(seen.finding)));
  return alike[findings.filter(isAlike).indexOf(finding)] ?? alike[0];
}
function warnOnce(all, redactor) {
  const troubles = all.filter((trouble) => !trouble.startsWith(NOT_COMPARED));
  if (troubles.length === 0) return;
  warning(clip(inert(redactor.redact([...new Set(troubles)].join("\n"))), LONGEST_ANNOTATION), { title: "gpu-triage" });
}

export {
  store,
  load,
  mostUrgentFirst,
  verdictOf,
  surroundingsOf,
  jobsOf,
  symptomOf,
  isListedIn,
  withListed,
  crowdAround,
  sinceOf,
  seenRun,
  newRecord,
  withOccurrence,
  withRun,
  withPastRuns,
  isSameRecord,
  sameRunIn,
  OVERVIEW_END,
  issueTitle,
  issueBody,
  withRecord,
  recordOf,
  withoutMarkers,
  startsAsOurs,
  overviewStart,
  isOverview,
  previewOf,
  rerunJobs,
  showDiagnosis,
  writeSummary,
  warnOnce
};
