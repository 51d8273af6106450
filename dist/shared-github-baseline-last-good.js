"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_zip = require("./shared-system-files-zip.js");
const require_baseline = require("./shared-triage-baseline.js");
const require_run = require("./shared-github-runs-run.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_esm = require("./shared-github-comment-entries.js");
// src/github/baseline/last-good.ts
var last_good_exports = require_rolldown_runtime.__exportAll({ baselineFinder: () => baselineFinder });
const MOST_RUNS = 15;
const MOST_JOBS = 20;
function baselineFinder(github, run, options, inputs) {
	const warnings = [];
	let jobsAsked = 0;
	const candidates = require_empty_report.once(async () => {
		return (await require_run.ifPossible(earlierRuns(github, run, {
			...options,
			warn: (warning) => warnings.push(warning)
		})) ?? []).map((listed) => ({
			listed,
			jobs: require_empty_report.once(() => require_run.ifPossible(require_unread_files.listJobs(github, run.repository, listed.id)))
		}));
	});
	function read(listed, good, runner) {
		const sha = !options.sha || run.sha.startsWith(options.sha) ? listed.head_sha : void 0;
		return require_baseline.readBaseline({
			log: {
				name: `the log of ${good.name} in run ${listed.id}`,
				chunks: require_unread_files.jobLog(github, run, good)
			},
			run: {
				id: listed.id,
				jobId: good.id,
				sha,
				date: listed.created_at.slice(0, 10)
			},
			runners: [good.runner_name ?? void 0, runner]
		}, inputs);
	}
	return async ({ name, runner }) => {
		if (options.baseline.length === 0 || ++jobsAsked > MOST_JOBS) return void 0;
		for (const { listed, jobs } of await candidates()) {
			const all = await jobs();
			if (!all) break;
			const [own, ...twins] = require_esm.shardsIn(run, listed, all, name).filter((job) => require_esm.withoutCaller(job.name) === require_esm.withoutCaller(name));
			if (own?.conclusion === "success" && twins.length === 0) return read(listed, own, runner);
		}
		if (warnings.length === 0) return void 0;
		return { conclude: () => ({
			changes: [],
			warnings: warnings.map((warning) => `${require_empty_report.NOT_COMPARED} ${warning}`)
		}) };
	};
}
async function earlierRuns(github, run, options) {
	const queued = run.event === "merge_group" ? require_unread_files.queuedIn(run.branch) : void 0;
	const pullNumber = options.pullRequest ?? run.pull?.number ?? queued?.number ?? require_unread_files.copiedPull(run);
	const ownBranch = require_run.BRANCH_EVENTS.includes(run.event) && !run.fromFork && !pullNumber ? run.branch : void 0;
	const isTracked = ownBranch && options.issueBranches.some((pattern) => require_zip.fitsWildcard(pattern, ownBranch));
	const branch = run.pull?.baseBranch ?? queued?.baseBranch ?? (isTracked ? ownBranch : await require_run.defaultBranchOf(github, run));
	function isWanted(listed, all) {
		if (branch !== ownBranch) return listed.id !== run.id;
		const own = all.find(({ id }) => id === run.id);
		return own ? require_esm.newestFirst(own, listed) < 0 : listed.id < run.id;
	}
	const runs = await require_esm.listBaseRuns(github, run, {
		branch,
		pullNumber,
		mostRuns: MOST_RUNS,
		isWanted
	}, options);
	const isOfSameCommit = ({ head_sha: sha }) => Number(sha === run.sha);
	return runs.sort((a, b) => isOfSameCommit(b) - isOfSameCommit(a));
}
Object.defineProperty(exports, "baselineFinder", {
	enumerable: true,
	get: function() {
		return baselineFinder;
	}
});
Object.defineProperty(exports, "last_good_exports", {
	enumerable: true,
	get: function() {
		return last_good_exports;
	}
});
