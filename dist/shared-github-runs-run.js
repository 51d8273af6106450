"use strict";
const require_errors = require("./shared-system-errors.js");
// src/github/failures.ts
function statusOf(error) {
	return error?.status;
}
function headersOf(error) {
	return error?.response?.headers ?? {};
}
function isRateLimit(error) {
	const status = statusOf(error);
	return status === 429 || status === 403 && /rate limit/i.test(require_errors.messageOf(error));
}
function isOutage(error) {
	return (statusOf(error) ?? 0) >= 500;
}
function explain(error, task) {
	return `Could not ${task.toDo}: ${causeAndCure(error, task)}`;
}
function causeAndCure(error, { permission, cureForRefusal }) {
	const status = statusOf(error);
	const message = require_errors.messageOf(error).replace(/ - https?:\S+$/, "").slice(0, 200);
	if (isRateLimit(error)) return "GitHub's rate limit is used up. Run the job again later, or publish once with `mode: report`.";
	if (isOutage(error)) return `GitHub did not answer (${message}). Run the job again when it is back.`;
	if (status === 401) return "GitHub rejected the token. Give a token that is valid.";
	if (status === 403 && /\b(?:locked|archived)\b/i.test(message)) return `${message}`;
	if (status === 403 || status === 404) return `GitHub answered ${status} (${message}). ${cureForRefusal ?? `The token needs \`${permission}\`; in a workflow, add that to \`permissions\`.`}`;
	if (status === 410) return `it is gone or switched off (${message}).`;
	return `${message}.`;
}
async function ifPossible(request) {
	return request.catch(() => void 0);
}
// src/github/runs/run.ts
const BRANCH_EVENTS = [
	"push",
	"schedule",
	"workflow_dispatch"
];
function factsOfRun({ workflow, id, attempt, sha, event }) {
	return {
		workflow,
		runId: id,
		attempt,
		sha,
		event
	};
}
function runUrl({ repositoryUrl, id, attempt }) {
	return `${repositoryUrl}/actions/runs/${id}${attempt > 1 ? `/attempts/${attempt}` : ""}`;
}
function jobUrl(run, jobId) {
	return jobId ? `${run.repositoryUrl}/actions/runs/${run.id}/job/${jobId}` : runUrl(run);
}
async function fetchRun({ api }, repository, id) {
	return runFrom((await api.actions.getWorkflowRun({
		...repository,
		run_id: id
	})).data, repository);
}
async function defaultBranchOf({ api }, run) {
	return run.defaultBranch ?? (await api.repos.get({ ...run.repository })).data.default_branch;
}
function runFrom(data, repository) {
	const head = data.head_repository;
	return {
		repository,
		repositoryUrl: data.repository.html_url,
		id: data.id,
		attempt: data.run_attempt ?? 1,
		workflow: data.name ?? data.path,
		workflowPath: data.path.replace(/@.*/, ""),
		event: data.event,
		sha: data.head_sha,
		branch: data.head_branch ?? void 0,
		headRepository: head ? {
			id: head.id,
			owner: head.owner.login
		} : void 0,
		fromFork: head?.id !== data.repository.id,
		createdAt: data.run_started_at ?? data.created_at
	};
}
function workflowFile({ workflowPath }) {
	return workflowPath.replace(/^.*\//, "");
}
Object.defineProperty(exports, "BRANCH_EVENTS", {
	enumerable: true,
	get: function() {
		return BRANCH_EVENTS;
	}
});
Object.defineProperty(exports, "defaultBranchOf", {
	enumerable: true,
	get: function() {
		return defaultBranchOf;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "factsOfRun", {
	enumerable: true,
	get: function() {
		return factsOfRun;
	}
});
Object.defineProperty(exports, "fetchRun", {
	enumerable: true,
	get: function() {
		return fetchRun;
	}
});
Object.defineProperty(exports, "headersOf", {
	enumerable: true,
	get: function() {
		return headersOf;
	}
});
Object.defineProperty(exports, "ifPossible", {
	enumerable: true,
	get: function() {
		return ifPossible;
	}
});
Object.defineProperty(exports, "isOutage", {
	enumerable: true,
	get: function() {
		return isOutage;
	}
});
Object.defineProperty(exports, "isRateLimit", {
	enumerable: true,
	get: function() {
		return isRateLimit;
	}
});
Object.defineProperty(exports, "jobUrl", {
	enumerable: true,
	get: function() {
		return jobUrl;
	}
});
Object.defineProperty(exports, "runFrom", {
	enumerable: true,
	get: function() {
		return runFrom;
	}
});
Object.defineProperty(exports, "runUrl", {
	enumerable: true,
	get: function() {
		return runUrl;
	}
});
Object.defineProperty(exports, "statusOf", {
	enumerable: true,
	get: function() {
		return statusOf;
	}
});
Object.defineProperty(exports, "workflowFile", {
	enumerable: true,
	get: function() {
		return workflowFile;
	}
});
