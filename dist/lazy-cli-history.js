"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_bugs = require("./shared-github-bugs.js");
const require_default_rules = require("./shared-github-default-rules.js");
const require_history_terminal = require("./shared-render-history-terminal.js");
const require_run_url = require("./shared-github-runs-run-url.js");
const require_redactor = require("./shared-redact-redactor.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
// src/cli/history.ts
const CURE = "Set GH_TOKEN to a token that can read its Actions (`gh auth token` prints one); for GitHub Enterprise, set GH_HOST too.";
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1B[K";
async function historyCommand(name, flags) {
	const history = await readHistory(name, flags);
	const colour = Boolean(process.stdout.isTTY && process.stdout.hasColors());
	if (flags.json) process.stdout.write(`${require_errors.inertJson(history)}\n`);
	else process.stdout.write(flags.markdown ? `${require_history_terminal.historyAsMarkdown(history)}\n` : require_history_terminal.historyForTerminal(history, { colour }));
}
async function readHistory(name, flags) {
	const { env } = process;
	const { repository, ...server } = require_run_url.parseRepository(name, env);
	const { days, greenJobs = false } = flags;
	const workflows = [...new Set(flags.workflow?.map((path) => path.replace(/^.*[/\\]/, "")))];
	const ownRules = flags.rules === void 0 ? void 0 : await require_redactor.loadRules(flags.rules);
	const github = require_bugs.connect(server);
	const warnings = [];
	const progress = progressLine(process.stderr);
	let toDo = `read ${repository.owner}/${repository.repo}`;
	try {
		const { default_branch: defaultBranch } = (await github.api.repos.get({ ...repository })).data;
		const rules = ownRules ?? await require_default_rules.rulesOfDefaultBranch(github, repository, {}, (one) => warnings.push(one));
		toDo = "list the runs";
		const options = {
			defaultBranch,
			issueEvents: require_bugs.BRANCH_EVENTS,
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
			redactor: require_redactor.createRedactor(env)
		});
		if (!server.token && (history.unread > 0 || history.stopped)) history.warnings.push(CURE);
		return history;
	} catch (error) {
		if (require_bugs.isRateLimit(error)) throw new require_errors.UsageError(`GitHub's rate limit is used up. ${server.token ? "Try again later." : CURE}`);
		if (require_bugs.isOutage(error)) throw new require_errors.UsageError(`Could not ${toDo}: ${server.apiUrl} did not answer (${require_errors.messageOf(error)}).`);
		if (!require_bugs.statusOf(error)) throw error;
		const cureForRefusal = require_bugs.statusOf(error) === 404 && toDo === "list the runs" && workflows.length === 1 ? `Is there a workflow file ${workflows[0]}?` : CURE;
		throw new require_errors.UsageError(require_bugs.explain(error, {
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
