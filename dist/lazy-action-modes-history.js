"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
const require_core = require("./shared-actions-core-lib-core.js");
const require_default_rules = require("./shared-github-default-rules.js");
const require_run = require("./shared-github-runs-run.js");
const require_report_files = require("./shared-action-report-files.js");
const require_rules = require("./shared-rules-rules.js");
const require_markup = require("./shared-render-markup.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_history_terminal = require("./shared-render-history-terminal.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_terminal = require("./shared-render-terminal.js");
const require_errors = require("./shared-system-errors.js");
const require_entry = require("./shared-action-entry.js");
// src/github/history/bug-issues.ts
const MOST_EDITS = 15;
function issueOf(bug, issues) {
	const matches = require_report_files.matchIssues(bug, issues);
	return (matches.find(({ isOneBug }) => isOneBug) ?? matches.find(({ issue }) => require_report_files.isListedIn(issue.record, bug)))?.issue;
}
function hiddenIn(bug) {
	if (require_unread_files.isMachinesFault(bug) || bug.finding.kind === "runner-lost" || bug.machine) return [];
	return require_history_terminal.sightingsByRun(bug).flatMap((sightings) => {
		const [first, ...others] = bug.occurrences.filter(({ report }) => report.passedOnRetry && sightings.includes(report));
		if (!first?.report.run.isMainline) return [];
		return {
			run: first.report.run,
			bug: {
				...bug,
				occurrences: [first, ...others],
				passedOnRetry: true
			}
		};
	});
}
async function fileHiddenBugs(tracker, bugs, carryOut, warn) {
	const unfiled = [];
	let filed = 0;
	for (const [newest] of bugs.map(hiddenIn).sort((a, b) => b.length - a.length)) {
		if (!newest) continue;
		const { run, bug } = newest;
		const issue = issueOf(bug, await tracker.issues());
		const mayBeBack = issue?.closed && !require_report_files.isListedIn(issue.record, bug) && !require_report_files.sameRunIn(issue.record, require_report_files.seenRun(run, bug));
		if (issue && !mayBeBack) continue;
		if (issue || filed < 5) await carryOut((await require_report_files.planIssues(tracker, run, [bug], { warn })).planner);
		else unfiled.push(require_markup.caption(bug.finding));
		if (!issue) filed++;
	}
	if (unfiled.length > 0) warn(`One scan files at most 5 issues. Not filed yet: ${require_unpack.firstOf(unfiled, 10).join("; ")}.`);
}
function planNotes(tracker, scan, bugs, { greenJobs, warn }) {
	const known = new Map(scan.runs.map((run) => [run.id, run]));
	async function runById(id) {
		const repository = scan.runs[0]?.repository;
		if (repository && !known.has(id)) known.set(id, await require_run.ifPossible(require_run.fetchRun(tracker.github, repository, id)));
		return known.get(id);
	}
	const edited = new Set();
	return async () => {
		const issues = await tracker.issues();
		const hidden = (greenJobs ? bugs : []).map((bug) => ({
			issue: issueOf(bug, issues),
			runs: hiddenIn(bug),
			bug
		}));
		const writes = [];
		const checkedAt = ({ record }) => record.quiet?.asOf ?? "";
		for (const issue of issues.toSorted((a, b) => checkedAt(a).localeCompare(checkedAt(b)))) {
			if (issue.closed || edited.has(issue.number) || edited.size + writes.length >= MOST_EDITS) continue;
			const own = hidden.filter((one) => one.issue === issue && require_report_files.matchRecord(one.bug, issue.record)?.isOneBug);
			const counted = require_report_files.withPastRuns(issue.record, own.flatMap(({ runs }) => runs.map(({ run, bug }) => require_report_files.seenRun(run, bug))));
			const record = {
				...counted,
				quiet: await quietOf(counted, scan, bugs, runById)
			};
			if (require_report_files.isSameRecord(record, issue.record)) continue;
			const changes = { body: require_report_files.withRecord(issue.body, record) };
			writes.push({
				type: "update-issue",
				repository: tracker.repository,
				number: issue.number,
				changes,
				oldBody: issue.body
			});
		}
		const tracking = require_report_files.keepingTrack(tracker, warn);
		return {
			...tracking,
			writes,
			state: "",
			async onIssue(issue, write) {
				edited.add(issue.number);
				await tracking.onIssue?.(issue, write);
			}
		};
	};
}
async function quietOf(record, scan, bugs, runById) {
	const { quiet, machine, runs } = record;
	const isOfThisRepository = runs.every(({ url }) => url.startsWith(`${scan.runs[0]?.repositoryUrl}/`));
	if (machine || !isOfThisRepository) return quiet;
	const mayBeIt = (bug) => {
		const match = require_report_files.matchRecord(bug, record);
		return match !== void 0 && (match.isOneBug || match.basis !== "kind" || require_report_files.isListedIn(record, bug));
	};
	const sightings = bugs.filter(mayBeIt).flatMap(({ occurrences }) => occurrences.map(({ report }) => report.run));
	const endOf = (date) => Date.parse(date) + require_rules.DAY_MS - 1;
	const timeOf = ({ id, attempt, date }) => {
		const run = attempt === 1 ? scan.runs.find((one) => one.id === id) : void 0;
		return run ? Date.parse(run.createdAt) : endOf(date);
	};
	const lastSeen = [...runs.length > 0 ? runs.map(timeOf) : [endOf(record.firstSeen)], ...sightings.map(({ createdAt }) => Date.parse(createdAt))].reduce((a, b) => Math.max(a, b), quiet ? Date.parse(quiet.lastSeen) : 0);
	if (!(scan.until - lastSeen >= require_history_terminal.QUIET_MS)) return void 0;
	const isPartial = scan.since > lastSeen;
	if (isPartial && scan.stopped) return quiet;
	const { workflowPath } = (runs[0] && await runById(runs[0].id)) ?? {};
	const passes = scan.runs.filter((run) => run.isMainline && run.conclusion === "success" && Date.parse(run.createdAt) > lastSeen && (!workflowPath || run.workflowPath === workflowPath)).length;
	const since = new Date(lastSeen).toISOString();
	const known = quiet?.lastSeen === since ? quiet : void 0;
	if (passes <= (known?.passes ?? 0)) return known;
	return {
		lastSeen: since,
		passes,
		isPartial,
		asOf: new Date(scan.until).toISOString().slice(0, 10),
		workflow: workflowPath?.replace(/^.*\//, "")
	};
}
// src/github/history/overview.ts
const FOOTER = "<sub>Each scan by gpu-triage rewrites the text above. Notes that you add around it stay.</sub>";
async function planOverview(tracker, history, warn) {
	const { repository, labels } = tracker;
	const id = `v1-${require_empty_report.digest(history.repository.toLowerCase(), history.workflows.toSorted())}`;
	const start = require_report_files.overviewStart(id);
	const existing = () => tracker.overviews().filter(({ body }) => body.includes(start));
	function withPicture(body) {
		const from = body.indexOf(start);
		const to = body.indexOf(require_report_files.OVERVIEW_END, from);
		const [before, after] = [body.slice(0, from), body.slice(to < 0 ? from + start.length : to + require_report_files.OVERVIEW_END.length)];
		const around = (picture) => before + require_markup.paragraphs(start, picture, FOOTER, require_report_files.OVERVIEW_END) + after;
		return around(require_history_terminal.historyAsMarkdown(history, require_markup.LONGEST_BODY - around(" ").length));
	}
	await tracker.issues();
	if (existing().length === 0) await tracker.search([id]);
	const tracking = require_report_files.keepingTrack(tracker, warn);
	let written;
	const planner = async () => {
		await tracker.refresh();
		const [kept, ...twins] = existing();
		const writes = twins.filter(({ closed }) => !closed).map(({ number, body: oldBody }) => {
			const changes = {
				body: `Duplicate of #${kept?.number}\n\n${require_report_files.withoutMarkers(oldBody)}`,
				state: "closed",
				state_reason: "not_planned"
			};
			return {
				type: "update-issue",
				repository,
				number,
				changes,
				oldBody
			};
		});
		const body = withPicture(kept?.body ?? start);
		if (!kept && !written) writes.push({
			type: "create-issue",
			repository,
			title: titleOf(history, tracker),
			body,
			labels
		});
		else if (kept && kept.number !== written && kept.body !== body) writes.push({
			type: "update-issue",
			repository,
			number: kept.number,
			changes: { body },
			oldBody: kept.body
		});
		return {
			...tracking,
			writes,
			state: writes.length > 0 || written ? `overview ${kept?.number}` : "",
			async onIssue(issue, write) {
				if (write.type === "create-issue" || issue.number === kept?.number) written = issue.number;
				await tracking.onIssue?.(issue, write);
			}
		};
	};
	return {
		planner,
		issue: () => existing()[0]
	};
}
function titleOf({ repository, workflows }, { repository: { owner, repo } }) {
	const scope = [...repository.toLowerCase() !== `${owner}/${repo}`.toLowerCase() ? [repository] : [], ...workflows].join(", ");
	return require_unpack.clip(`Overview of GPU CI crashes${scope && ` (${scope})`}`, 200);
}
// src/github/history/publish.ts
async function publishHistory(github, scan, options) {
	const { dryRun, greenJobs, warn } = options;
	const writes = [];
	const published = {
		history: require_history_terminal.pictureOf(scan, options),
		writes: dryRun ? writes : void 0
	};
	if (options.issues === "never" || scan.stopped && scan.runs.length === 0) return published;
	const carryOut = dryRun ? require_report_files.noting(writes) : (planner) => require_report_files.converge(github, planner);
	const tracker = require_report_files.trackerFor(github, options.repository, options);
	const bugs = require_history_terminal.bugsIn(scan.runs);
	try {
		if (greenJobs) await fileHiddenBugs(tracker, bugs, carryOut, warn);
		const issues = await tracker.issues();
		published.history = require_history_terminal.pictureOf(scan, {
			...options,
			issueOf(bug) {
				const issue = issueOf(bug, issues);
				return issue && {
					number: issue.number,
					url: issue.url
				};
			}
		});
		const overview = await planOverview(tracker, published.history, warn);
		await carryOut(overview.planner);
		published.overviewUrl = overview.issue()?.url;
		await carryOut(planNotes(tracker, scan, bugs, options));
	} catch (error) {
		warn(require_report_files.explainFiling(error, "keep the overview and the issues up to date", options));
	}
	return published;
}
// src/action/modes/history.ts
async function historyMode(settings, redactor) {
	const troubles = [];
	const warn = (trouble) => troubles.push(trouble);
	try {
		await show(await scanAndPublish(settings, redactor, warn), warn);
	} catch (error) {
		if (error instanceof require_errors.UsageError) throw error;
		warn(require_run.explain(error, {
			toDo: "list the runs",
			permission: "actions: read"
		}));
	}
	require_entry.warnOnce(troubles, redactor);
}
async function scanAndPublish(settings, redactor, warn) {
	const github = require_report_files.connectWith(settings);
	const own = require_report_files.currentRun();
	const { repository } = own;
	const warnings = [];
	const rules = await require_default_rules.rulesOfDefaultBranch(github, repository, settings, (warning) => warnings.push(warning));
	const defaultBranch = await require_run.defaultBranchOf(github, own);
	const scan = await require_history_terminal.scanRuns(require_report_files.connectWith(settings), repository, {
		...settings,
		defaultBranch,
		rules,
		env: process.env
	});
	const published = await publishHistory(github, scan, {
		...settings,
		repository,
		warnings,
		redactor,
		warn
	});
	for (const warning of [...warnings, ...scan.warnings]) warn(warning);
	return published;
}
async function show({ history, overviewUrl, writes }, warn) {
	require_terminal.asOwnOutput(process.stdout, () => require_core.info(require_history_terminal.historyForTerminal(history).trimEnd()));
	require_report_files.setOutputs({ "issue-url": overviewUrl }, warn);
	try {
		const summary = process.env.GITHUB_STEP_SUMMARY;
		if (summary) await (0, node_fs_promises.appendFile)(summary, `\n${require_markup.paragraphs(require_history_terminal.historyAsMarkdown(history), writes && require_report_files.previewOf(writes))}\n`);
		const file = (0, node_path.join)(await require_report_files.temporaryFolder(), "history.json");
		await (0, node_fs_promises.writeFile)(file, `${require_rules.inertJson(history)}\n`);
		require_report_files.setOutputs({ report: file }, warn);
	} catch (error) {
		warn(`The summary or history.json could not be written: ${require_errors.describeFailure(error)}.`);
	}
}
exports.historyMode = historyMode;
