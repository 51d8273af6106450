"use strict";
const TOKEN = new RegExp([
	/\(anonymous namespace\)|<unnamed>|\{anonymous\}/,
	/(?:[{[]|(?<=::)<)lambda(?=[(<])|'lambda\d{0,9}'|\(instance \d{1,9}\)/,
	/\boperator ?(?:\(\)|\[\]|->|<<?=?|>>?=?|[=!+\-*/%^&|~]{1,2}=?)/,
	/::|->|[^\s<>()[\]{},*&:…]+|\S/
].map(({ source }) => source).join("|"), "g");
const QUALIFIER = /^(?:const|volatile|_{0,2}restrict_{0,2}|noexcept|mutable|struct|class|enum|typename|template)$/;
const COMPILERS_NAMESPACE = /^(?:[({<](?:anonymous|unnamed)|_GLOBAL__N_|_INTERNAL_|(?:CUB|THRUST|ROCPRIM)_\d|_V_?\d|lts_\d|__(?:cxx)?\d+$)/;
const CLOSERS = new Map([
	"<>",
	"()",
	"[]",
	"{}"
].map(([opener, closer]) => [opener, closer]));
const PUNCTUATION = /^(?:[<>()[\]{},*&:…]|::|->)$/;
function parseName(text) {
	const tokens = text.slice(0, 65536).replace(/<<<.*/, "").match(TOKEN) ?? [];
	const parser = new Parser(tokens);
	const name = parser.name();
	const isOpen = parser.hasRunOut || tokens.at(-1) === "…" || text.length > 65536;
	return {
		...name,
		isCut: isOpen && !name.path.at(-1)?.parameters
	};
}
var Parser = class {
	tokens;
	hasRunOut = false;
	at = 0;
	expected = [];
	constructor(tokens) {
		this.tokens = tokens;
	}
	name() {
		let name = { path: [] };
		let continues = false;
		const add = (part) => {
			if (!continues && name.path.length > 0) name = { path: [] };
			name.path.push(part);
			continues = false;
		};
		for (let token = this.next(); token !== void 0; token = this.next()) {
			const last = continues ? void 0 : name.path.at(-1);
			if (token === "::") continues = true;
			else if (token === "*") name.isPointer = true;
			else if (token === "&" && name.path.length === 0) name.isAddress = true;
			else if (/^[{[<']lambda|^\$_\d+$/.test(token)) add(this.lambda(token));
			else if (token === "<" && last) last.templateArguments = this.list(">");
			else if (token === "(" && last) this.addParameters(last);
			else if (token === "(") name.path = this.list(")")[0]?.path ?? [];
			else if (token === "[" || token === "{") this.list(CLOSERS.get(token));
			else if (/^(?:-?\d|true$|false$)/.test(token) && this.expected.length > 0) name.value = token.replace(/(?<=\d)[ul]+$/i, "");
			else if (token.startsWith(".") && last) last.word += token;
			else if (PUNCTUATION.test(token) || QUALIFIER.test(token)) continue;
			else if (!COMPILERS_NAMESPACE.test(token) || this.tokens[this.at] !== "::") add({ word: token.replace(/^operator\W.*/, "operator") });
			else if (last) name = { path: [] };
		}
		return name;
	}
	next() {
		const token = this.tokens[this.at];
		const innermost = this.expected.at(-1);
		const endsName = token === "," || token === innermost || token === this.expected.findLast((one) => one !== ">");
		if (token === void 0 || innermost && endsName) return void 0;
		this.at++;
		return token;
	}
	list(closer) {
		if (this.expected.push(closer) > 100) this.at = this.tokens.length;
		const names = [this.name()];
		while (this.take(",")) names.push(this.name());
		this.expected.pop();
		if (!this.take(closer) && this.at === this.tokens.length) this.hasRunOut = true;
		return names.filter(({ path, value }) => path.length > 0 || value !== void 0);
	}
	addParameters(part) {
		const parameters = this.list(")");
		part.parameters ??= parameters.filter(({ path, isPointer }) => isPointer || path[0]?.word !== "void");
	}
	lambda(opening) {
		const numberIn = (token = "") => Number.parseInt(/\d+/.exec(token)?.[0] ?? "", 10);
		if (opening.startsWith("$")) return {
			word: "",
			lambda: numberIn(opening) + 1
		};
		const part = {
			word: "",
			lambda: numberIn(opening) + 2 || 1
		};
		if (this.take("<")) this.list(">");
		if (this.take("(")) this.addParameters(part);
		const closer = CLOSERS.get(opening.charAt(0));
		if (closer) {
			part.lambda = numberIn(this.tokens[this.at]) || 1;
			this.list(closer);
		}
		return part;
	}
	take(token) {
		if (this.tokens[this.at] !== token) return false;
		this.at++;
		return true;
	}
};
// src/model/names.ts
function qualifiedName(name) {
	const words = parseName(name).path.map(({ word }) => word);
	return name.startsWith("<") && !name.includes("::") ? name : words.filter(Boolean).join("::") || name;
}
const GENERATED_PARTS = [
	[/^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.*?)(?:_l\d+.*)?$/, "$1"],
	[/_\d+_gpu(?:_+red)?$|_F\d+L\d+_\d+_?$/, ""],
	[/^((?:julia|ptxcall|triton|gpu)_.*?|\w*fusion)[_.]+\d+$/, "$1"],
	[/(?<!^triton_?)__?(?:\d[a-z]{0,3}){3,}$/, ""],
	[/_(?=[a-f]*\d)[0-9a-f]{8,}(?=_|$)/g, ""],
	[/\.(?:intern|kd|isra|constprop|part|cold|llvm)\b.*|\$.*|^h[0-9a-f]{16}$/, ""],
	[/_f\d+_c\d+_r\d+_g\d+$|_c\d+_\d+_kernel_\d+|(?<=^Cijk\w*)_MT\d+x.*/, ""],
	[/_object_at_.*/, ""]
];
const ELEMENT_TYPES = /_(?:(?:bf|fp|tf|c?[fi]|u|b?float|u?int|complex)(?:8|16|32|64|128)|e[45]m[23])+(?:_t)?(?=_|$)/gi;
const TILE = /_(?:[a-z]{0,20}(?:size|tile|tensor|cga))?\d+x\d[a-z\d]*(?=_|$)/g;
const ARCHITECTURE = /(?:^|_)(?:sm_?\d{2,3}[af]?|gfx\d[\da-f]{2,3})(?=_|$)|S[mM]\d{2,3}(?![a-z\d])/g;
const SIZES_BESIDE_A_TILE = /_(?:[a-z]?\d\d+|(?:align[a-c]?|stage|vec)\d+|stages\d*|(?:not)?aligned)(?=_|$)|(?<=_)[sdhczi]?\d*(?=gemm)|^(?:maxwell|pascal|volta|turing|ampere)(?=_)/g;
const LONGEST_GENERATED = 2e3;
function withoutGeneratedParts(name) {
	if (name.length > LONGEST_GENERATED) return name;
	const named = GENERATED_PARTS.reduce((text, [part, kept]) => text.replace(part, kept), name);
	const untiled = named.replace(TILE, "");
	const unsized = (untiled === named ? named : untiled.replace(SIZES_BESIDE_A_TILE, "")).replace(ARCHITECTURE, "");
	const plain = /_to_/.test(name) ? unsized : unsized.replace(ELEMENT_TYPES, "");
	return (name.startsWith("_") ? plain : plain.replace(/^_+/, "")) || name;
}
const functionIdentity = (name) => withoutGeneratedParts(qualifiedName(name)).replace(/_v\d$|_pt[sd][zs]$|@.*/, "");
const baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
const fileIdentity = (path) => baseName(path).replace(/(?=[a-z]*\d)[a-z0-9]{12,}|\d{4,}/g, "*");
const isGeneratedFile = (path) => /^(?:\*|default_program$)/.test(fileIdentity(path));
const testIdentity = (test) => /^[^\s[:]+\.(?:py|sh|jl|exe)$/.test(test) ? baseName(test) : caseIdentity(test);
function caseIdentity(test) {
	if (test.startsWith("//")) return test;
	const plain = test.replace(/\[.*| - .*|<.*|\(.*/, "").trim();
	if (plain.includes(".py::")) return withoutElementTypes(baseName(plain));
	const [, suite, name] = /^(?:\w+\/(?=[A-Za-z]))?(\w+)(?:\/\w+)?\.(\w+)(?:\/.*)?$/.exec(plain) ?? [];
	return withoutElementTypes(suite ? `${suite}.${name}` : plain);
}
const withoutElementTypes = (test) => test.replace(/(?:_(?:b?float|u?int|complex)\d+|_bool)+$/, "");
function isShortFor(short, full) {
	return [full, full.replace(/\[.*/, "")].some((name) => name === short || name.endsWith(`::${short}`) || name.endsWith(`.${short}`));
}
// src/model/outline.ts
const NO_YEAR = 1972;
function outwardFrom(scope) {
	return scope ? [scope, ...outwardFrom(scope.parent)] : [];
}
function enclosing(scope, type) {
	return !scope || scope.type === type ? scope : enclosing(scope.parent, type);
}
function isWithin(scope, outer) {
	return scope !== void 0 && (scope === outer || isWithin(scope.parent, outer));
}
const entryOf = (scope) => !scope || scope.isEntry ? scope : entryOf(scope.parent);
// src/knowledge/collective-calls.ts
const OPERATIONS = [
	["monitored_barrier", /monitored_?barrier/i],
	["barrier", /barrier/i],
	["all_reduce", /all_?reduce/i],
	["all_gather", /all_?gather/i],
	["reduce_scatter", /reduce_?scatter/i],
	["all_to_all", /all_?to_?all/i],
	["broadcast", /broadcast/i],
	["reduce", /^_?reduce(?:_oop)?$/i],
	["gather", /^gather(?:_object)?$/i],
	["scatter", /^scatter(?:_object_list)?$/i],
	["send", /^i?send(?:_object_list)?$|::SendWork::|^p?ncclSend/i],
	["recv", /^i?recv(?:_object_list|_?anysource)?$|::RecvWork::|^p?ncclRecv/i]
];
const knownOperation = (name) => OPERATIONS.find(([, spelling]) => spelling.test(name))?.[0];
const operationCalled = (name) => knownOperation(name) ?? name.toLowerCase();
const needsEqualSizes = (operation) => [
	"all_reduce",
	"all_gather",
	"reduce_scatter",
	"broadcast",
	"reduce"
].includes(operation);
const needsAllMembers = (operation = "") => [
	"all_reduce",
	"all_gather",
	"reduce_scatter",
	"all_to_all",
	"barrier"
].includes(operation);
const isOneWay = (operation = "") => /^(?:send|recv|MPI_(?:[SBR]?[Ss]end|Recv|Probe))$/.test(operation);
const mayBeBetweenTwo = (operation = "") => /^(?:send|recv|coalesced)$|^MPI_(?:[SBR]?[Ss]end|[MR]\w*ecv|Sendrecv\w*|M?[Pp]robe|Wait\w*)$/.test(operation);
const IN_PYTORCH = /(?:^|[\\/])torch[\\/]/;
const PYTORCH_LIBRARY = /\blib(?:torch|c10)\w*\.so/;
const MPI4PY_FUNCTION = /^__pyx_\w*mpi4py|^__Pyx_/;
const MPI_FUNCTION = /^P?MPI_(?<name>[A-Z][a-z_]+)\b|^ompi_mpi_finalize\b/;
const MPI_FINALIZE = "MPI_Finalize";
const C10D_SOURCE = /(?:^|[\\/])torch[\\/]distributed[\\/]distributed_c10d\.py$/;
const NATIVE_WAIT = /^(?:c10d::(?:Work::wait|Reducer::finalize_backward|ProcessGroup\w*::\w*Work\w*::wait)|p?nccl[A-Z])/;
const NAMED_AS_COLLECTIVE = /all_?(?:reduce|gather|to_?all)|reduce_?scatter|broadcast|barrier/i;
const outsideLibraries = (frames) => frames.filter(({ file = "", module = "", function: name = "" }) => !IN_PYTORCH.test(file) && !PYTORCH_LIBRARY.test(module) && !MPI4PY_FUNCTION.test(name));
function callIn(frames) {
	const nameAt = (at) => frames[at]?.function ?? "";
	const from = (at, operation) => ({
		operation,
		frames: outsideLibraries(frames.slice(at + 1))
	});
	const mpi = frames.findLastIndex((_, at) => MPI_FUNCTION.test(nameAt(at)));
	if (mpi >= 0) return from(mpi, `MPI_${MPI_FUNCTION.exec(nameAt(mpi))?.groups?.name ?? "Finalize"}`);
	const c10d = frames.findLastIndex(({ file = "" }) => C10D_SOURCE.test(file));
	if (c10d >= 0) return from(c10d, operationCalled(nameAt(c10d)));
	const native = frames.findLastIndex((_, at) => NATIVE_WAIT.test(nameAt(at)));
	if (native >= 0) return from(native, knownOperation(nameAt(native)));
}
const looksLikeCollective = ({ function: name = "" }) => NAMED_AS_COLLECTIVE.test(name);
// src/knowledge/kinds.ts
const kind = (family, depth, explanation) => ({
	family,
	depth,
	explanation
});
const KIND_FACTS = {
	"gpu-hardware": kind("hardware", 0, "The GPU, its firmware or its links failed."),
	"gpu-memory-fault": kind("device", 1, "A GPU thread used an address that is outside its memory, or that does not suit the access."),
	"gpu-assert": kind("device", 1, "A check in GPU code failed and stopped the kernel."),
	"gpu-illegal-instruction": kind("device", 1, "The GPU could not run an instruction: one that this model lacks, one reached by a bad jump, or a call past the end of the stack."),
	"gpu-hang": kind("device", 1, "A kernel did not finish."),
	"gpu-sanitizer": kind("sanitizer", 1, "The sanitizer found a defect in GPU code. It can give wrong results even while the tests pass."),
	"gpu-launch-failure": kind("device", 2, "A kernel died while it ran, and the runtime did not say why. A bad address, a trap and a stack overflow can all look like this."),
	"gpu-out-of-memory": kind("failed-call", 3, "An allocation on the GPU failed."),
	"gpu-launch-config": kind("failed-call", 3, "A kernel never started, because it asked for a grid, a block or resources that this GPU cannot give."),
	"gpu-environment": kind("failed-call", 3, "GPU code cannot run as this machine, container or process is set up."),
	"host-out-of-memory": kind("failed-call", 5, "The machine or the container ran out of main memory, not GPU memory."),
	"gpu-library-error": kind("library", 6, "A call into a GPU library failed, and the input shows no fault behind it."),
	"collective-timeout": kind("collective", 7, "Some ranks waited for a collective operation that another rank never joined or finished."),
	"collective-error": kind("collective", 8, "Communication between ranks failed."),
	"teardown-crash": kind("host", 9, "The process crashed while it was exiting, after its work was done."),
	"driver-crash": kind("host", 10, "The process crashed inside the GPU driver or runtime. It need not be a bug in the driver: a bad argument, or host memory that was corrupted earlier, does this too."),
	"host-crash": kind("host", 10, "The process crashed in code that runs on the CPU."),
	"core-truncated": kind("dump", 11, "A GPU core dump was started, so a kernel probably faulted, but too little of it was written to say where."),
	"debugger-hang": kind("hang", 12, "The process stopped making progress while a GPU debugger had hold of it."),
	hang: kind("hang", 13, "The process stopped making progress."),
	"runner-lost": kind("runner", 14, "The machine that ran the job went away before the job had ended.")
};
const familyOf = ({ kind }) => KIND_FACTS[kind].family;
const isRecoverable = (error) => [
	"failed-call",
	"library",
	"collective"
].includes(familyOf(error));
const isOnHost = (error) => ["host", "hang"].includes(familyOf(error));
Object.defineProperty(exports, "KIND_FACTS", {
	enumerable: true,
	get: function() {
		return KIND_FACTS;
	}
});
Object.defineProperty(exports, "MPI_FINALIZE", {
	enumerable: true,
	get: function() {
		return MPI_FINALIZE;
	}
});
Object.defineProperty(exports, "NO_YEAR", {
	enumerable: true,
	get: function() {
		return NO_YEAR;
	}
});
Object.defineProperty(exports, "baseName", {
	enumerable: true,
	get: function() {
		return baseName;
	}
});
Object.defineProperty(exports, "callIn", {
	enumerable: true,
	get: function() {
		return callIn;
	}
});
Object.defineProperty(exports, "caseIdentity", {
	enumerable: true,
	get: function() {
		return caseIdentity;
	}
});
Object.defineProperty(exports, "enclosing", {
	enumerable: true,
	get: function() {
		return enclosing;
	}
});
Object.defineProperty(exports, "entryOf", {
	enumerable: true,
	get: function() {
		return entryOf;
	}
});
Object.defineProperty(exports, "familyOf", {
	enumerable: true,
	get: function() {
		return familyOf;
	}
});
Object.defineProperty(exports, "fileIdentity", {
	enumerable: true,
	get: function() {
		return fileIdentity;
	}
});
Object.defineProperty(exports, "functionIdentity", {
	enumerable: true,
	get: function() {
		return functionIdentity;
	}
});
Object.defineProperty(exports, "isGeneratedFile", {
	enumerable: true,
	get: function() {
		return isGeneratedFile;
	}
});
Object.defineProperty(exports, "isOnHost", {
	enumerable: true,
	get: function() {
		return isOnHost;
	}
});
Object.defineProperty(exports, "isOneWay", {
	enumerable: true,
	get: function() {
		return isOneWay;
	}
});
Object.defineProperty(exports, "isRecoverable", {
	enumerable: true,
	get: function() {
		return isRecoverable;
	}
});
Object.defineProperty(exports, "isShortFor", {
	enumerable: true,
	get: function() {
		return isShortFor;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "looksLikeCollective", {
	enumerable: true,
	get: function() {
		return looksLikeCollective;
	}
});
Object.defineProperty(exports, "mayBeBetweenTwo", {
	enumerable: true,
	get: function() {
		return mayBeBetweenTwo;
	}
});
Object.defineProperty(exports, "needsAllMembers", {
	enumerable: true,
	get: function() {
		return needsAllMembers;
	}
});
Object.defineProperty(exports, "needsEqualSizes", {
	enumerable: true,
	get: function() {
		return needsEqualSizes;
	}
});
Object.defineProperty(exports, "operationCalled", {
	enumerable: true,
	get: function() {
		return operationCalled;
	}
});
Object.defineProperty(exports, "outsideLibraries", {
	enumerable: true,
	get: function() {
		return outsideLibraries;
	}
});
Object.defineProperty(exports, "outwardFrom", {
	enumerable: true,
	get: function() {
		return outwardFrom;
	}
});
Object.defineProperty(exports, "parseName", {
	enumerable: true,
	get: function() {
		return parseName;
	}
});
Object.defineProperty(exports, "testIdentity", {
	enumerable: true,
	get: function() {
		return testIdentity;
	}
});
Object.defineProperty(exports, "withoutGeneratedParts", {
	enumerable: true,
	get: function() {
		return withoutGeneratedParts;
	}
});
