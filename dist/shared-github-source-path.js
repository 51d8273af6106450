"use strict";
let node_path = require("node:path");
const require_run = require("./shared-github-runs-run.js");
// src/github/source-path.ts
const CHECKOUT = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\//;
function findSourcePath(file, repositoryPaths) {
	const wanted = node_path.posix.normalize(file.replaceAll("\\", "/")).replace(/^(?:\.\.\/)+/, "");
	const isAbsolute = /^(?:\/|[a-z]:\/)/i.test(wanted);
	const inCheckout = wanted.replace(CHECKOUT, "");
	if (isAbsolute && repositoryPaths.includes(inCheckout)) return inCheckout;
	const enclosed = repositoryPaths.filter((path) => wanted === path || wanted.endsWith(`/${path}`) && (!isAbsolute || path.includes("/")));
	if (enclosed.length > 0) return enclosed.reduce((a, b) => b.length > a.length ? b : a);
	const enclosing = isAbsolute ? [] : repositoryPaths.filter((path) => path.endsWith(`/${wanted}`));
	return enclosing.length === 1 ? enclosing[0] : void 0;
}
async function sourcePathsAt({ api }, run, findings) {
	const files = new Set(findings.flatMap(({ location }) => location?.file ?? []));
	if (files.size === 0) return void 0;
	const listed = await require_run.ifPossible(api.git.getTree({
		...run.repository,
		tree_sha: run.sha,
		recursive: "true"
	}));
	if (!listed || listed.data.truncated) return void 0;
	const paths = listed.data.tree.flatMap(({ type, path }) => type === "blob" && path || []);
	const found = [...files].map((file) => [file, findSourcePath(file, paths)]);
	return Object.fromEntries(found.filter(([, path]) => path));
}
Object.defineProperty(exports, "findSourcePath", {
	enumerable: true,
	get: function() {
		return findSourcePath;
	}
});
Object.defineProperty(exports, "sourcePathsAt", {
	enumerable: true,
	get: function() {
		return sourcePathsAt;
	}
});
