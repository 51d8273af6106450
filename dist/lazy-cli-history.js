"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_unread_files = require("./shared-github-unread-files.js");
const require_default_rules = require("./shared-github-default-rules.js");
const require_run = require("./shared-github-runs-run.js");
const require_history_terminal = require("./shared-render-history-terminal.js");
const require_run_url = require("./shared-github-runs-run-url.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
// src/cli/history.ts
const CURE = "Set GH_TOKEN to a token that can read its Actions (`gh auth token` prints one); for GitHub Enterprise, set GH_HOST too.";
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1B[K";
async function historyCommand(name, flags) {
	const history = await readHistory(name, flags);
	const colour = Boolean(process.stdout.isTTY && process.stdout.hasColors());
	if (flags.json) process.stdout.write(`${require_rules.inertJson(history)}\n`);
	else process.stdout.write(flags.markdown ? `${require_history_terminal.historyAsMarkdown(history)}\n` : require_history_terminal.historyForTerminal(history, { colour }));
}
async function readHistory(name, flags) {
	const { env } = process;
	const { repository, ...server } = require_run_url.parseRepository(name, env);
	const { days, greenJobs = false } = flags;
	const workflows = [...new Set(flags.workflow?.map((path) => path.replace(/^.*[/\\]/, "")))];
	const ownRules = flags.rules === void 0 ? void 0 : await require_empty_report.loadRules(flags.rules);
	const github = require_unread_files.connect(server);
	const warnings = [];
	const progress = progressLine(process.stderr);
	let toDo = `read ${repository.owner}/${repository.repo}`;
	try {
		const { default_branch: defaultBranch } = (await github.api.repos.get({ ...repository })).data;
		const rules = ownRules ?? await require_default_rules.rulesOfDefaultBranch(github, repository, {}, (one) => warnings.push(one));
		toDo = "list the runs";
		const options = {
			defaultBranch,
			issueEvents: require_run.BRANCH_EVENTS,
			issueBranches: [],
			days,
			workflows,
			greenJobs,
			rules,
			env,
			onProgress: progress.show
		};
		const scan = await require_history_terminal.scanRuns(github, repository, options);
		const history = require_history_terminal.pictureOf(scan, {
			repository,
			days,
			workflows,
			warnings,
			redactor: require_empty_report.createRedactor(env)
		});
		if (!server.token && (history.unread > 0 || history.stopped)) history.warnings.push(CURE);
		return history;
	} catch (error) {
		if (require_run.isRateLimit(error)) throw new require_errors.UsageError(`GitHub's rate limit is used up. ${server.token ? "Try again later." : CURE}`);
		if (require_run.isOutage(error)) throw new require_errors.UsageError(`Could not ${toDo}: ${server.apiUrl} did not answer (${require_errors.messageOf(error)}).`);
		if (!require_run.statusOf(error)) throw error;
		const cureForRefusal = require_run.statusOf(error) === 404 && toDo === "list the runs" && workflows.length === 1 ? `Is there a workflow file ${workflows[0]}?` : CURE;
		throw new require_errors.UsageError(require_run.explain(error, {
			toDo,
			permission: "actions: read",
			cureForRefusal
		}));
	} finally {
		progress.clear();
	}
}
function progressLine(terminal) {
	let drawnAt = 0;
	return {
		show({ runs, total, logs }) {
			if (!terminal.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
			drawnAt = Date.now();
			terminal.write(`${ERASE_LINE}Read ${runs} of ${require_unpack.plural(Math.max(runs, total), "run")}, and ${require_unpack.plural(logs, "new log")}`);
		},
		clear() {
			if (drawnAt > 0) terminal.write(ERASE_LINE);
		}
	};
}
exports.historyCommand = historyCommand;
