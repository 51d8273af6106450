"use strict";
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_core = require("./shared-actions-core-lib-core.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
const require_source_path = require("./shared-github-source-path.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_entry = require("./shared-action-entry.js");
const require_report_files = require("./shared-action-report-files.js");
const require_zip = require("./shared-system-files-zip.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_markup = require("./shared-render-markup.js");
const require_esm = require("./shared-github-comment-entries.js");
const require_terminal = require("./shared-render-terminal.js");
let node_fs_promises = require("node:fs/promises");
// src/github/comment/base-branch.ts
const RECENT_MS = 12096e5;
const MOST_RUNS = 3;
const MOST_FAILED_JOBS = 10;
const hasFailed = ({ conclusion }) => conclusion === "failure" || conclusion === "timed_out";
function baseBranchOf(github, run, pull, crashedJobs, options) {
	const { baseBranch: branch } = pull;
	if (!branch) return async () => ({});
	function baseRun(listed) {
		const jobs = require_empty_report.once(() => require_run.ifPossible(require_unread_files.listJobs(github, run.repository, listed.id)));
		return {
			listed,
			jobs,
			reports: require_empty_report.once(async () => {
				const all = await jobs() ?? [];
				const shards = crashedJobs.flatMap((job) => require_esm.shardsIn(run, listed, all, require_unread_files.listedName(job)));
				const only = [...new Set([...shards, ...all])].filter(hasFailed).slice(0, MOST_FAILED_JOBS);
				const reading = {
					rules: options.rules,
					wanted: options.wanted,
					redactor: require_empty_report.createRedactor(),
					part: {
						all,
						only
					}
				};
				const { readRun } = await Promise.resolve().then(() => require("./lazy-github-runs-read-run.js"));
				return require_esm.latestOf((await require_run.ifPossible(readRun(github, require_run.runFrom(listed, run.repository), reading)))?.reports ?? []);
			})
		};
	}
	const isWanted = ({ created_at: created }) => Date.now() - Date.parse(created) < RECENT_MS;
	const search = {
		branch,
		pullNumber: pull.number,
		mostRuns: MOST_RUNS,
		isWanted
	};
	const baseRuns = require_empty_report.once(async () => (await require_esm.listBaseRuns(github, run, search, options)).map(baseRun));
	return async (finding, job, isKnown) => {
		for (const { listed, jobs, reports: readReports } of await baseRuns()) {
			const all = await jobs();
			if (!all) break;
			const shards = require_esm.shardsIn(run, listed, all, require_unread_files.listedName(job));
			const isUnfinished = shards.some((shard) => shard.conclusion !== "success" && !hasFailed(shard));
			if (shards.length === 0 || isUnfinished && !shards.some(hasFailed)) continue;
			const own = shards.find(({ name }) => name === require_unread_files.listedName(job));
			const hasPassed = !isUnfinished && (own ? !hasFailed(own) : !shards.some(hasFailed));
			if (!hasPassed && isKnown) break;
			const reports = await readReports();
			const place = {
				branch,
				sha: listed.head_sha,
				date: listed.created_at.slice(0, 10)
			};
			const isCleared = (shard) => !hasFailed(shard) || failedOtherwise(shard, reports, finding);
			const pass = {
				...place,
				url: listed.html_url,
				inQueue: listed.event === "merge_group"
			};
			const crash = sameCrashIn(reports, finding);
			return {
				passedOnBase: hasPassed && shards.every(isCleared) ? pass : void 0,
				crashedOnBase: crash && {
					...place,
					...crash
				}
			};
		}
		return {};
	};
}
function sameCrashIn(reports, finding) {
	const on = (basis) => reports.find(({ findings, recovered }) => [...findings, ...recovered].some((other) => require_unread_files.likenessOf(finding, other)?.basis === basis));
	const certain = on("code");
	const report = certain ?? on("test");
	return report && {
		url: report.job.url,
		isCertain: certain !== void 0
	};
}
function failedOtherwise(shard, reports, finding) {
	const own = reports.filter(({ job }) => job.jobName === shard.name);
	const findings = own.flatMap((report) => report.findings);
	return findings.length > 0 ? findings.every((other) => !other.retryable && require_same_crash.sameCrash(finding, other) === "different") : own.some(({ outcome }) => outcome === "ordinary-failure");
}
// src/github/comment/judge.ts
function createJudge(github, run, pull, tracker, askBaseBranch) {
	const { api } = github;
	const issues = require_empty_report.once(() => require_run.ifPossible(tracker.issues()));
	const changedFiles = require_empty_report.once(async () => {
		const query = {
			...run.repository,
			pull_number: pull.number,
			per_page: 100
		};
		return await require_run.ifPossible(api.paginate(api.pulls.listFiles, query, ({ data }) => data.map(({ filename }) => filename))) ?? [];
	});
	const isOnlyOfThisPull = ({ record: { runs, count } }) => runs.length === count && runs.every(({ branch }) => branch !== pull.baseBranch && (branch === run.branch || require_unread_files.queuedIn(branch)?.number === pull.number));
	async function matchOf(finding) {
		const all = await issues();
		if (!all) return { match: "unchecked" };
		const [best] = require_report_files.matchIssues({ finding }, all).filter(({ basis, issue }) => basis !== "kind" && !isOnlyOfThisPull(issue));
		if (!best) return { match: "unmatched" };
		const { issue, closedAsFixed: fixed } = await require_report_files.standingOf(tracker, best.issue);
		const { count: runs, firstSeen: since } = best.issue.record;
		return {
			match: best.basis === "code" ? "known" : "possibly",
			byLooseAlias: best.basis === "loose-alias" || void 0,
			issue: {
				number: issue.number,
				url: issue.url,
				runs,
				since,
				fixed
			}
		};
	}
	async function verdictOn(finding, job) {
		if (finding.retryable || finding.kind === "runner-lost") return { match: "unchecked" };
		const match = await matchOf(finding);
		const file = finding.location?.file;
		return {
			...match,
			...await askBaseBranch(finding, job, match.match === "known"),
			changedFile: file && require_source_path.findSourcePath(job.sourcePaths?.[file] ?? file, await changedFiles())
		};
	}
	return async (entry) => {
		const verdicts = {};
		for (const finding of entry.findings) verdicts[finding.signature] = await verdictOn(finding, entry.job);
		return {
			...entry,
			verdicts
		};
	};
}
// src/github/comment/trim.ts
const MOST_FINDINGS = 50;
const LONGEST_NAME = 300;
const DATE_LENGTH = 10;
const MOST_CHANGES = {
	roomy: 100,
	tight: 4
};
function trimEntries(entries, detail, inFull) {
	const isTight = detail !== require_markup.FULL_DETAIL;
	const bySignature = new Map();
	function trimmed(finding) {
		const repeat = isTight ? bySignature.get(finding.signature) : void 0;
		if (repeat) return {
			...repeat,
			gpu: finding.gpu,
			retryable: finding.retryable
		};
		const short = isTight && !inFull.includes(finding.signature) ? titleOnly(finding) : shortened(finding, detail);
		bySignature.set(finding.signature, short);
		return short;
	}
	return entries.map(({ machine, cores, leftOut, findings, changes, baseline, ...entry }) => ({
		...entry,
		findings: findings.slice(0, MOST_FINDINGS).map(trimmed),
		changes: (findings.length > 0 ? changes : []).slice(0, MOST_CHANGES[isTight ? "tight" : "roomy"]).map(shortChange),
		baseline: findings.length > 0 && baseline?.run ? shortBaseline(baseline, baseline.run) : void 0,
		machine: isTight ? void 0 : machine,
		cores: isTight ? [] : cores.slice(0, detail.items),
		leftOut: isTight ? void 0 : leftOut?.slice(0, detail.items),
		recovered: [],
		leads: [],
		trace: void 0,
		warnings: []
	}));
}
function shortBaseline({ compared }, run) {
	return {
		source: "",
		compared,
		run: {
			...run,
			date: require_unpack.clip(run.date, DATE_LENGTH)
		}
	};
}
function shortChange({ what, before, after, type }) {
	return {
		what: require_unpack.clip(what, LONGEST_NAME),
		before: require_unpack.clip(before, LONGEST_NAME),
		after: require_unpack.clip(after, LONGEST_NAME),
		type
	};
}
function titleOnly(finding) {
	const { kind, title, signature, aliases, looseAliases, identity, retryable, gpu, location, kernel, test } = finding;
	return {
		kind,
		title: require_unpack.clip(title, LONGEST_NAME),
		signature,
		aliases,
		looseAliases,
		identity,
		retryable,
		gpu,
		location,
		kernel: kernel && require_unpack.clip(kernel, LONGEST_NAME),
		test: test && require_unpack.clip(test, LONGEST_NAME),
		frames: [],
		evidence: [],
		reproduce: { env: {} },
		advice: []
	};
}
function shortened(finding, detail) {
	const short = (text) => require_unpack.clip(text, detail.text);
	const { command, ...reproduce } = finding.reproduce;
	return {
		...finding,
		title: require_unpack.clip(finding.title, LONGEST_NAME),
		kernel: finding.kernel && require_unpack.clip(finding.kernel, LONGEST_NAME),
		signatureParts: void 0,
		explanation: finding.explanation && short(finding.explanation),
		ranks: finding.ranks?.slice(0, detail.items + 1).map((row) => ({
			ranks: short(row.ranks),
			state: short(row.state)
		})),
		frames: finding.frames.slice(0, detail.frames).map((frame) => ({
			...frame,
			function: frame.function && short(frame.function)
		})),
		evidence: finding.evidence.slice(0, detail.evidence).map((evidence) => ({
			...evidence,
			text: short(evidence.text)
		})),
		advice: finding.advice.slice(0, detail.advice).map(short),
		reproduce: command && command.length <= detail.command ? finding.reproduce : reproduce
	};
}
// src/github/comment/body.ts
const MOST_UNFOLDED = 2;
const MOST_IN_FULL = 5;
const MOST_LISTED = 30;
function commentMarker({ workflowPath }) {
	return `<!-- gpu-triage:comment ${require_empty_report.digest(workflowPath)} -->`;
}
function commentBody(run, entries, allJobs) {
	const contents = contentsOf(entries);
	let kept = entries;
	for (;;) {
		const remembered = kept;
		const body = require_markup.fitted((detail) => {
			const inFull = contents.current.slice(0, detail.findings).map(({ finding }) => finding.signature);
			return require_markup.paragraphs(commentMarker(run), visibleText(run, contents, allJobs, detail), require_report_files.store({ entries: trimEntries(remembered, detail, inFull) }));
		});
		if (body.length <= 65e3 || kept.length === 0) return body;
		const byWorth = kept.toSorted((a, b) => Math.sign(a.findings.length) - Math.sign(b.findings.length));
		const dropped = new Set(byWorth.slice(0, Math.ceil(kept.length / 4)));
		kept = kept.filter((entry) => !dropped.has(entry));
	}
}
function contentsOf(entries) {
	const crashes = entries.filter(({ findings }) => findings.length > 0);
	const latestSha = crashes.at(-1)?.job.sha;
	return {
		current: require_report_files.mostUrgentFirst(require_unread_files.groupBugs(crashes.filter(({ job }) => job.sha === latestSha))),
		older: require_unread_files.groupBugs(crashes.filter(({ job }) => job.sha !== latestSha)),
		ended: entries.filter(({ findings }) => findings.length === 0)
	};
}
function visibleText(run, { current, older, ended }, allJobs, detail) {
	const listed = (items, line) => require_markup.bullets(require_unpack.firstOf(items, Math.min(MOST_LISTED, detail.items * 3 + 10), line));
	if (current.length === 0) return require_markup.paragraphs(`### ${endedHeading(run, ended)}`, listed(ended, endedLine));
	const sections = current.slice(0, Math.min(detail.findings, MOST_IN_FULL)).map((bug) => require_terminal.findingSection(bug.finding, detail, require_report_files.surroundingsOf(bug, run.repositoryUrl, detail, allJobs)));
	const unfolded = current.length > MOST_UNFOLDED ? 1 : sections.length;
	const others = current.slice(unfolded);
	const otherLine = (bug) => require_markup.dotted(bugLine(bug), require_report_files.verdictOf(bug, { isDated: false }));
	return require_markup.paragraphs(...sections.slice(0, unfolded), others.length > 0 && `### ${others.length} other ${others.length === 1 ? "crash" : "crashes"}\n\n${listed(others, otherLine)}`, require_markup.folded(sections.length < current.length ? `The first ${sections.length - unfolded} of these in full` : "These in full", require_markup.paragraphs(...sections.slice(unfolded))), require_markup.folded("Crashed at earlier commits, and not passed since", listed(older, bugLine)), require_markup.folded("Earlier crashes", listed(ended, endedLine)));
}
function bugLine(bug) {
	return `${require_markup.prose(require_markup.caption(bug.finding), 340)}, in ${require_unpack.firstOf(require_report_files.jobsOf(bug), 2, require_terminal.jobLink).join(", ")}`;
}
function endedHeading(run, ended) {
	const workflow = require_markup.code(run.workflow, 100);
	if (ended.some(({ job }) => job.outcome !== "passed")) return `${workflow} still fails${ended.every(require_esm.isConclusive) ? ", but its latest run did not crash" : ""}`;
	return ended.some(({ flaky }) => flaky) ? `Flaky: ${workflow} crashed and passed on the same commit` : `Resolved: no more crashes in ${workflow}`;
}
function endedLine(entry) {
	const { job, earlier = [], flaky } = entry;
	const at = `at ${require_markup.code(job.sha.slice(0, 7))}`;
	const failed = require_esm.isConclusive(entry) ? `failed without a crash ${at}, perhaps before that test ran` : `failed ${at}, and the cause was not recognised`;
	const passed = `passed ${at}${flaky ? ", but it is flaky, so the crash may come back" : ""}`;
	const titles = earlier.map((title) => require_markup.prose(title, 340)).join("; ");
	return `${require_terminal.jobLink(job)} ${job.outcome === "passed" ? passed : failed}. Earlier: ${titles}`;
}
// src/github/comment/plan.ts
function planComment(github, run, update) {
	const { repository } = run;
	const { pullNumber, siblings } = update;
	let known = [];
	let url;
	let hasLetOthersGoFirst = false;
	let createdId;
	const read = () => ownComments(github, run, pullNumber, createdId);
	const onComment = (id) => {
		createdId = id;
	};
	async function planner() {
		const [comment, ...duplicates] = await read();
		const readAt = Date.now();
		const stored = comment?.entries ?? [];
		const unchanged = {
			writes: [],
			state: comment?.body ?? ""
		};
		url = comment?.url;
		known = require_esm.mergeEntries([
			...known,
			...duplicates.flatMap(({ entries }) => entries),
			...stored,
			...update.entries
		]);
		if (!update.entries.some((own) => known.some((entry) => require_esm.fingerprint(entry) === require_esm.fingerprint(own))) && duplicates.length === 0) return {
			writes: [],
			state: ""
		};
		const unread = await siblings?.except(new Set(known.map(({ job }) => require_unread_files.stepDigest(job)))) ?? [];
		if (!hasLetOthersGoFirst && unread.some(({ isEarlier }) => isEarlier)) {
			hasLetOthersGoFirst = true;
			return {
				...unchanged,
				isWaiting: true
			};
		}
		const wanted = require_esm.mergeEntries([...await siblings?.read(unread) ?? [], ...known]);
		if (!comment && wanted.every(({ findings }) => findings.length === 0)) return unchanged;
		if (comment && duplicates.length === 0 && sameEntries(stored, wanted)) return unchanged;
		known = [];
		for (const entry of wanted) known.push(entry.verdicts || entry.findings.length === 0 ? entry : await update.judge(entry));
		const body = commentBody(run, known, await update.allJobs());
		if (body === comment?.body && duplicates.length === 0) return unchanged;
		return {
			writes: [comment ? {
				type: "update-comment",
				repository,
				id: comment.id,
				body
			} : {
				type: "create-comment",
				repository,
				pullNumber,
				body
			}, ...duplicates.map(({ id }) => ({
				type: "delete-comment",
				repository,
				id
			}))],
			state: body,
			isCurrent: require_empty_report.once(async () => Date.now() - readAt <= github.beatMs || (await read())[0]?.body === comment?.body),
			onComment
		};
	}
	return {
		planner,
		url: () => url
	};
}
function sameEntries(stored, wanted) {
	const have = new Set(stored.map(require_esm.fingerprint));
	return have.size === wanted.length && wanted.every((entry) => have.has(require_esm.fingerprint(entry)));
}
async function ownComments(github, run, pullNumber, createdId) {
	const { api } = github;
	const marked = await api.paginate(api.issues.listComments, {
		...run.repository,
		issue_number: pullNumber,
		per_page: 100
	}, ({ data }) => data.filter(({ body }) => body?.startsWith(commentMarker(run))));
	if (createdId && !marked.some(({ id }) => id === createdId)) {
		const created = await api.issues.getComment({
			...run.repository,
			comment_id: createdId
		}).catch(require_report_files.unlessDeleted);
		if (created) marked.push(created.data);
	}
	const own = [];
	for (const { id, html_url: url, body = "", user } of marked) if (await require_unread_files.isUs(github, user)) own.push({
		id,
		url,
		body,
		entries: require_report_files.load(body, require_esm.commentDataSchema)?.entries ?? []
	});
	return own.sort((a, b) => a.id - b.id);
}
// src/github/publish.ts
const FORK_CURE = "A fork's token is read-only: publish from a `workflow_run` workflow with `mode: report`, and set `comment: false` here.";
function publish(github, run, reports, options) {
	return decide(github, run, reports, options, (planner) => require_report_files.converge(github, planner));
}
async function plan(github, run, reports, options) {
	const writes = [];
	return {
		...await decide(github, run, reports, options, require_report_files.noting(writes)),
		writes
	};
}
async function decide(github, run, reports, options, carryOut) {
	const tracker = require_report_files.trackerFor(github, run.repository, options);
	let entries = reports;
	let commentUrl;
	let whyNoComment;
	let isDown = false;
	let hasNews = reports.some(({ findings }) => findings.length > 0);
	try {
		const pull = options.comment && reports.some(require_esm.isConclusive) ? await require_unread_files.findPullRequest(github, run, options) : void 0;
		if (options.comment && hasNews && (!pull || pull.outdated)) {
			whyNoComment = whyNotOn(pull);
			if (require_unread_files.isPullMissing(run, pull)) options.warn(whyNoComment);
		}
		if (pull && !pull.outdated) {
			const judge = createJudge(github, run, pull, tracker, baseBranchOf(github, run, pull, reports.filter(({ findings }) => findings.length > 0).map(({ job }) => job), options));
			entries = [];
			for (const report of reports) entries.push(await judge({
				...report,
				job: {
					...report.job,
					sha: pull.sha
				}
			}));
			const allJobs = require_empty_report.once(async () => options.allJobs ?? (await require_run.ifPossible(require_unread_files.listJobs(github, run.repository, run.id)))?.map(({ name }) => name) ?? []);
			const comment = planComment(github, run, {
				pullNumber: pull.number,
				entries,
				siblings: options.siblings,
				judge,
				allJobs
			});
			const beforeWriting = require_empty_report.once(async () => {
				hasNews = true;
				await options.beforeCommenting?.();
			});
			await carryOut(async () => {
				const planned = await comment.planner();
				if (planned.writes.length > 0) await beforeWriting();
				return planned;
			});
			commentUrl = comment.url();
		}
	} catch (error) {
		isDown = require_run.isOutage(error);
		const cureForRefusal = run.fromFork && run.pull && run.event === "pull_request" ? FORK_CURE : void 0;
		const toDo = hasNews ? "comment on the pull request" : "check for an earlier crash in the pull request's comment";
		if (hasNews || isDown || require_run.isRateLimit(error)) options.warn(require_run.explain(error, {
			toDo,
			permission: "pull-requests: write",
			cureForRefusal
		}));
	}
	const bugs = require_unread_files.groupBugs(require_esm.latestOf(entries));
	const hidden = options.greenJobs ? require_unread_files.recoveredBugs(require_esm.latestOf(entries)) : [];
	const toFile = isDown ? [] : [...bugs, ...hidden].filter(({ finding }) => finding.kind !== "runner-lost");
	const filings = toFile.length > 0 ? await decideIssues(tracker, run, toFile, options, carryOut) : [];
	const issues = new Map(filings.map(({ bug, destination }) => [bug, destination]));
	return {
		bugs: bugs.map((bug) => ({
			...bug,
			issue: issues.get(bug)
		})),
		hidden: hidden.map((bug) => ({
			...bug,
			issue: issues.get(bug)
		})),
		commentUrl,
		whyNoComment: filings.length > 0 ? void 0 : whyNoComment
	};
}
function whyNotOn(pull) {
	return pull ? `No comment was written: ${pull.sha.slice(0, 7)} is not the head of pull request ${pull.number}.` : "No pull request was found for this run, so no comment was written. If it tests one, give `pull-request` and `sha`.";
}
async function decideIssues(tracker, run, bugs, options, carryOut) {
	try {
		if (!await shouldFileIssues(tracker.github, run, options)) return [];
		const { planner, filings } = await require_report_files.planIssues(tracker, {
			...run,
			sha: options.sha ?? run.sha
		}, bugs, options);
		await carryOut(planner);
		const unfiled = filings.filter(({ isOverLimit }) => isOverLimit).map(({ bug }) => require_markup.caption(bug.finding));
		if (unfiled.length > 0) options.warn(`One run files at most 5 issues. Not filed: ${unfiled.join("; ")}.`);
		return filings;
	} catch (error) {
		options.warn(require_report_files.explainFiling(error, "file an issue", options));
		return [];
	}
}
async function shouldFileIssues(github, run, policy) {
	const { api } = github;
	const branch = run.event === "merge_group" ? require_unread_files.queuedIn(run.branch)?.baseBranch : run.branch;
	if (policy.issues === "never" || run.fromFork) return false;
	if (policy.issues === "always") return !await testsFork(github, run, policy);
	if (!policy.issueEvents.includes(run.event) || policy.pullRequest || !branch) return false;
	if (!(policy.issueBranches.length > 0 ? policy.issueBranches : [await require_run.defaultBranchOf(github, run)]).some((pattern) => require_zip.fitsWildcard(pattern, branch))) return false;
	if (!policy.sha || run.event === "merge_group") return true;
	const { data } = await api.repos.compareCommitsWithBasehead({
		...run.repository,
		basehead: `${branch}...${policy.sha}`,
		per_page: 1
	});
	return data.status === "behind" || data.status === "identical";
}
async function testsFork({ api }, run, { pullRequest }) {
	const number = pullRequest ?? (run.event === "issue_comment" ? run.pull?.number : void 0);
	if (!number) return false;
	const { head, base } = (await api.pulls.get({
		...run.repository,
		pull_number: number
	})).data;
	return head.repo?.id !== base.repo.id;
}
// src/action/announce.ts
const MOST_ANNOTATIONS = 5;
function showDiagnosis(report, { dryRun }) {
	const print = () => {
		require_core.info(require_terminal.renderTerminal(report).trimEnd());
		if (!dryRun) annotate(report);
	};
	if ([
		report.findings,
		report.recovered,
		report.leads
	].some((list) => list.length > 0)) require_terminal.asOwnOutput(process.stdout, print);
	else print();
}
function annotate({ findings, job }) {
	for (const { title, explanation, advice, location } of findings.slice(0, MOST_ANNOTATIONS)) {
		const message = [explanation ?? title, advice[0] && `Next: ${advice[0]}`].filter(Boolean).join("\n");
		const file = location && (job.sourcePaths?.[location.file] ?? location.file);
		require_core.error(require_unpack.clip(require_rules.inert(message), require_entry.LONGEST_ANNOTATION), {
			title: require_unpack.clip(require_rules.inert(title), 250),
			file: file && require_rules.inert(file),
			startLine: location?.line
		});
	}
}
async function writeSummary(report, { bugs, whyNoComment, writes }, repositoryUrl, warn, more = "") {
	const file = process.env.GITHUB_STEP_SUMMARY;
	if (!file) return;
	const bugOf = new Map(report.findings.map((finding) => [finding, bugBehind(finding, report, bugs)]));
	const urgent = require_report_files.mostUrgentFirst(bugs);
	const placeOf = (finding) => urgent.indexOf(bugOf.get(finding));
	const around = (finding) => {
		const bug = bugOf.get(finding);
		if (!bug) return {};
		const { snippet, verdict, ...rest } = require_report_files.surroundingsOf(bug, repositoryUrl, {
			...require_markup.FULL_DETAIL,
			items: 0
		});
		const tracked = bug.issue && `**Tracked in ${require_markup.link(`#${bug.issue.number}`, bug.issue.url)}**`;
		return {
			...rest,
			verdict: finding.retryable ? require_markup.dotted(verdict, tracked) : verdict ?? tracked
		};
	};
	const markdown = require_terminal.renderMarkdown(report, around, report.findings.toSorted((a, b) => placeOf(a) - placeOf(b)));
	const text = require_markup.paragraphs(markdown.trimEnd(), more, whyNoComment && require_markup.prose(whyNoComment), writes && require_report_files.previewOf(writes));
	await (0, node_fs_promises.appendFile)(file, `\n${text}\n`).catch((error) => warn(`The summary could not be written: ${require_errors.describeFailure(error)}.`));
}
function bugBehind(finding, { findings }, bugs) {
	const isAlike = ({ signature }) => signature === finding.signature;
	const alike = bugs.filter(({ occurrences }) => occurrences.some((seen) => isAlike(seen.finding)));
	return alike[findings.filter(isAlike).indexOf(finding)] ?? alike[0];
}
Object.defineProperty(exports, "plan", {
	enumerable: true,
	get: function() {
		return plan;
	}
});
Object.defineProperty(exports, "publish", {
	enumerable: true,
	get: function() {
		return publish;
	}
});
Object.defineProperty(exports, "showDiagnosis", {
	enumerable: true,
	get: function() {
		return showDiagnosis;
	}
});
Object.defineProperty(exports, "writeSummary", {
	enumerable: true,
	get: function() {
		return writeSummary;
	}
});
