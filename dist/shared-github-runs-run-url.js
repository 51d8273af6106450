"use strict";
const require_errors = require("./shared-system-errors.js");
// src/github/runs/run-url.ts
const RUN_PATH = /^\/([\w.-]+)\/([\w.-]+)\/actions\/runs\/(\d+)(?:\/attempts\/(\d+))?(?:\/jobs?\/(\d+))?\/?$/;
function parseRunUrl(text, env) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	const [, owner, repo, runId, attempt, jobId] = RUN_PATH.exec(url?.pathname ?? "") ?? [];
	if (!url || !owner || !repo) throw new require_errors.UsageError("A URL must be that of a run or a job, such as https://github.com/OWNER/REPO/actions/runs/123/job/456.");
	return {
		...serverOf(url, env),
		repository: {
			owner,
			repo
		},
		runId: Number(runId),
		attempt: Number(attempt) || void 0,
		jobId: Number(jobId) || void 0
	};
}
const REPOSITORY = /^\/?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
function parseRepository(text, env) {
	const isUrl = /^https?:\/\//.test(text) && URL.canParse(text);
	const [, owner, repo] = REPOSITORY.exec(isUrl ? new URL(text).pathname : text) ?? [];
	if (!owner || !repo || [owner, repo].some((part) => /^\.+$/.test(part))) throw new require_errors.UsageError(`Give the repository as OWNER/REPO or by its URL, not as ${JSON.stringify(text)}.`);
	const home = env.GH_HOST ? `https://${env.GH_HOST}` : env.GITHUB_SERVER_URL || "https://github.com";
	const address = isUrl ? text : home;
	if (!URL.canParse(address)) throw new require_errors.UsageError(`GH_HOST or GITHUB_SERVER_URL names no server: ${address}.`);
	return {
		...serverOf(new URL(address), env),
		repository: {
			owner,
			repo
		}
	};
}
function serverOf({ origin, host, hostname }, env) {
	const token = env.GH_TOKEN || env.GITHUB_TOKEN;
	const isOfWorkflow = origin === env.GITHUB_SERVER_URL;
	if (origin === "https://github.com" || isOfWorkflow && env.GITHUB_API_URL) {
		if (env.GITHUB_SERVER_URL && !isOfWorkflow) return {
			apiUrl: "https://api.github.com",
			token: env.GH_TOKEN
		};
		return {
			apiUrl: env.GITHUB_API_URL || "https://api.github.com",
			token
		};
	}
	return {
		apiUrl: hostname.endsWith(".ghe.com") ? `https://api.${host}` : `${origin}/api/v3`,
		token: env.GH_HOST === host ? env.GH_ENTERPRISE_TOKEN || token : void 0
	};
}
Object.defineProperty(exports, "parseRepository", {
	enumerable: true,
	get: function() {
		return parseRepository;
	}
});
Object.defineProperty(exports, "parseRunUrl", {
	enumerable: true,
	get: function() {
		return parseRunUrl;
	}
});
