"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_errors = require("./shared-system-errors.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_kinds = require("./shared-knowledge-kinds.js");
let node_zlib = require("node:zlib");
let node_crypto = require("node:crypto");
// src/diagnose/host-stack.ts
const FRAMES_COMPARED = 3;
const LINES_OF_TEARDOWN = 25;
const TEST_COMMAND = /^(?:\S+=\S* )*(?:\S*(?:python|mpirun|mpiexec|srun)\S* (?:\S+ ){0,6}?)?\S*(?:test|check)[^\s/]*(?: |$)/i;
function trueFrames(frames) {
	const below = frames.slice(frames.findLastIndex(require_frames.isTrampoline) + 1);
	return below.map((frame, index) => {
		const { function: name, ...nameless } = frame;
		return name && isGuessedName(frame, below[index + 1]) ? nameless : frame;
	});
}
function isGuessedName(frame, caller) {
	const { function: name = "", module = "", file } = frame;
	if (file || name.includes("::")) return false;
	if (require_frames.NEAREST_EXPORTS.test(name)) return true;
	if (!require_frames.isInDriverModule(frame)) return false;
	return require_frames.driverOf({ function: name }) !== void 0 ? caller?.function === name && caller.module === module : require_frames.ALWAYS_STRIPPED.test(module);
}
const withoutSystemTop = (frames) => {
	const first = frames.findIndex((frame) => (frame.function ?? frame.module ?? frame.file) && (!require_frames.isSystemFrame(frame) || require_frames.isInDriverModule(frame)));
	return first < 0 ? [] : frames.slice(first);
};
function kindOfCrash(frames, afterTests) {
	if (afterTests || frames.some(require_frames.isExitFrame)) return "teardown-crash";
	const innermost = withoutSystemTop(frames).find((frame) => frame.function ?? frame.module);
	return innermost && !require_frames.isPythonFrame(innermost) && require_frames.driverOf(innermost) ? "driver-crash" : "host-crash";
}
function vendorOfStack(frames, kind) {
	const telling = withoutSystemTop(frames).filter((frame) => frame.function ?? frame.module);
	return (kind === "host-crash" ? telling.slice(0, 1) : telling).map(require_frames.vendorOf).find(Boolean);
}
function placeInStack$1(frames) {
	const placed = frames.filter((frame) => frame.file && frame.line && !require_frames.isMachinery(frame));
	const { file, line } = placed.find((frame) => !require_frames.INSTALLED_SOURCE.test(frame.file ?? "") && !require_frames.driverOf(frame)) ?? placed[0] ?? {};
	return file && line ? {
		file,
		line
	} : void 0;
}
function tellingFrames(frames) {
	const inDriver = (frame) => frame !== void 0 && (require_frames.isInDriverModule(frame) || require_frames.driverOf(frame) !== void 0);
	const isBareMain = (frame, index) => /^(?:main|MAIN__)\b/.test(frame.function ?? "") && !frame.file && frames.slice(0, index).some((above) => !above.function && !require_frames.isMachinery(above));
	const named = frames.filter((frame, index) => frame.function && (!require_frames.isMachinery(frame) || require_frames.driverOf(frame)) && !isBareMain(frame, index));
	return named.filter((frame, index) => !(inDriver(frame) && inDriver(named[index + 1])));
}
const nameOfFrame = ({ function: name = "" }) => require_kinds.functionIdentity(name);
const namesInStack = (frames) => [...new Set(tellingFrames(frames).map(nameOfFrame))].slice(0, FRAMES_COMPARED);
function wasExiting(error) {
	const process = require_kinds.enclosing(error.scope, "process");
	const line = error.origin === "log" ? error.evidence[0]?.line : void 0;
	if (!process?.follows) return process?.testsEndedAt !== void 0 && (line ?? Number.POSITIVE_INFINITY) > process.testsEndedAt;
	if (require_kinds.entryOf(process)) return true;
	const started = process.parent?.name;
	const dead = process.ending?.command;
	if (dead && !dead.includes("$")) return TEST_COMMAND.test(dead) || dead === started;
	if (started && !/[\n;&]/.test(started) && TEST_COMMAND.test(started) && !/\.sh\b/.test(started)) return true;
	return (line ?? process.line) - process.line <= LINES_OF_TEARDOWN;
}
// src/model/observation.ts
const kernelNamesOf = ({ kernel, kernelOfVersion1 } = {}) => ({
	kernel,
	kernelOfVersion1
});
const isMarked = ({ marks }, mark) => marks?.includes(mark) ?? false;
// src/diagnose/relations.ts
function roleOf$1({ role, origin, kind }) {
	if (role) return role;
	if (origin === "core") return kind === "core-truncated" ? "error" : "tool-report";
	return origin === "supervisor" && kind === "host-crash" ? "exit-status" : "error";
}
const isExitStatus = (error) => roleOf$1(error) === "exit-status";
const isFollowOn = (error) => roleOf$1(error) === "follow-on";
const isStatusCheck = ({ kind, assertion = "" }) => require_kinds.familyOf({ kind }) === "host" && /\b(?:cuda|hip|gpu|nccl)Success\b|\bCUDA_SUCCESS\b|_STATUS_SUCCESS\b/.test(assertion);
function precisionOf(error) {
	const role = roleOf$1(error);
	if (role === "tool-report") return error.origin === "core" ? 6 : 5;
	if (role === "error") return error.kernelLog ? 3 : 4;
	return role === "follow-on" ? 0 : error.origin === "log" ? 2 : 1;
}
const lineOf = ({ origin, evidence }) => origin === "log" ? evidence[0]?.line : void 0;
function streamOf(scope) {
	return !scope?.parent || scope.replays ? scope : streamOf(scope.parent);
}
function linesBetween(earlier, later) {
	const [from, to] = [lineOf(earlier), lineOf(later)];
	if (from === void 0 || to === void 0 || streamOf(earlier.scope) !== streamOf(later.scope)) return void 0;
	return earlier.evidence[0]?.source === later.evidence[0]?.source ? to - from : void 0;
}
const isIn = ({ test: own, scope }, test) => own === void 0 || own === require_kinds.entryOf(scope)?.name || require_kinds.isShortFor(own, test);
function inDifferentTests(a, b) {
	if (a.test === void 0 || b.test === void 0) return false;
	return require_empty_report.differ(require_kinds.entryOf(a.scope)?.name, require_kinds.entryOf(b.scope)?.name) || !(isIn(a, b.test) || isIn(b, a.test));
}
function scopesMeet(a, b) {
	if (require_kinds.isWithin(a, b) || require_kinds.isWithin(b, a)) return true;
	if (require_empty_report.differ(require_kinds.entryOf(a), require_kinds.entryOf(b))) return false;
	const [one, other] = [require_kinds.enclosing(a, "process"), require_kinds.enclosing(b, "process")];
	if (one !== other) return one !== void 0 && other !== void 0 && (one.follows === other || other.follows === one);
	return one?.testsRunIn !== "own-processes" && !require_empty_report.differ(a.worker, b.worker);
}
function sameLaunch(a, b) {
	if (!a.scope || !b.scope) return a.origin === "log" || b.origin === "log" || !inDifferentTests(a, b);
	if (streamOf(a.scope) !== streamOf(b.scope)) return !inDifferentTests(a, b);
	return scopesMeet(a.scope, b.scope) || sharePid(a, b) && require_kinds.enclosing(a.scope, "step") === require_kinds.enclosing(b.scope, "step");
}
const sharePid = (a, b) => a.pid !== void 0 && a.pid === b.pid;
function sameProcess(a, b) {
	if (!sameLaunch(a, b)) return "no";
	if (sharePid(a, b)) return "yes";
	if (require_empty_report.differ(a.rank, b.rank)) return "no";
	const namesItself = (error) => !isExitStatus(error) && !error.kernelLog;
	if (require_empty_report.differ(a.pid, b.pid) && namesItself(a) && namesItself(b)) return "no";
	if (isMarked(a, "top-level") && isMarked(b, "top-level") && a.rank === void 0) return "no";
	const process = require_kinds.enclosing(a.scope, "process");
	if (!process || process !== require_kinds.enclosing(b.scope, "process") || a.rank !== b.rank) return "unknown";
	if (a.rank !== void 0 || process.testsRunIn === "it") return "yes";
	return a.scope?.worker !== void 0 && a.scope.worker === b.scope?.worker ? "yes" : "unknown";
}
function testPassedBetween({ scope: first }, { scope: second }) {
	return first?.parent === second?.parent && Number(first?.passesBefore) < Number(second?.passesBefore);
}
function wasFatal(error) {
	return require_kinds.familyOf(error) === "host" || isMarked(error, "uncaught") || require_kinds.outwardFrom(error.scope).some(({ type, ending }) => ["test", "process"].includes(type) && ending?.outcome === "failed");
}
// src/rules/select.ts
function fitsWildcard(pattern, text) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return text === first;
	if (!text.startsWith(first)) return false;
	let position = first.length;
	for (const part of rest) {
		const found = text.indexOf(part, position);
		if (found < 0) return false;
		position = found + part.length;
	}
	return text.length - last.length >= position && text.endsWith(last);
}
const testPatterns = (test) => [test, `*::${test}`].flatMap((name) => [
	name,
	`${name}[*]`,
	`${name}/*`
]);
const filePatterns = (file) => [file, `*/${file}`];
const fitsAny = (patterns, texts) => texts.some((text) => text !== void 0 && patterns.some((pattern) => fitsWildcard(pattern, text)));
function selects({ kind, signature, test, kernel, file, message }, crash) {
	return (!kind || kind === crash.kind) && (!signature || (crash.signatures ?? []).includes(signature)) && (!test || fitsAny(testPatterns(test), [crash.test])) && (!kernel || fitsAny([`*${kernel}*`], [crash.kernel])) && (!file || fitsAny(filePatterns(file), [crash.location?.file.replaceAll("\\", "/")])) && (!message || fitsAny([`*${message}*`], crash.evidence ?? []));
}
function isIgnored(finding, rules) {
	const crash = {
		...finding,
		signatures: [finding.signature, ...finding.aliases],
		evidence: finding.evidence.map(({ text }) => text)
	};
	return rules?.ignore.some(({ when }) => selects(when, crash)) ?? false;
}
// src/knowledge/kernel-words.ts
const words = (list) => new Set(list.trim().split(/\s+/));
const TOOLKITS = words("std cub thrust hipcub rocprim cutlass cute Kokkos RAJA");
const SETTINGS_NAMESPACES = words("arch layout policy");
const LAUNCH_WORDS = words(`
  kernel kernels entry global device gpu cuda hip impl internal detail functor func function fn op operator
  run call apply launch launcher parallel for each forall foreach loop static agent wrapper wrapped generic
  local constant memory elementwise vectorized unrolled nocast
`);
const COMMON_WORDS = words("main fwd bwd forward backward fused fusion input triton poi per red tem");
const LAUNCHER_VARIANT = /^(?:vectorized|unrolled)_|_(?:local|constant|global)_memory$/;
const TOOLKIT_PLUMBING = /_tag$|Policy|^for_each_f$/;
const OPERATION_WORDS = words("functor op ops fn func function operation operator");
const SETTING_WORDS = words(`
  type types traits config tuning metadata shape layout ptr allocator hub analysis details
`);
const ACCESS_SETTING = /OffsetCalculator|With(?:out)?Cast$/;
const DATA_WORDS = words(`
  pointer ref reference span mdspan view array vector vec matrix tensor buffer list storage accessor value constant
  state info params parameters args arguments stride extents size dim dims bounds tile sequence space
  pair policy default decomposer identity context helper predicate complex aligned
  cuda hip serial host device
`);
const CARRIER_WORDS = words("iterator policy wrapper tuple");
const CONTAINER = /ptr|pointer|span|view|array|vector|state/i;
const ELEMENT_TYPE$1 = /^_*(?:(?:nv|hip|mx)_?)?(?:void|bool|nullptr|unsigned|signed|byte|(?:[qu]{0,2}(?:char|short|int|long|longlong)|(?:b|t|cu)?(?:half|float|double)(?:complex)?|bits|bf|fp|tf|[fiu](?=8|16|32|64))(?:\d+(?:x\d+|b)?)?(?:_?u?e\dm\d\w*)?)(?:_t)?$/i;
const wordsOf = (identifier) => (identifier.replace(/_t$/, "").match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
const onlyLaunches = (identifier) => wordsOf(identifier).every((word) => LAUNCH_WORDS.has(word));
const saysNothing = (identifier) => TOOLKITS.has(identifier) || wordsOf(identifier).every((word) => LAUNCH_WORDS.has(word) || COMMON_WORDS.has(word));
// src/knowledge/template-arguments.ts
function roleOf(name) {
	const { path, value, isPointer, isAddress } = name;
	if (isPointer || path.length === 0) return "data";
	if (value !== void 0) return namesOperation(name) ? "code" : "data";
	if (path.some(({ lambda, parameters }, index) => lambda || parameters && index < path.length - 1)) return "local";
	if (isAddress) return "code";
	const words = wordsOf(mainWordOf(name));
	if (isSetting(name, words)) return "data";
	if ((CARRIER_WORDS.has(words.at(-1) ?? "") || words[0] === "enable") && argumentsOf(name).length > 0) return "carrier";
	return holdsData(name, words) ? "data" : "code";
}
const isSetting = (name, words) => [ELEMENT_TYPE$1, ACCESS_SETTING].some((pattern) => pattern.test(mainWordOf(name))) || SETTING_WORDS.has(words.at(-1) ?? "") || name.path.slice(0, -1).some(({ word }) => SETTINGS_NAMESPACES.has(word));
function holdsData(name, words) {
	if (name.path.at(-2)?.word === "kernel") return false;
	const inner = argumentsOf(name);
	const onlyNumbers = inner.length > 0 && inner.every(({ value }) => value !== void 0);
	if (toolkitOf(name.path)) return DATA_WORDS.has(words.at(-1) ?? "") || words[0] === "layout" || onlyNumbers;
	return (inner.length > 0 || /\d/.test(mainWordOf(name))) && words.every((word) => DATA_WORDS.has(word));
}
function namesOperation(name) {
	const word = mainWordOf(name);
	return name.isAddress || !word.includes("TensorOp") && wordsOf(word).some((one) => OPERATION_WORDS.has(one));
}
const argumentsOf = ({ path }) => path.flatMap(({ templateArguments = [] }) => templateArguments);
const mainWordOf = ({ path }) => (path.find((part) => part.templateArguments) ?? path.at(-1))?.word ?? "";
const toolkitOf = (path) => path.slice(0, -1).find(({ word }) => TOOLKITS.has(word))?.word;
// src/diagnose/kernel-operations.ts
const WEIGHT = {
	wrapper: 0,
	toolkit: 1,
	launchersClass: 2,
	launchersFunctor: 3,
	foreignClass: 4,
	foreignFunctor: 5,
	lambda: 6
};
function operationsOf(kernel) {
	const found = argumentsOf(kernel).flatMap((argument) => operationsIn(argument, [libraryOf(kernel)], true));
	const elementTypes = new Set(elementTypesIn(kernel));
	return [...new Map(found.map((operation) => [operation.identity, operation])).values()].filter(({ identity }) => !elementTypes.has(identity)).sort((a, b) => b.weight - a.weight);
}
const takesClass = (kernel) => argumentsOf(kernel).some((one) => one.value === void 0 && !one.isPointer && !ELEMENT_TYPE$1.test(mainWordOf(one)));
function stablePath(path) {
	const words = path.map(({ word }) => word).filter((word) => word && word !== "operator");
	const toolkit = toolkitOf(path);
	return (toolkit ? [toolkit, words.at(-1)] : words).map(require_kinds.withoutGeneratedParts);
}
function operationsIn(name, libraries, takesAny) {
	const inner = argumentsOf(name);
	switch (roleOf(name)) {
		case "local": return localOperations(name, libraries);
		case "data": return localsIn(inner).flatMap((local) => localOperations(local, libraries));
		case "carrier": return inner.flatMap((one) => operationsIn(one, libraries, takesAny));
	}
	const library = libraryOf(name);
	const isToolkit = TOOLKITS.has(library);
	const isFunctor = namesOperation(name);
	const counts = takesAny || isFunctor || !(isToolkit || libraries.includes(library));
	const isWrapper = isFunctor || inner.filter((one) => roleOf(one) === "code").length === 1;
	const nested = inner.flatMap((one) => operationsIn(one, [...libraries, library], counts && isWrapper));
	if (!counts) return nested;
	const owner = library === libraries[0] ? "launchers" : "foreign";
	const weight = isToolkit ? WEIGHT.toolkit : WEIGHT[`${owner}${isFunctor ? "Functor" : "Class"}`];
	const isOutweighed = nested.some((one) => one.weight >= weight && one.weight > WEIGHT.toolkit);
	const called = classCalled(name);
	const isPlumbing = isToolkit && (!called.isTelling || TOOLKIT_PLUMBING.test(called.label));
	return [{
		...called,
		weight: isOutweighed || isPlumbing ? WEIGHT.wrapper : weight
	}, ...nested];
}
function classCalled(name) {
	const { path, value } = name;
	const words = path.map(({ word }) => word);
	const own = words.indexOf(mainWordOf(name));
	const from = own > 0 && saysNothing(words[own]) && !saysNothing(words[own - 1]) ? own - 1 : own;
	const shown = words.slice(from);
	const stable = (toolkitOf(path) ? shown : words).map(require_kinds.withoutGeneratedParts);
	const enumerator = value === void 0 ? "" : ` ${value}`;
	return {
		identity: stable.join("::") + enumerator,
		label: shown.join("::") + enumerator,
		isTelling: !stable.every(saysNothing),
		inToolkit: toolkitOf(path) !== void 0
	};
}
function localOperations(name, libraries) {
	const { path } = name;
	const nested = argumentsOf(name).flatMap((one) => operationsIn(one, [...libraries, libraryOf(name)], true));
	const place = path.filter(({ lambda, word }) => !lambda && word !== "operator");
	const [outer = "", inner = ""] = [
		"",
		"",
		...place.map(({ word }) => word)
	].slice(-2);
	const isInClass = /[A-Z]/.test(outer);
	const innermost = path.findLast(({ lambda }) => lambda);
	if (onlyLaunches(inner) && !isInClass && outer !== "" && libraryOf(name) === libraries[0] && innermost?.lambda === 1 && nested.length > 0) return nested;
	const stable = stablePath(place);
	const owner = outer && (isInClass || saysNothing(inner)) ? `${outer}::${inner}` : inner;
	const facts = {
		isTelling: !stable.every(saysNothing),
		inToolkit: toolkitOf(path) !== void 0,
		weight: nested.some(({ weight }) => [
			WEIGHT.launchersFunctor,
			WEIGHT.foreignFunctor,
			WEIGHT.lambda
		].includes(weight)) ? WEIGHT.launchersClass : WEIGHT.lambda
	};
	if (!innermost) return [{
		identity: stable.join("::"),
		label: owner,
		...facts
	}, ...nested];
	const numbers = [...new Set([path.find(({ lambda }) => lambda), innermost])].map((part) => part?.lambda);
	const isGeneric = numbers.length > 1 || path.some(({ templateArguments }) => templateArguments);
	const parameters = (innermost.parameters ?? []).map((one) => isGeneric ? "_" : sortOfParameter(one));
	return [{
		identity: `${stable.join("::")}::lambda ${numbers.join(".")}(${parameters.join()})`,
		label: `lambda${innermost.lambda === 1 ? "" : ` ${innermost.lambda}`}${owner && ` in ${owner}`}`,
		...facts
	}, ...nested];
}
function sortOfParameter(parameter) {
	const word = mainWordOf(parameter);
	if (/^(?:auto|T\d+|\$T\d*|\d*)$/.test(word)) return "_";
	return /float|double|half/i.test(word) ? "float" : word;
}
function elementTypesIn(name, isHeld = false) {
	const isContainer = roleOf(name) === "data" && CONTAINER.test(mainWordOf(name));
	const inner = argumentsOf(name).flatMap((one) => elementTypesIn(one, isContainer));
	return (isHeld || name.isPointer) && !namesOperation(name) ? [classCalled(name).identity, ...inner] : inner;
}
const localsIn = (names) => names.flatMap((name) => roleOf(name) === "local" ? [name] : localsIn(argumentsOf(name)));
const libraryOf = ({ path }) => toolkitOf(path) ?? (path.length > 1 ? path[0].word : "");
// src/diagnose/kernel.ts
const LISTS_ARGUMENTS_AFTER = /\) \[(?:with )?\w+ = /;
const readKernel = require_identify.rememberingRecent(parseKernel);
function parseKernel(text) {
	const name = require_kinds.parseName(text);
	const written = name.path.map(({ word }) => word).filter(Boolean);
	const stable = stablePath(name.path);
	const own = stable.at(-1) ?? require_kinds.withoutGeneratedParts(text);
	const path = [...stable.slice(0, -1), saysNothing(own) ? own.replace(LAUNCHER_VARIANT, "") : own];
	const operations = operationsOf(name);
	const listed = operations.map(({ identity }) => identity).sort();
	return {
		written: written.length > 0 ? written : [text],
		path,
		labels: [...new Set(operations.filter(({ weight }, index) => weight > 0 || index === 0).map(({ label }) => label))],
		identity: path.join("::") + (listed.length > 0 ? `<${listed.join(", ")}>` : ""),
		isTelling: !name.isCut && tellsCode(name, path, operations),
		shows: LISTS_ARGUMENTS_AFTER.test(text) ? "path" : extentOf(name)
	};
}
function tellsCode(name, path, operations) {
	const isVague = saysNothing(path.at(-1));
	const projects = operations.filter(({ inToolkit }) => !inToolkit);
	if (projects.length > 0 && (isVague || TOOLKITS.has(path[0]))) return projects.some(({ isTelling }) => isTelling);
	if (!isVague || operations.some(({ isTelling }) => isTelling)) return true;
	return !takesClass(name) && !path.every(saysNothing);
}
function extentOf({ path, isCut }) {
	const { templateArguments, parameters } = path.at(-1) ?? {};
	if (isCut) return templateArguments ? "path" : "too-little";
	if (templateArguments || parameters) return "all";
	return path.length > 1 ? "path" : "last-word";
}
function areDifferentKernels(a, b) {
	if (!a || !b || a.identity === b.identity) return false;
	const eitherShows = (extent) => a.shows === extent || b.shows === extent;
	if (eitherShows("too-little")) return false;
	if (eitherShows("last-word")) return a.path.at(-1) !== b.path.at(-1);
	return !eitherShows("path") || a.path.join() !== b.path.join();
}
// src/diagnose/signature-v1.ts
const INSTALLED_SOURCE = /(?:site|dist)-packages|[\\/]lib[\\/]python\d|^\/usr\/(?:include|lib|local\/cuda|src)|^\/opt\/rocm|\/include\/c\+\+\/|^<|^torch\//;
const FRAMES_IN_IDENTITY = 3;
const NOT_THE_TESTS$1 = [
	"gpu-hardware",
	"gpu-environment",
	"core-truncated",
	"debugger-hang"
];
function partsInVersion1(crash) {
	const { kind, test, frames } = crash;
	const title = crash.id === "terminate-called" ? "Uncaught C++ exception" : crash.title ?? "";
	const location = crash.loggedLocation ?? (require_kinds.isOnHost(crash) ? placeInStack(frames) : void 0);
	const code = codeIdentities$1({
		...crash,
		kernel: crash.kernelOfVersion1 ?? crash.kernel,
		location
	}).map((parts) => [kind, ...parts]);
	const byTest = test === void 0 || NOT_THE_TESTS$1.includes(kind) ? [] : [[kind, `test ${require_kinds.caseIdentity(test)}`]];
	const byKind = kind === "core-truncated" ? [kind] : [kind, `message ${title}`];
	return [...code.length + byTest.length > 0 ? [...code, ...byTest] : [byKind], ...asPythonSeesIt$1(crash)];
}
const withoutNumbers$1 = (text) => text.replace(/0x[0-9a-f]+|\d+/gi, "N");
function codeIdentities$1(crash) {
	const { kernel, location, assertion, frames } = crash;
	const file = location ? [`file ${require_kinds.fileIdentity(location.file)}`] : [];
	const condition = assertion ? [`assert ${withoutNumbers$1(assertion)}`] : [];
	const stack = require_kinds.isOnHost(crash) && !assertion ? stackIdentity(frames).map((name) => `frame ${name}`) : [];
	return (require_kinds.isOnHost(crash) ? [[
		...stack,
		...file,
		...condition
	], stack] : [kernel ? [`kernel ${kernelInVersion1(kernel)}`] : [], [...file, ...condition]]).filter((parts) => parts.length > 0);
}
function asPythonSeesIt$1(crash) {
	const frames = crash.frames.filter(require_frames.isPythonFrame);
	if (!["host-crash", "driver-crash"].includes(crash.kind) || frames.length === 0) return [];
	return codeIdentities$1({
		...crash,
		frames,
		location: placeInStack(frames)
	}).slice(0, 1).map((parts) => ["host-crash", ...parts]);
}
function placeInStack(frames) {
	const placed = frames.filter((frame) => frame.file && frame.line && !require_frames.isSystemFrame(frame) && !require_frames.isInterpreterFrame(frame));
	const { file, line } = placed.find((frame) => !INSTALLED_SOURCE.test(frame.file ?? "") && !require_frames.driverOf(frame)) ?? placed[0] ?? {};
	return file && line ? {
		file,
		line
	} : void 0;
}
function stackIdentity(frames) {
	const named = frames.filter((frame) => frame.function && !require_frames.isInterpreterFrame(frame) && (!require_frames.isSystemFrame(frame) || require_frames.driverOf(frame)));
	const inDriver = (frame) => frame !== void 0 && (require_frames.isInDriverModule(frame) || require_frames.driverOf(frame) !== void 0);
	const names = named.filter((frame, index) => !(inDriver(frame) && inDriver(named[index + 1]))).map((frame) => functionInVersion1(frame.function));
	return [...new Set(names)].slice(0, FRAMES_IN_IDENTITY);
}
const ANONYMOUS = /\(anonymous namespace\)::|<unnamed>::|_GLOBAL__N_\w*::/g;
const VERSIONED = /(?<=::)(?:(?:CUB|THRUST|ROCPRIM)_\d\w*|_V_?\d\w*|lts_\d+)::/g;
const SYMBOLIC_OPERATOR = /operator ?(?:\(\)|\[\]|[<>=!+\-*/&|]{1,3})/g;
function split(name) {
	const plain = name.replace(ANONYMOUS, "").replace(VERSIONED, "").replace(SYMBOLIC_OPERATOR, "operator").replace(/ \[with .*|<<<.*/, "").replaceAll("->", " ");
	const open = [];
	let outside = "";
	let templateArguments = "";
	for (const character of plain) {
		if ("<([{".includes(character)) open.push(character);
		if (open.length === 0) outside += character;
		else if (open[0] === "<") templateArguments += character;
		if (">)]}".includes(character)) open.pop();
	}
	return {
		outside,
		templateArguments
	};
}
function qualifiedName(name) {
	return (split(name).outside.split(/[\s*&]+/).filter((word) => word !== "" && word !== "const").at(-1) ?? name).replace(/(?:::)+/g, "::");
}
const bareName = (name) => qualifiedName(name).split("::").at(-1);
const GENERATED_PARTS = [
	[/^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.*?)(?:_l\d+.*)?$/, "$1"],
	[/_\d+_gpu(?:_+red)?$|_F\d+L\d+_\d+_?$/, ""],
	[/^((?:julia|ptxcall|triton|gpu)_.*?|\w*fusion)[_.]+\d+$/, "$1"],
	[/(?<!^triton_?)__?(?:\d[a-z]{0,3}){3,}$/, ""],
	[/_(?=[a-f]*\d)[0-9a-f]{8,}(?=_|$)/g, ""],
	[/\.(?:intern|kd|isra|constprop|part|cold|llvm)\b.*|\$.*|^h[0-9a-f]{16}$/, ""],
	[/_f\d+_c\d+_r\d+_g\d+$|_c\d+_\d+_kernel_\d+|(?<=^Cijk\w*)_MT\d+x.*/, ""],
	[/_(?:\d+x\d+\w*?|(?:bf|fp|[fiu]|b?float|u?int|complex)(?:8|16|32|64|128))(?=_|$)/g, ""]
];
const withoutGeneratedParts = (name) => GENERATED_PARTS.reduce((text, [part, kept]) => text.replace(part, kept), name);
const LAUNCHER = /elementwise|parallel_launch|kernel_agent|^(?:device_|static_|reduce_|gpu)?[kK]ernel\d?$|launch_global|for_?each|forall/;
const FUNCTOR = /(?:Functor|Op|Fn|Func|[kK]ernel|_impl|_cuda|_op|_fn|functor)$/;
const ELEMENT_TYPE = /^(?:unsigned|signed|const|void|bool|char|short|int|long|float|double|true|false|lambda|operator|complex|[a-z]+\d|u?l+|\w*_t|\w*(?:[hH]alf|[fF]loat|fp8|int\d)\w*|[aA]rray)$/;
function kernelInVersion1(kernel) {
	const name = withoutGeneratedParts(bareName(kernel));
	const functors = (split(kernel).templateArguments.match(/\b[A-Za-z_]\w*\b(?!::)/g) ?? []).filter((word) => LAUNCHER.test(name) ? !ELEMENT_TYPE.test(word) : FUNCTOR.test(word));
	return functors.length > 0 ? `${name}<${[...new Set(functors)].sort().join(", ")}>` : name;
}
const functionInVersion1 = (name) => withoutGeneratedParts(qualifiedName(name)).replace(/_v\d$|_pt[sd][zs]$|@.*/, "");
// src/diagnose/signature.ts
const VERSION = 2;
const HASH_LENGTH = 12;
const OWN_FRAMES_IN_IDENTITY = 2;
const NOT_THE_TESTS = [
	"gpu-hardware",
	"gpu-environment",
	"core-truncated",
	"debugger-hang",
	"runner-lost"
];
const hashOf = (parts, version = VERSION) => `v${version}-${(0, node_crypto.createHash)("sha256").update(parts.join("\n")).digest("hex").slice(0, HASH_LENGTH)}`;
const withoutNumbers = (text) => text.replace(/0x[0-9a-f]+|\d+/gi, "N");
function ownStack(frames) {
	const telling = tellingFrames(frames);
	const first = telling.findIndex(require_frames.isOwnFrame);
	if (first < 0) return [];
	const isCaller = (frame) => require_frames.isOwnFrame(frame) && (require_frames.isPythonFrame(frame) || !require_frames.isTestBody(frame));
	const own = [telling[first], ...telling.slice(first + 1).filter(isCaller)];
	const library = telling.slice(0, first).slice(-1);
	const names = [...new Set(own.map(nameOfFrame))].slice(0, OWN_FRAMES_IN_IDENTITY);
	return [...library.map(nameOfFrame), ...names].map((name) => `frame ${name}`);
}
const namesPlace = ({ location, assertion }) => Boolean(assertion) || location !== void 0 && !require_kinds.isGeneratedFile(location.file);
function kernelIdentities({ kind, kernel, location }) {
	if (!kernel) return [];
	const file = location && !require_kinds.isGeneratedFile(location.file) ? require_kinds.fileIdentity(location.file) : void 0;
	const whole = readKernel(kernel);
	return [whole, ...(kind === "gpu-assert" ? [whole.path, whole.path.slice(-1)] : []).map((words) => readKernel(words.join("::")))].flatMap(({ identity, isTelling }) => {
		const alone = [`kernel ${identity}`];
		return [...file && (!isTelling || file.endsWith(".py")) ? [[...alone, `file ${file}`]] : [], ...isTelling ? [alone] : []];
	});
}
function waitIdentities({ standoff }) {
	const { operation = "a collective", frames = [] } = standoff?.call ?? {};
	const [caller] = tellingFrames(frames);
	const own = ownStack(frames);
	if (!caller || own.length === 0) return [];
	const file = placeInStack$1(frames)?.file;
	const wait = [...new Set([
		`wait ${operation}`,
		`frame ${nameOfFrame(caller)}`,
		...own,
		`file ${require_kinds.fileIdentity(file ?? "")}`
	])];
	const late = ownStack((standoff?.stack ?? []).filter(require_frames.isOwnFrame)).map((part) => `late ${part}`);
	return late.length > 0 ? [[...wait, ...late], wait] : [wait];
}
function asEndedOtherwise(crash) {
	const other = {
		hang: "collective-timeout",
		"collective-timeout": "hang"
	}[crash.kind];
	return other ? waitIdentities(crash).map((parts) => [other, ...parts]) : [];
}
function codeIdentities(crash) {
	const waits = waitIdentities(crash);
	if (waits.length > 0 || crash.standoff && !require_kinds.isOnHost(crash)) return waits;
	const { location, assertion, frames } = crash;
	if (isStatusCheck(crash)) return [];
	const place = [...location ? [`file ${require_kinds.fileIdentity(location.file)}`] : [], ...assertion ? [`assert ${withoutNumbers(assertion)}`] : []];
	if (!require_kinds.isOnHost(crash)) return [...kernelIdentities(crash), ...namesPlace(crash) ? [place] : []];
	const frameThere = frames.find((frame) => frame.function && frame.file === location?.file);
	const isOwnPlace = location !== void 0 && (frameThere ? require_frames.isOwnFrame(frameThere) : !require_frames.INSTALLED_SOURCE.test(location.file));
	const stack = ownStack(frames);
	if (assertion && (isOwnPlace || !location) || stack.length === 0 && isOwnPlace) return [place];
	if (stack.length === 0) return [];
	return stack.includes("frame <module>") ? [[...stack, ...place]] : [[...stack, ...place], stack];
}
function asPythonSeesIt(crash) {
	const frames = crash.frames.filter(require_frames.isPythonFrame);
	if (!["host-crash", "driver-crash"].includes(crash.kind) || frames.length === 0) return [];
	return codeIdentities({
		...crash,
		frames,
		location: placeInStack$1(frames)
	}).slice(0, 1).map((parts) => ["host-crash", ...parts]);
}
function generalParts(crash) {
	const { kind, id, kernel, frames, assertion } = crash;
	if (kind === "core-truncated") return [kind];
	const where = assertion ? [`assert ${withoutNumbers(assertion)}`] : require_kinds.isOnHost(crash) ? namesInStack(frames).map((name) => `frame ${name}`) : kernel ? [`kernel ${readKernel(kernel).identity}`] : [];
	const operation = crash.standoff?.call.operation;
	return [
		kind,
		`error ${id ?? kind}`,
		...operation ? [`wait ${operation}`] : [],
		...where
	];
}
function identify(crash) {
	const { kind, test } = crash;
	const code = codeIdentities(crash).map((parts) => [kind, ...parts]);
	const byTest = test === void 0 || NOT_THE_TESTS.includes(kind) ? void 0 : [kind, `test ${require_kinds.testIdentity(test)}`];
	const [signatureParts = generalParts(crash), ...lesser] = byTest ? [...code, byTest] : code;
	const signature = hashOf(signatureParts);
	const earlier = partsInVersion1(crash);
	const exact = code.filter((parts, index) => index === 0 || !parts[1]?.startsWith("kernel "));
	const loose = earlier.filter((parts) => !namesSameCode(parts, [...exact, ...asPythonSeesIt(crash)]));
	const aliases = [...[
		...lesser,
		...asPythonSeesIt(crash),
		...asEndedOtherwise(crash)
	].map((parts) => hashOf(parts)), ...earlier.map((parts) => hashOf(parts, 1))];
	return {
		signature,
		signatureParts,
		aliases: [...new Set(aliases)].filter((alias) => alias !== signature),
		looseAliases: [...new Set(loose.map((parts) => hashOf(parts, 1)))],
		testSignature: byTest && hashOf(byTest),
		identity: code.length > 0 ? "code" : byTest ? "test" : "none"
	};
}
function signatureOfKernel(kind, { identity, isTelling }) {
	return isTelling ? hashOf([kind, `kernel ${identity}`]) : void 0;
}
const namesSameCode = (earlier, identities) => identities.some((parts) => parts.every((part) => earlier.includes(part)));
// src/system/files/archive.ts
const ESCAPES_FOLDER = /^([/\\]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;
function entryCheck(limits) {
	let entries = 0;
	let expandedBytes = 0;
	return (path, bytes) => {
		expandedBytes += bytes;
		if (++entries > limits.entries) throw new Error(`it holds more than the limit of ${limits.entries} files`);
		if (ESCAPES_FOLDER.test(path)) throw new Error("it holds a path outside its own folder");
		if (expandedBytes > limits.expandedBytes) throw new Error(`it expands past the limit of ${require_unpack.formatBytes(limits.expandedBytes)}`);
	};
}
// src/system/files/zip.ts
const TAIL_BYTES = 65577;
async function openZip(archive, limits) {
	const files = (await readDirectory(archive)).filter((file) => file.type === "File");
	const check = entryCheck(limits);
	for (const file of files) check(file.path, file.uncompressedSize);
	return files.map((file) => ({
		name: file.path,
		chunks: () => verified(file)
	}));
}
async function readDirectory(archive) {
	const { Open } = (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lazy-unzipper-unzip.js").default, 1))).default;
	const open = typeof archive === "string" ? Open.file : Open.buffer;
	try {
		return (await open(archive, { tailSize: TAIL_BYTES })).files;
	} catch (error) {
		throw new Error(`it is a damaged or incomplete ZIP archive (${require_errors.messageOf(error)})`);
	}
}
async function* verified(file) {
	let checksum = 0;
	yield* require_unpack.watched(require_unpack.capped(file.stream(), file.uncompressedSize), (chunk) => {
		checksum = (0, node_zlib.crc32)(chunk, checksum);
	});
	if (checksum !== file.crc32) throw new Error("its checksum is wrong");
}
Object.defineProperty(exports, "areDifferentKernels", {
	enumerable: true,
	get: function() {
		return areDifferentKernels;
	}
});
Object.defineProperty(exports, "entryCheck", {
	enumerable: true,
	get: function() {
		return entryCheck;
	}
});
Object.defineProperty(exports, "fitsWildcard", {
	enumerable: true,
	get: function() {
		return fitsWildcard;
	}
});
Object.defineProperty(exports, "identify", {
	enumerable: true,
	get: function() {
		return identify;
	}
});
Object.defineProperty(exports, "inDifferentTests", {
	enumerable: true,
	get: function() {
		return inDifferentTests;
	}
});
Object.defineProperty(exports, "isExitStatus", {
	enumerable: true,
	get: function() {
		return isExitStatus;
	}
});
Object.defineProperty(exports, "isFollowOn", {
	enumerable: true,
	get: function() {
		return isFollowOn;
	}
});
Object.defineProperty(exports, "isIgnored", {
	enumerable: true,
	get: function() {
		return isIgnored;
	}
});
Object.defineProperty(exports, "isIn", {
	enumerable: true,
	get: function() {
		return isIn;
	}
});
Object.defineProperty(exports, "isMarked", {
	enumerable: true,
	get: function() {
		return isMarked;
	}
});
Object.defineProperty(exports, "isStatusCheck", {
	enumerable: true,
	get: function() {
		return isStatusCheck;
	}
});
Object.defineProperty(exports, "kernelNamesOf", {
	enumerable: true,
	get: function() {
		return kernelNamesOf;
	}
});
Object.defineProperty(exports, "kindOfCrash", {
	enumerable: true,
	get: function() {
		return kindOfCrash;
	}
});
Object.defineProperty(exports, "lineOf", {
	enumerable: true,
	get: function() {
		return lineOf;
	}
});
Object.defineProperty(exports, "linesBetween", {
	enumerable: true,
	get: function() {
		return linesBetween;
	}
});
Object.defineProperty(exports, "nameOfFrame", {
	enumerable: true,
	get: function() {
		return nameOfFrame;
	}
});
Object.defineProperty(exports, "namesInStack", {
	enumerable: true,
	get: function() {
		return namesInStack;
	}
});
Object.defineProperty(exports, "openZip", {
	enumerable: true,
	get: function() {
		return openZip;
	}
});
Object.defineProperty(exports, "placeInStack", {
	enumerable: true,
	get: function() {
		return placeInStack$1;
	}
});
Object.defineProperty(exports, "precisionOf", {
	enumerable: true,
	get: function() {
		return precisionOf;
	}
});
Object.defineProperty(exports, "readKernel", {
	enumerable: true,
	get: function() {
		return readKernel;
	}
});
Object.defineProperty(exports, "roleOf", {
	enumerable: true,
	get: function() {
		return roleOf$1;
	}
});
Object.defineProperty(exports, "sameLaunch", {
	enumerable: true,
	get: function() {
		return sameLaunch;
	}
});
Object.defineProperty(exports, "sameProcess", {
	enumerable: true,
	get: function() {
		return sameProcess;
	}
});
Object.defineProperty(exports, "scopesMeet", {
	enumerable: true,
	get: function() {
		return scopesMeet;
	}
});
Object.defineProperty(exports, "selects", {
	enumerable: true,
	get: function() {
		return selects;
	}
});
Object.defineProperty(exports, "signatureOfKernel", {
	enumerable: true,
	get: function() {
		return signatureOfKernel;
	}
});
Object.defineProperty(exports, "streamOf", {
	enumerable: true,
	get: function() {
		return streamOf;
	}
});
Object.defineProperty(exports, "tellingFrames", {
	enumerable: true,
	get: function() {
		return tellingFrames;
	}
});
Object.defineProperty(exports, "testPassedBetween", {
	enumerable: true,
	get: function() {
		return testPassedBetween;
	}
});
Object.defineProperty(exports, "trueFrames", {
	enumerable: true,
	get: function() {
		return trueFrames;
	}
});
Object.defineProperty(exports, "vendorOfStack", {
	enumerable: true,
	get: function() {
		return vendorOfStack;
	}
});
Object.defineProperty(exports, "wasExiting", {
	enumerable: true,
	get: function() {
		return wasExiting;
	}
});
Object.defineProperty(exports, "wasFatal", {
	enumerable: true,
	get: function() {
		return wasFatal;
	}
});
