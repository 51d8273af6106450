"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_p_limit = require("./shared-p-limit-index.js");
const require_own_output = require("./shared-knowledge-own-output.js");
const require_report = require("./shared-redact-report.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_markup = require("./shared-render-markup.js");
const require_finding = require("./shared-model-finding.js");
const require_green_jobs = require("./shared-github-runs-green-jobs.js");
const require_read_job = require("./shared-github-runs-read-job.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
let node_crypto = require("node:crypto");
let node_url = require("node:url");
let node_os = require("node:os");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/github/history/past-bugs.ts
const CHANCE = .05;
const FEWEST_RUNS_WITHOUT = 3;
const QUIET_MS = 7 * require_rules.DAY_MS;
const timeOf = ({ createdAt }) => Date.parse(createdAt);
function bugsIn(runs) {
	return require_unread_files.groupBugs(runs.flatMap((run) => (run.jobs ?? []).flatMap((job) => sightingsIn(run, job))));
}
function sightingsIn(run, past) {
	const { id, name, attempt, runner, labels, reading } = past;
	if (!reading || reading.findings.length + reading.recovered.length === 0) return [];
	const job = {
		...require_run.factsOfRun(run),
		id,
		name,
		jobName: name,
		attempt,
		url: require_run.jobUrl(run, id),
		runner,
		runnerLabels: labels
	};
	const retries = (run.jobs ?? []).filter((other) => other.name === name && other.attempt > attempt && (other.conclusion !== "cancelled" || other.reading?.outcome === "crashed"));
	const passedOnRetry = retries.length > 0 ? retries.some(({ conclusion }) => conclusion === "success") : void 0;
	const common = {
		...require_empty_report.emptyReport("crashed"),
		job,
		run,
		past
	};
	return [{
		...common,
		findings: reading.findings,
		isRecovered: false,
		passedOnRetry
	}, {
		...common,
		findings: reading.recovered,
		isRecovered: true,
		passedOnRetry: true
	}];
}
function sightingsByRun({ occurrences }) {
	const sightings = [...new Set(occurrences.map(({ report }) => report))].sort((a, b) => timeOf(b.run) - timeOf(a.run));
	return require_empty_report.groupsOf(sightings, ({ run }) => run);
}
function describeBugs(bugs, scan) {
	const pullOf = pullRequestsIn(scan.runs);
	return bugs.map((bug) => {
		const { finding } = bug;
		const byRun = sightingsByRun(bug);
		const sightings = byRun.flat();
		const runs = byRun.map(([{ run }]) => run);
		const runsWith = (isSo) => byRun.filter((all) => all.some(isSo)).length;
		const passedOnRetry = runsWith((sighting) => sighting.passedOnRetry === true);
		const lost = sightings.filter(({ isRecovered }) => !isRecovered);
		const pulls = new Set(runs.map(pullOf));
		const retryable = require_unread_files.isMachinesFault(bug);
		return {
			signature: finding.signature,
			kind: finding.kind,
			title: finding.title,
			caption: captionOf(bug),
			pattern: patternOf(sightings, scan),
			retryable,
			runs: runs.length,
			retried: runsWith((sighting) => sighting.passedOnRetry !== void 0),
			passedOnRetry,
			minutesLost: Math.round(lost.reduce((sum, { past }) => sum + past.minutes, 0)),
			firstSeen: runs.at(-1)?.createdAt ?? "",
			lastSeen: runs[0]?.createdAt ?? "",
			byDay: byDay(runs, scan),
			example: (sightings.find(({ run }) => run.isMainline) ?? sightings[0])?.job.url ?? "",
			pullRequest: pulls.size === 1 && !retryable ? [...pulls][0] : void 0
		};
	});
}
function captionOf(bug) {
	const { finding, machine, job } = bug;
	if (machine) return `${finding.title} on ${machine}`;
	if (require_unread_files.isMachinesFault(bug) && finding.identity === "none") return finding.title;
	return job ? `${require_markup.caption(finding)} in job \`${job.replaceAll("`", "'")}\`` : require_markup.caption(finding);
}
function pullRequestsIn(runs) {
	const branchOf = ({ headRepository, branch }) => `${headRepository?.owner ?? "unknown"}:${branch}`;
	const ofPulls = runs.filter(({ event }) => event.startsWith("pull_request"));
	const names = new Map(ofPulls.map((run) => [branchOf(run), branchOf(run)]));
	for (const run of runs) if (run.openPulls.length === 1) names.set(branchOf(run), `#${run.openPulls[0]}`);
	return (run) => {
		const number = require_unread_files.copiedPull(run) ?? (run.event === "merge_group" ? require_unread_files.queuedIn(run.branch)?.number : void 0);
		if (number) return `#${number}`;
		const isOwnBranch = !run.fromFork && run.branch === run.defaultBranch && !run.event.startsWith("pull_request");
		return run.isMainline || isOwnBranch ? void 0 : names.get(branchOf(run));
	};
}
function patternOf(sightings, { runs, until }) {
	const isOfMainline = sightings.some(({ run }) => run.isMainline);
	const compared = sightings.filter(({ run }) => run.isMainline || !isOfMainline);
	const own = [...new Set(compared.map(({ run }) => run))].map(timeOf);
	const hit = new Set(sightings.map(({ run }) => run));
	const workflows = new Set(compared.map(({ run }) => run.workflowPath));
	const jobNames = new Set(compared.map(({ past }) => require_unread_files.withoutShard(past.name)));
	const without = runs.filter((run) => !hit.has(run) && workflows.has(run.workflowPath) && (run.isMainline || !isOfMainline)).map((run) => ({
		time: timeOf(run),
		result: resultOf(run, jobNames)
	}));
	const passes = without.filter(({ result }) => result === "passed").map(({ time }) => time);
	const finished = without.filter(({ result }) => result).map(({ time }) => time);
	const [first = 0, last = 0] = [own.at(-1), own[0]];
	const lastAnywhere = sightings[0] ? timeOf(sightings[0].run) : last;
	const between = (times) => times.filter((time) => time > first && time < last).length;
	const hasStoppedBy = (times) => {
		const since = times.filter((time) => time > lastAnywhere).length;
		const rate = (own.length - 1) / (own.length + between(times));
		return since >= FEWEST_RUNS_WITHOUT && (1 - rate) ** since < CHANCE;
	};
	if (hasStoppedBy(passes) || until - lastAnywhere > QUIET_MS && hasStoppedBy(finished)) return "stopped";
	if (sightings.some(({ passedOnRetry }) => passedOnRetry)) return "flaky";
	if (hit.size === 1) return "once";
	return between(passes) === 0 && between(finished) < own.length ? "steady" : "intermittent";
}
function resultOf({ conclusion, jobs }, names) {
	if (!jobs) return conclusion === "success" ? "passed" : void 0;
	const own = jobs.filter(({ name }) => names.has(require_unread_files.withoutShard(name)));
	const isUnknown = ({ reading }) => reading?.outcome === "unread" || reading?.outcome === "cancelled";
	if (own.length === 0) return void 0;
	if (own.every((job) => job.conclusion === "success")) return "passed";
	return own.some(isUnknown) ? void 0 : "failed";
}
function byDay(runs, { since, until }) {
	const counts = new Array(Math.max(1, Math.ceil((until - since) / require_rules.DAY_MS))).fill(0);
	for (const run of runs) {
		const daysAgo = Math.min(Math.max(0, Math.floor((until - timeOf(run)) / require_rules.DAY_MS)), counts.length - 1);
		counts[daysAgo] = (counts[daysAgo] ?? 0) + 1;
	}
	return counts.reverse();
}
// src/render/history-facts.ts
const BARS = "▁▂▃▄▅▆▇█";
const WIDEST_CHART = 31;
const MONTHS = [
	"Jan",
	"Feb",
	"Mar",
	"Apr",
	"May",
	"Jun",
	"Jul",
	"Aug",
	"Sep",
	"Oct",
	"Nov",
	"Dec"
];
const HEADINGS = {
	bugs: "Bugs, by the runs that they broke",
	ofPullRequests: "Seen on one pull request alone",
	machines: "Jobs lost to the machine"
};
function day(time) {
	const date = new Date(time);
	return `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}`;
}
function scope({ repository, workflows, runs, since, until, days, stopped }) {
	const of = workflows.length > 0 ? ` of ${workflows.join(", ")}` : "";
	const time = stopped ? `not all of the last ${require_unpack.plural(days, "day")}` : require_unpack.plural(days, "day");
	return `${repository}: ${require_unpack.plural(runs, "run")}${of} from ${day(since)} to ${day(until)} (${time})`;
}
function tally({ failures, runs, stopped }) {
	const { crashed, ordinary, unrecognised, unread, cancelled, gates } = failures;
	if (runs === 0) return stopped ? "No run was read." : "No run has finished in that time.";
	if (Object.values(failures).every((count) => count === 0)) return "No failed job was found.";
	const others = [cancelled > 0 && `${cancelled} cancelled`, gates > 0 && require_unpack.plural(gates, "gate")].filter(Boolean);
	return `Failed jobs: ${`${crashed} crashed, ${ordinary} ordinary, ${unrecognised} unrecognised, ${unread} unread`}${others.length > 0 ? ` (besides ${others.join(" and ")})` : ""}.`;
}
function chartsOf({ bugs }) {
	const daysInBar = Math.ceil((bugs[0]?.byDay.length ?? 1) / WIDEST_CHART);
	const barsOf = ({ byDay }) => {
		const bars = [];
		for (let end = byDay.length; end > 0; end -= daysInBar) bars.unshift(byDay.slice(Math.max(0, end - daysInBar), end).reduce((sum, count) => sum + count));
		return bars;
	};
	const highest = bugs.reduce((most, bug) => Math.max(most, ...barsOf(bug)), 4);
	const bar = (count) => BARS[Math.ceil(count / highest * 8) - 1] ?? "·";
	return {
		chart: (bug) => barsOf(bug).map(bar).join(""),
		unit: daysInBar === 1 ? "day" : `${daysInBar} days`
	};
}
const verdict = ({ retryable, pattern }) => retryable && pattern !== "stopped" ? "machine" : pattern;
const seen = ({ firstSeen, lastSeen }) => [...new Set([day(firstSeen), day(lastSeen)])].join(" to ");
function faultyPools({ pools, machines }, mostMachines) {
	const withFaults = ({ faults }) => faults > 0;
	return pools.filter(withFaults).map((pool) => {
		const named = machines.filter((one) => one.pool === pool.name && withFaults(one)).slice(0, mostMachines);
		const left = (field) => Math.max(0, named.reduce((rest, machine) => rest - machine[field], pool[field]));
		const rest = {
			name: "its other runners",
			jobs: left("jobs"),
			faults: left("faults")
		};
		return {
			...pool,
			parts: named.length > 0 && rest.jobs > 0 ? [...named, rest] : named
		};
	});
}
const share = ({ faults, jobs, knownBy = "runner" }) => `${faults} of ${jobs}${knownBy === "runner" ? "" : " read"}`;
function machinesNote({ runs, runsWithJobs }) {
	return runsWithJobs < runs ? `Jobs were counted in ${runsWithJobs} of the ${runs} runs, the failed ones first.` : void 0;
}
// src/render/history-markdown.ts
const ROWS = [
	100,
	50,
	25,
	10,
	3,
	0
];
const MOST_MACHINES = 8;
const MOST_WARNINGS = 10;
const LEGEND = [
	"A bug's name links to a job that shows it.",
	"**steady**: its jobs never passed between its first and last sighting, and it was in most of those runs.",
	"**flaky**: its test or job has passed on a retry.",
	"**intermittent**: it comes and goes, though no retry has passed.",
	"**stopped**: more runs have gone without it than chance would explain.",
	"**once**: it was seen in one run.",
	"**machine**: the machine's fault, and not the code's.",
	"**Minutes lost** are those of the jobs that it failed. A **gate** is a job that fails only because others did."
];
const sentence = (text) => require_markup.prose(text.replaceAll("|", "¦"), 400);
const unbroken = (text) => text.replaceAll(" ", "\xA0");
function historyAsMarkdown(history, longest = require_markup.LONGEST_BODY) {
	let text = "";
	for (const rows of ROWS) {
		text = withRows(history, rows);
		if (text.length <= longest) break;
	}
	return text;
}
function withRows(history, most) {
	const { bugs, ofPullRequests, warnings } = history;
	const { chart, unit } = chartsOf(history);
	function table(heads, items, cellsOf) {
		if (items.length === 0) return "";
		const rows = items.slice(0, most).map(cellsOf);
		const isUsed = (_, column) => rows.some((cells) => cells[column]);
		const lines = (rows.length > 0 ? [
			heads,
			heads.map(() => "---"),
			...rows
		] : []).map((cells) => `| ${cells.filter(isUsed).join(" | ")} |`);
		return require_markup.paragraphs(lines.join("\n"), items.length > most && `And ${items.length - most} more.`);
	}
	const section = (heading, body) => body && `### ${heading}\n\n${body}`;
	const counts = [
		"Runs",
		"Minutes lost",
		"Passed on a retry"
	];
	const bugTable = table([
		"Bug",
		`Pattern, by ${unit}`,
		...counts
	], bugs, (bug) => [
		named(bug),
		`**${verdict(bug)}**, ${seen(bug)}<br>${require_markup.code(chart(bug))}`,
		...numbers$1(bug)
	]);
	const pullTable = table([
		"Crash",
		"Pull request",
		"Seen",
		...counts
	], ofPullRequests, (bug) => [
		named(bug),
		require_markup.cell(bug.pullRequest ?? ""),
		unbroken(seen(bug)),
		...numbers$1(bug)
	]);
	const machines = table([
		"Pool",
		"Machine",
		"Jobs lost",
		"Main cause"
	], faultyPools(history, MOST_MACHINES).flatMap((pool) => [pool, ...pool.parts]), (row) => "parts" in row ? [
		require_markup.cell(row.name),
		"**all**",
		`**${share(row)}**`,
		row.parts.length > 0 ? "" : sentence(row.fault ?? "")
	] : [
		"",
		row.knownBy ? require_markup.cell(row.name) : row.name,
		share(row),
		sentence(row.fault ?? "")
	]);
	return require_markup.paragraphs(`**${require_markup.prose(scope(history))}.** ${tally(history)}`, require_markup.bullets(require_unpack.firstOf(warnings, MOST_WARNINGS).map((warning) => `**Warning:** ${require_markup.prose(warning, 500)}`)), section(HEADINGS.bugs, bugTable), section(HEADINGS.machines, machines && require_markup.paragraphs(machines, machinesNote(history))), section(HEADINGS.ofPullRequests, pullTable), bugs.length > 0 && require_markup.folded("What the words mean", require_markup.bullets(LEGEND)));
}
function named({ caption, example, issue }) {
	return require_markup.link(sentence(caption), example) + (issue ? ` · ${require_markup.link(`#${issue.number}`, issue.url)}` : "");
}
function numbers$1({ runs, minutesLost, retried, passedOnRetry }) {
	return [
		`${runs}`,
		`${minutesLost}`,
		retried > 0 ? unbroken(`${passedOnRetry} of ${retried}`) : ""
	];
}
// src/github/history/machines.ts
const HOSTED = /^(?:GitHub Actions \d+|Hosted Agent)$/;
const NAMES = [
	["runner", ({ runner }) => runner && !HOSTED.test(runner) ? runner : void 0],
	["node", ({ reading }) => reading?.node],
	["gpu", ({ reading }) => reading?.gpu]
];
const isLostToMachine = ({ reading }) => require_markup.isWorthRetrying(reading?.findings ?? []);
const poolOf = ({ labels }) => labels.toSorted().join(", ") || "no labels";
const mainPoolOf = (jobs) => commonest(jobs.map(poolOf)) ?? "";
function machinesIn(runs) {
	const all = runs.flatMap(({ id, jobs = [] }) => jobs.map((job) => ({
		job,
		attempt: `${id} ${job.attempt}`
	})));
	const machines = [];
	let unplaced = all;
	for (const [knownBy, nameOf] of NAMES) unplaced = require_empty_report.groupsOf(unplaced, ({ job }) => nameOf(job)).flatMap((group) => {
		const jobs = group.map(({ job }) => job);
		const name = jobs[0] && nameOf(jobs[0]);
		if (!name || new Set(group.map(({ attempt }) => attempt)).size < 2) return group;
		machines.push({
			...faultsOf(name, jobs),
			knownBy,
			pool: mainPoolOf(jobs)
		});
		return [];
	});
	const everyJob = all.map(({ job }) => job);
	const pools = require_empty_report.groupsOf(everyJob, poolOf).map((jobs) => faultsOf(mainPoolOf(jobs), jobs));
	return {
		machines: machines.sort(worstFirst),
		pools: pools.sort(worstFirst)
	};
}
function faultsOf(name, jobs) {
	const lost = jobs.filter(isLostToMachine);
	const fault = commonest(lost.flatMap(({ reading }) => reading?.findings[0]?.title ?? []));
	return {
		name,
		jobs: jobs.length,
		faults: lost.length,
		fault
	};
}
const commonest = (texts) => require_empty_report.largestGroupsFirst(texts, String)[0]?.[0];
const worstFirst = (a, b) => b.faults - a.faults || a.jobs - b.jobs || a.name.localeCompare(b.name, "en", { numeric: true });
// src/github/history/picture.ts
function pictureOf(scan, options) {
	const { repository, days, workflows, redactor, issueOf } = options;
	const jobs = scan.runs.flatMap((run) => run.jobs ?? []);
	const readings = jobs.flatMap(({ reading }) => reading ?? []);
	const having = (wanted) => readings.filter(({ outcome }) => outcome === wanted);
	const bugs = bugsIn(scan.runs);
	const ranked = describeBugs(bugs, scan).map((described, index) => ({
		...described,
		issue: issueOf?.(bugs[index])
	})).sort((a, b) => b.runs - a.runs || b.minutesLost - a.minutesLost || b.lastSeen.localeCompare(a.lastSeen));
	const unread = require_empty_report.largestGroupsFirst(having("unread"), ({ whyUnread }) => whyUnread).map((group) => `In ${require_unpack.plural(group.length, "job")} the log could not be read: ${group[0]?.whyUnread}.`);
	const history = {
		schemaVersion: 1,
		repository: `${repository.owner}/${repository.repo}`,
		workflows,
		days,
		since: new Date(scan.since).toISOString(),
		until: new Date(scan.until).toISOString(),
		stopped: scan.stopped,
		runs: scan.runs.length,
		runsWithJobs: scan.runs.filter(({ jobs }) => jobs).length,
		unread: having("unread").length,
		failures: {
			crashed: having("crashed").length,
			ordinary: having("ordinary").length,
			unrecognised: having("unrecognised").length,
			unread: jobs.filter(({ conclusion, reading }) => conclusion !== "success" && reading?.outcome === "unread").length,
			cancelled: having("cancelled").length,
			gates: having("gate").length
		},
		bugs: ranked.filter(({ pullRequest }) => !pullRequest),
		ofPullRequests: ranked.filter(({ pullRequest }) => pullRequest),
		...machinesIn(scan.runs),
		warnings: [
			...scan.warnings,
			...unread,
			...options.warnings
		]
	};
	return require_report.redactReport({
		...require_empty_report.emptyReport(),
		history
	}, redactor).history;
}
// src/github/history/allowance.ts
const LARGEST_RESERVE = 100;
const MOST_OUTAGES_IN_A_ROW = 10;
function rationRequests({ api }) {
	const allowance = {};
	let quota;
	let inFlight = 0;
	let outages = 0;
	function noteHeaders(headers) {
		const [limit, left, reset] = [
			"limit",
			"remaining",
			"reset"
		].map((name) => Number(headers[`x-ratelimit-${name}`]));
		if (left === void 0 || Number.isNaN(left)) return;
		const resetAt = (reset || 0) * 1e3;
		const counted = quota?.resetAt === resetAt ? quota.remaining : 1e400;
		const reserve = Math.min(LARGEST_RESERVE, Math.ceil((limit || 1e400) / 10));
		quota = {
			remaining: Math.min(counted, left - (inFlight - 1)),
			reserve,
			resetAt
		};
	}
	const renewal = () => quota?.resetAt ? ` (it is renewed at ${new Date(quota.resetAt).toISOString().slice(11, 16)} UTC)` : "";
	api.hook.wrap("request", async (request, options) => {
		if (quota && quota.remaining <= quota.reserve) allowance.whyEnded ??= `it leaves the last ${quota.reserve} requests of GitHub's rate limit to others${renewal()}`;
		if (allowance.whyEnded) throw new Error(allowance.whyEnded);
		if (quota) quota.remaining--;
		inFlight++;
		try {
			const response = await request(options);
			noteHeaders(response.headers);
			outages = 0;
			return response;
		} catch (error) {
			noteHeaders(require_run.headersOf(error));
			outages = require_run.isOutage(error) ? outages + 1 : 0;
			if (require_run.isRateLimit(error)) allowance.whyEnded ??= `GitHub's rate limit is used up${renewal()}`;
			if (outages >= MOST_OUTAGES_IN_A_ROW) allowance.whyEnded ??= "GitHub does not answer";
			throw error;
		} finally {
			inFlight--;
		}
	});
	return allowance;
}
// src/github/history/past-job.ts
const text = require_finding.optional(require_finding.string());
const readingSchema = require_finding.object({
	outcome: require_finding._enum([
		"crashed",
		"ordinary",
		"unrecognised",
		"cancelled",
		"gate",
		"passed",
		"unread"
	]),
	findings: require_finding.array(require_finding.findingSchema),
	recovered: require_finding.array(require_finding.findingSchema),
	whyUnread: text,
	isRefused: require_finding.optional(require_finding.boolean()),
	isFinal: require_finding.boolean(),
	node: text,
	gpu: text
});
const pastJobSchema = require_finding.object({
	id: require_finding.int(),
	name: require_finding.string(),
	attempt: require_finding.int(),
	conclusion: require_finding.string(),
	minutes: require_finding.number(),
	runner: text,
	labels: require_finding.array(require_finding.string()),
	reading: require_finding.optional(readingSchema)
});
const MOST_FINDINGS = 50;
const HEAD_BYTES = 262144;
const NODE = /\bNODE_NAME ?[=:] ?["']?([a-z0-9][\w.-]{0,252})/i;
const GPU = /\bGPU-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/;
function pastJobOf(job) {
	const milliseconds = Date.parse(job.completed_at ?? "") - Date.parse(job.started_at);
	return {
		id: job.id,
		name: job.name,
		attempt: job.run_attempt ?? 1,
		conclusion: job.conclusion ?? "",
		minutes: milliseconds > 0 ? milliseconds / 6e4 : 0,
		runner: job.runner_name || void 0,
		labels: job.labels ?? []
	};
}
async function readPastJob(job, around) {
	const log = new WatchedLog(require_unread_files.jobLog(around.github, around.run, job));
	let lacksAnnotations = false;
	const read = await diagnose(job, log, require_empty_report.once(async () => {
		const messages = await require_unread_files.annotationsOf(around.github, around.run, job);
		lacksAnnotations = messages === void 0;
		return messages;
	}), around);
	const steps = log.hasOurStep ? await around.stepReports() : [];
	const isOfThisJob = ({ job: other }) => other.id ? other.id === job.id : require_unread_files.listedName(other) === job.name && other.attempt === job.run_attempt;
	const merged = (list) => {
		const told = (steps ?? []).filter(isOfThisJob).flatMap((step) => step[list]);
		const others = read.report[list].filter((logged) => told.every((one) => require_same_crash.sameCrash(one, logged) === "different"));
		return [...told, ...others].slice(0, MOST_FINDINGS);
	};
	const findings = job.conclusion === "success" ? [] : merged("findings");
	const outcome = findings.length > 0 ? "crashed" : outcomeOfJob(job, read);
	const status = log.status();
	const isGone = status === 410 || status === 404 && Date.now() - Date.parse(job.completed_at ?? "") > 864e5;
	const mayBeCutOff = around.allowance.whyEnded !== void 0 && (lacksAnnotations || log.hasOurStep);
	const head = log.head();
	return {
		outcome,
		findings,
		recovered: merged("recovered"),
		whyUnread: outcome === "unread" ? log.failure ? require_errors.messageOf(log.failure) : "it is not a log" : void 0,
		isRefused: status === 401 || status === 403 || void 0,
		isFinal: steps !== void 0 && !mayBeCutOff && (!log.failure || isGone),
		node: NODE.exec(head)?.[1],
		gpu: findings.map(({ gpu }) => GPU.exec(gpu ?? "")?.[0]).find(Boolean) ?? GPU.exec(head)?.[0]
	};
}
async function diagnose(job, log, asked, around) {
	const { github, run, rules, redactor } = around;
	const inputs = {
		rules,
		redactor,
		withoutDebuggers: true
	};
	if (job.conclusion === "success") return {
		...await require_green_jobs.readGreenJob(job, log.chunks(), inputs),
		interrupted: false,
		isGate: false
	};
	const jobs = around.tries.filter(({ run_attempt: attempt = 1 }) => attempt <= (job.run_attempt ?? 1));
	const isCancelled = job.conclusion === "cancelled";
	const wasStopped = isCancelled && require_unread_files.endedSoonAfter(job, [...require_unread_files.failureTimes(jobs), run.nextRunAt]);
	const interrupted = wasStopped || isCancelled && require_unread_files.ranOutOfTime(await asked()) === false;
	const mayBeLost = () => !wasStopped && (log.status() === 404 || Boolean(job.steps?.some(({ status }) => status !== "completed")));
	const annotations = async () => mayBeLost() ? asked() : [];
	return require_read_job.readJob(github, run, job, jobs, inputs, {
		log: log.chunks(),
		annotations,
		interrupted
	});
}
function outcomeOfJob(job, { report, complete, interrupted, isGate }) {
	if (!complete) return "unread";
	if (job.conclusion === "success") return "passed";
	if (isGate) return "gate";
	if (report.outcome === "ordinary-failure") return "ordinary";
	return interrupted || job.conclusion === "cancelled" && report.outcome === "unknown" ? "cancelled" : "unrecognised";
}
var WatchedLog = class {
	all;
	hasOurStep = false;
	failure;
	first = [];
	constructor(all) {
		this.all = all;
	}
	async *chunks() {
		const marker = require_own_output.OWN_OUTPUT.begins;
		let bytes = 0;
		let tail = Buffer.alloc(0);
		try {
			for await (const chunk of this.all) {
				const view = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
				if (bytes < HEAD_BYTES) this.first.push(Buffer.from(view.subarray(0, HEAD_BYTES - bytes)));
				bytes += view.length;
				const seam = Buffer.concat([tail, view.subarray(0, marker.length)]);
				this.hasOurStep ||= seam.includes(marker) || view.includes(marker);
				tail = Buffer.concat([tail, view.subarray(-marker.length)]).subarray(-marker.length);
				yield chunk;
			}
		} catch (error) {
			this.failure = error;
			throw error;
		}
	}
	head() {
		return Buffer.concat(this.first).toString();
	}
	status() {
		return require_run.statusOf(this.failure?.cause);
	}
};
// src/github/history/cache.ts
const entrySchema = require_finding.object({
	stamp: require_finding.string(),
	jobs: require_finding.array(pastJobSchema)
});
const KEPT_MS = 90 * require_rules.DAY_MS;
function cacheFolder(env, platform = process.platform) {
	const home = () => env.HOME || (0, node_os.homedir)();
	const ofUser = () => {
		if (env.XDG_CACHE_HOME && (0, node_path.isAbsolute)(env.XDG_CACHE_HOME)) return env.XDG_CACHE_HOME;
		if (platform === "win32" && env.LOCALAPPDATA) return env.LOCALAPPDATA;
		return platform === "darwin" ? (0, node_path.join)(home(), "Library", "Caches") : (0, node_path.join)(home(), ".cache");
	};
	return (0, node_path.join)(ofUser(), "gpu-triage");
}
function openCache(env, key, warn) {
	const complain = (error) => warn(`The cache cannot be written (${require_errors.describeFailure(error)}), so the next scan reads everything again.`);
	let folder;
	try {
		folder = (0, node_path.join)(cacheFolder(env), "history", require_empty_report.digest(buildDigest(), ...key));
		node_fs.default.mkdirSync(folder, {
			recursive: true,
			mode: 448
		});
	} catch (error) {
		complain(error);
		return {
			load: () => void 0,
			save: () => {}
		};
	}
	touch(folder);
	for (const place of [folder, (0, node_path.dirname)(folder)]) require_errors.attempt(() => removeUnusedIn(place));
	const fileOf = (runId) => (0, node_path.join)(folder, `${runId}.json`);
	return {
		load(runId) {
			touch(fileOf(runId));
			return require_errors.attempt(() => entrySchema.parse(JSON.parse(node_fs.default.readFileSync(fileOf(runId), "utf8"))));
		},
		save(runId, entry) {
			const draft = `${fileOf(runId)}.${process.pid}`;
			try {
				node_fs.default.writeFileSync(draft, JSON.stringify(entry), { mode: 384 });
				node_fs.default.renameSync(draft, fileOf(runId));
			} catch (error) {
				require_errors.attempt(() => node_fs.default.rmSync(draft));
				complain(error);
			}
		}
	};
}
const touch = (path) => require_errors.attempt(() => node_fs.default.utimesSync(path, new Date(), new Date()));
function removeUnusedIn(folder) {
	for (const path of node_fs.default.readdirSync(folder).map((name) => (0, node_path.join)(folder, name))) if (Date.now() - node_fs.default.lstatSync(path).mtimeMs > KEPT_MS) node_fs.default.rmSync(path, { recursive: true });
}
function buildDigest() {
	const bundle = (0, node_path.dirname)((0, node_url.fileURLToPath)(require("url").pathToFileURL(__filename).href));
	const hash = (0, node_crypto.createHash)("sha256");
	for (const name of node_fs.default.readdirSync(bundle).sort()) if (name.endsWith(".js")) hash.update(node_fs.default.readFileSync((0, node_path.join)(bundle, name)));
	return hash.digest("hex");
}
// src/github/history/list-runs.ts
const MOST_RESULTS = 1e3;
const SECOND_MS = 1e3;
async function* runsSince({ api }, repository, since, workflow) {
	const createdAt = (run) => Date.parse(run.created_at);
	const written = (time) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
	const seen = new Set();
	let total;
	async function* between(from, to) {
		const created = to === void 0 ? `>=${written(from)}` : `${written(from)}..${written(to)}`;
		const query = {
			...repository,
			created,
			per_page: 100
		};
		const pages = workflow ? api.paginate.iterator(api.actions.listWorkflowRuns, {
			...query,
			workflow_id: workflow
		}) : api.paginate.iterator(api.actions.listWorkflowRunsForRepo, query);
		for await (const { data } of pages) {
			const count = data.total_count ?? data.length;
			total ??= count;
			const middle = from + Math.floor(((to ?? Date.now()) - from) / 2 / SECOND_MS) * SECOND_MS;
			if (count >= MOST_RESULTS && middle > from) {
				yield* between(middle + SECOND_MS, to);
				return yield* between(from, middle);
			}
			const runs = data.filter((run) => createdAt(run) >= since && !seen.has(run.id));
			for (const { id } of runs) seen.add(id);
			yield {
				runs: runs.sort((a, b) => createdAt(b) - createdAt(a)),
				total
			};
		}
	}
	yield* between(Math.floor(since / SECOND_MS) * SECOND_MS);
}
// src/github/history/scan.ts
const [RUNS_WITH_JOBS, FEWEST_PASSED_RUNS] = [200, 30];
const MOST_REFUSALS = 10;
const SAVE_EVERY_MS = 200;
const WITH_FAILED_JOBS = [
	"failure",
	"cancelled",
	"timed_out"
];
async function scanRuns(github, repository, options) {
	const { days, workflows, rules, env, onProgress } = options;
	const warnings = new Set();
	const warn = (warning) => void warnings.add(warning);
	const allowance = rationRequests(github);
	const key = [
		github.apiUrl,
		`${repository.owner}/${repository.repo}`.toLowerCase(),
		rules?.digest
	];
	const progress = {
		runs: 0,
		total: 0,
		logs: 0
	};
	const count = (what) => {
		progress[what]++;
		onProgress?.(progress);
	};
	const reader = new RunReader(github, options, openCache(env, key, warn), allowance, () => count("logs"));
	const limit = require_p_limit.pLimit(4);
	const until = Date.now();
	const since = until - days * require_rules.DAY_MS;
	const runs = [];
	const newerRuns = new Map();
	let whyStopped;
	let hasListed = false;
	try {
		for await (const page of runsSince(github, repository, since, workflows.length === 1 ? workflows[0] : void 0)) {
			hasListed = true;
			progress.total = page.total;
			const listed = page.runs.map((run) => pastRunOf(run, repository, options, newerRuns));
			const wanted = listed.filter((run) => isWanted(run, workflows));
			progress.runs += listed.length - wanted.length;
			const firstUnread = (await limit.map(wanted, (run) => reader.read(run).finally(() => count("runs")))).indexOf(false);
			runs.push(...firstUnread < 0 ? wanted : wanted.slice(0, firstUnread));
			if (firstUnread >= 0) {
				whyStopped = allowance.whyEnded;
				break;
			}
		}
	} catch (error) {
		if (!hasListed) throw error;
		whyStopped = allowance.whyEnded ?? "the older runs could not be listed";
		if (!allowance.whyEnded) warn(require_run.explain(error, {
			toDo: "list all runs",
			permission: "actions: read"
		}));
	}
	runs.sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
	if (reader.unlisted.length > 0) {
		const toDo = `list the jobs of ${require_unpack.plural(reader.unlisted.length, "run")}`;
		warn(require_run.explain(reader.unlisted[0], {
			toDo,
			permission: "actions: read"
		}));
	}
	const idle = workflows.filter((file) => !runs.some((run) => require_run.workflowFile(run) === file));
	if (workflows.length > 1 && idle.length > 0 && !whyStopped) warn(`No run of ${idle.join(", ")} was found.`);
	await limit.map(passedRunsToList(runs), (run) => reader.read(run, { evenIfPassed: true }));
	if (!whyStopped) return {
		runs,
		since,
		until,
		stopped: false,
		warnings: [...warnings]
	};
	const last = runs.at(-1);
	const stop = `The scan stopped ${last ? `after run ${last.id} of ${last.createdAt.slice(0, 16).replace("T", " ")} UTC` : "at once"}, because ${whyStopped}. Older runs were not read; with this cache, the next scan gets further.`;
	return {
		runs,
		since: last ? Math.min(Date.parse(last.createdAt), until) : until,
		until,
		stopped: true,
		warnings: [stop, ...warnings]
	};
}
function pastRunOf(listed, repository, options, newerRuns) {
	const run = {
		...require_run.runFrom(listed, repository),
		defaultBranch: options.defaultBranch
	};
	const series = JSON.stringify([
		run.workflowPath,
		run.headRepository?.id,
		run.branch
	]);
	const nextRunAt = newerRuns.get(series);
	newerRuns.set(series, listed.created_at);
	return {
		...run,
		createdAt: listed.created_at,
		conclusion: listed.status === "completed" ? listed.conclusion ?? "failure" : null,
		isMainline: require_green_jobs.isOnMainline(run, options),
		stamp: JSON.stringify([
			listed.created_at,
			listed.updated_at,
			run.attempt,
			listed.status,
			listed.conclusion
		]),
		openPulls: (listed.pull_requests ?? []).flatMap(({ number, base }) => base?.repo?.id === listed.repository.id ? number : []),
		nextRunAt
	};
}
function isWanted(run, workflows) {
	return (run.attempt > 1 || ["success", ...WITH_FAILED_JOBS].includes(run.conclusion ?? "")) && (workflows.length <= 1 || workflows.includes(require_run.workflowFile(run)));
}
function passedRunsToList(runs) {
	const withFaults = new Set(runs.filter(({ jobs }) => jobs?.some(isLostToMachine)).map((run) => run.workflowPath));
	const room = Math.max(FEWEST_PASSED_RUNS, RUNS_WITH_JOBS - runs.filter(({ jobs }) => jobs).length);
	return runs.filter(({ jobs, conclusion, workflowPath }) => !jobs && conclusion === "success" && withFaults.has(workflowPath)).slice(0, room);
}
var RunReader = class {
	github;
	options;
	cache;
	allowance;
	onLog;
	unlisted = [];
	limit = require_p_limit.pLimit(4);
	refused = [];
	hasReadLog = false;
	constructor(github, options, cache, allowance, onLog) {
		this.github = github;
		this.options = options;
		this.cache = cache;
		this.allowance = allowance;
		this.onLog = onLog;
	}
	async read(run, { evenIfPassed = false } = {}) {
		const readsGreen = this.options.greenJobs && run.isMainline;
		if (run.conclusion === "success" && run.attempt === 1 && !readsGreen && !evenIfPassed) return true;
		const hasLogToRead = ({ conclusion }) => WITH_FAILED_JOBS.includes(conclusion) || readsGreen && conclusion === "success";
		const isDue = (job) => hasLogToRead(job) && !job.reading?.isFinal;
		const cached = this.cache.load(run.id);
		let jobs = cached?.jobs;
		if (!jobs || cached?.stamp !== run.stamp || run.conclusion === null || jobs.some(isDue)) {
			let tries;
			try {
				tries = (await require_unread_files.listTries(this.github, run)).filter(hasRun);
			} catch (error) {
				if (!this.allowance.whyEnded) this.unlisted.push(error);
				return !this.allowance.whyEnded;
			}
			const known = new Map(cached?.jobs.map(({ id, reading }) => [id, reading?.isFinal ? reading : void 0]));
			jobs = await this.readLogs(run, tries, known, isDue);
			if (jobs.some((job) => hasLogToRead(job) && !job.reading)) return false;
		}
		run.jobs = jobs.map((job) => hasLogToRead(job) ? job : {
			...job,
			reading: void 0
		});
		return true;
	}
	async readLogs(run, tries, known, isDue) {
		const { github, allowance, options } = this;
		const redactor = require_empty_report.createRedactor(options.env);
		const stepReports = require_empty_report.once(() => stepReportsOf(github, run, redactor));
		const around = {
			github,
			allowance,
			run,
			tries,
			rules: options.rules,
			redactor,
			stepReports
		};
		const pairs = tries.map((listed) => ({
			listed,
			job: {
				...pastJobOf(listed),
				reading: known.get(listed.id)
			}
		}));
		const saved = () => {
			const jobs = pairs.map(({ job }) => redacted(job, redactor));
			this.cache.save(run.id, {
				stamp: run.stamp,
				jobs
			});
			return jobs;
		};
		let savedAt = Date.now();
		await this.limit.map(pairs, async ({ listed, job }) => {
			if (!isDue(job) || allowance.whyEnded) return;
			const reading = !this.hasReadLog && this.refused.length >= MOST_REFUSALS && this.refused[0] || await readPastJob(listed, around);
			if (allowance.whyEnded && !reading.isFinal) return;
			job.reading = reading;
			this.hasReadLog ||= reading.outcome !== "unread";
			if (reading.isRefused) this.refused.push(reading);
			this.onLog();
			if (Date.now() - savedAt < SAVE_EVERY_MS) return;
			saved();
			savedAt = Date.now();
		});
		return saved();
	}
};
function hasRun({ status, conclusion, runner_name: runner, steps }) {
	const neverStarted = conclusion === "skipped" || conclusion === "cancelled" && !runner && !steps?.length;
	return status === "completed" && !neverStarted;
}
function redacted(job, redactor) {
	return structuredClone(require_report.redactReport({
		...require_empty_report.emptyReport(),
		past: job
	}, redactor).past);
}
async function stepReportsOf(github, run, redactor) {
	const artifacts = await require_run.ifPossible(require_unread_files.listArtifacts(github, run));
	const reports = [];
	for (const artifact of require_unread_files.reportArtifactsIn(artifacts ?? []).filter(({ expired }) => !expired)) {
		const report = await require_unread_files.downloadReport(github, run, artifact, redactor, () => {});
		if (report) reports.push(report);
	}
	return artifacts && reports;
}
// src/render/history-terminal.ts
const MOST = {
	bugs: 20,
	ofPullRequests: 10,
	pools: 10,
	machines: 8,
	name: 60
};
const COLOURS = {
	steady: "red",
	flaky: "yellow",
	intermittent: "yellow",
	stopped: "green",
	machine: "cyan"
};
const oneLine = (text) => require_rules.inert(text.replace(/\s+/g, " "));
function historyForTerminal(history, { colour = false } = {}) {
	const paint = (style, text) => colour ? (0, node_util.styleText)(style, text, { validateStream: false }) : text;
	const { bugs, ofPullRequests, warnings } = history;
	const { chart, unit } = chartsOf(history);
	const width = Math.max(...bugs.slice(0, MOST.bugs).map((bug) => verdict(bug).length));
	const indent = " ".repeat(Math.max(0, width) + 2);
	const bugLines = (bug) => [
		`${paint(COLOURS[verdict(bug)] ?? "dim", verdict(bug).padEnd(width))}  ${paint("bold", oneLine(bug.caption))}`,
		`${indent}${chart(bug)}  ${numbers(bug)}`,
		indent + paint("dim", oneLine(bug.example))
	].join("\n");
	const pullLines = (bug) => `${oneLine(`${bug.pullRequest}: ${bug.caption}`)}\n  ${numbers(bug)}  ${paint("dim", oneLine(bug.example))}`;
	const section = (heading, lines) => lines.length > 0 && [paint("bold", heading), ...lines.filter(Boolean)].join("\n");
	const machines = machineLines(history);
	return `${[
		`${paint("bold", oneLine(scope(history)))}\n${tally(history)}`,
		section(`${HEADINGS.bugs} (a bar for each ${unit})`, require_unpack.firstOf(bugs, MOST.bugs, bugLines)),
		section(HEADINGS.machines, machines.length > 0 ? [...machines, machinesNote(history)] : []),
		section(HEADINGS.ofPullRequests, require_unpack.firstOf(ofPullRequests, MOST.ofPullRequests, pullLines)),
		(bugs.length > MOST.bugs || ofPullRequests.length > MOST.ofPullRequests) && "--json lists them all.",
		warnings.map((warning) => `${paint("yellow", "Warning:")} ${oneLine(warning)}`).join("\n")
	].filter(Boolean).join("\n\n")}\n`;
}
function numbers(bug) {
	const { runs, minutesLost, retried, passedOnRetry } = bug;
	const retries = retried > 0 ? `, ${passedOnRetry} of ${retried} passed on a retry` : "";
	return `${require_unpack.plural(runs, "run")}, ${seen(bug)}, ${minutesLost} min lost${retries}`;
}
function machineLines(history) {
	const rows = faultyPools(history, MOST.machines).slice(0, MOST.pools).flatMap((pool) => [{
		name: `pool ${oneLine(pool.name)}`,
		count: share(pool),
		fault: pool.parts.length > 0 ? void 0 : pool.fault
	}, ...pool.parts.map((part) => ({
		name: `  ${oneLine(part.name)}`,
		count: share(part),
		fault: part.fault
	}))]);
	const nameWidth = Math.min(MOST.name, Math.max(...rows.map(({ name }) => name.length)));
	const countWidth = Math.max(...rows.map(({ count }) => count.length));
	return rows.map(({ name, count, fault = "" }) => `${require_unpack.clip(name, nameWidth).padEnd(nameWidth)}  ${count.padStart(countWidth)}  ${oneLine(fault)}`.trimEnd());
}
Object.defineProperty(exports, "QUIET_MS", {
	enumerable: true,
	get: function() {
		return QUIET_MS;
	}
});
Object.defineProperty(exports, "bugsIn", {
	enumerable: true,
	get: function() {
		return bugsIn;
	}
});
Object.defineProperty(exports, "historyAsMarkdown", {
	enumerable: true,
	get: function() {
		return historyAsMarkdown;
	}
});
Object.defineProperty(exports, "historyForTerminal", {
	enumerable: true,
	get: function() {
		return historyForTerminal;
	}
});
Object.defineProperty(exports, "pictureOf", {
	enumerable: true,
	get: function() {
		return pictureOf;
	}
});
Object.defineProperty(exports, "scanRuns", {
	enumerable: true,
	get: function() {
		return scanRuns;
	}
});
Object.defineProperty(exports, "sightingsByRun", {
	enumerable: true,
	get: function() {
		return sightingsByRun;
	}
});
