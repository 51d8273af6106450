"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_unpack = require("./shared-system-files-unpack.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_pipeline = require("./shared-triage-pipeline.js");
const require_known_errors = require("./shared-knowledge-errors-known-errors.js");
const require_known_error = require("./shared-model-known-error.js");
const require_errors = require("./shared-system-errors.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_debugger_frame = require("./shared-readers-logs-stacks-debugger-frame.js");
const require_signals = require("./shared-knowledge-signals.js");
const require_identity = require("./shared-readers-cores-host-identity.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_demangle = require("./shared-readers-demangle.js");
// src/readers/cores/amd/fault.ts
const RUNS_ON = "A wave runs on after a memory fault, so the bad access is near this line and may be before it.";
const MOST_NAMED = 8;
function describeGpus({ architectures, queueCount }) {
	return `${[...new Set(architectures)].slice(0, MOST_NAMED).join(", ") || "an unknown GPU"}, with ${require_unpack.plural(queueCount, "queue")}`;
}
function gpuFault(note, logged) {
	const { exception } = note;
	const error = exception?.error ?? (logged ? require_known_error.knownErrorOf(logged) : require_known_errors.known("gpu-fault"));
	const event = exception ? `${exception.error.title} (exception ${exception.code})` : "The ROCm runtime dumped core";
	return {
		...error,
		vendor: "amd",
		address: logged?.address,
		evidence: [`${event} on ${describeGpus(note)}`]
	};
}
function loggedFaultOf({ pid }, logged) {
	const dumps = /^gpu-(memory-fault|assert|illegal-instruction|launch-|hardware)/;
	const faults = logged.filter(({ vendor, kind }) => vendor === "amd" && dumps.test(kind));
	const own = faults.filter((fault) => pid !== void 0 && fault.pid === pid);
	const candidates = own.length > 0 ? own : faults.filter((fault) => pid === void 0 || fault.pid === void 0);
	const addresses = new Set(candidates.flatMap(({ address }) => address ?? []));
	const fault = candidates.find(({ address }) => address) ?? candidates[0];
	return fault && addresses.size > 1 ? {
		...fault,
		address: void 0
	} : fault;
}
// src/readers/cores/debuggers/rocgdb.ts
const SIGNALS = {
	SIGSEGV: "memory-access-fault",
	SIGBUS: "aperture-violation",
	SIGABRT: "device-assert",
	SIGTRAP: "warp-trap",
	SIGILL: "illegal-instruction",
	SIGFPE: "arithmetic-exception"
};
const STOPPED = /^Thread .{0,200}?AMDGPU Wave (\d+:\d+:[\d?]+):.{0,200} stopped because of (SIG\w+).*/gm;
const LANE = /AMDGPU Lane \S+ .{0,60}?\((\d+,\d+,\d+)\)\[(\d+,\d+,\d+)\]/;
const DISPATCH = /AMDGPU Dispatch (\S+) \(PKID \d+\) +\[[\d,]+\] +\[[\d,]+\] +(?:(?:B|[AR][as])[|ARas]* +)?(\S.*)$/gm;
function mergeAndAskRocgdb(gpu, host, executable, context) {
	return require_identify.withScratchFolder(async (folder) => {
		const { bavail, bsize } = (0, node_fs.statfsSync)(folder);
		if (((0, node_fs.statSync)(gpu.path).blocks + (0, node_fs.statSync)(host.path).blocks) * 512 > bavail * bsize / 2) {
			context.warn(`${gpu.name} was not merged with its host core: that would take over half of the free space in the temporary folder.`);
			return;
		}
		const path = (0, node_path.join)(folder, "merged.core");
		const result = await context.debuggers.run("roccoremerge", [
			path,
			(0, node_path.resolve)(host.path),
			(0, node_path.resolve)(gpu.path)
		], gpu);
		if (result?.exitCode === 0 && (0, node_fs.statSync)(path, { throwIfNoEntry: false })) return askRocgdb({
			...gpu,
			path
		}, executable, context);
		if (result) context.warn(`\`roccoremerge\` could not merge ${gpu.name}: ${require_signals.complaintOf(result)}`);
	});
}
async function askRocgdb(merged, executable, { debuggers, warn }) {
	const commands = [
		"-ex",
		"bt 32",
		"-ex",
		"info dispatches"
	];
	const files = [
		...executable ? ["-se", executable] : [],
		"-c",
		(0, node_path.resolve)(merged.path)
	];
	const result = await debuggers.run("rocgdb", [
		...require_signals.SAFE_GDB_FLAGS,
		...commands,
		...files
	], merged);
	const fault = result && parseWave(result.stdout);
	if (result && !fault) warn(`\`rocgdb\` showed no faulting wave in ${merged.name}: ${require_signals.complaintOf(result)}`);
	return fault;
}
function parseWave(stdout) {
	const stopped = [...stdout.matchAll(STOPPED)].at(-1);
	if (!stopped) return void 0;
	const [line, dispatch, signal = ""] = stopped;
	const error = require_known_errors.known(SIGNALS[signal] ?? "gpu-fault");
	const after = stdout.slice(stopped.index);
	const frames = parseBacktrace(after);
	const [, block, thread] = LANE.exec(after) ?? [];
	const dispatched = [...after.matchAll(DISPATCH)].find(([, id]) => id === dispatch)?.[2]?.trim();
	return {
		...error,
		frames,
		vendor: "amd",
		kernel: dispatched ?? frames.at(-1)?.function,
		location: require_pipeline.innermostLine(frames),
		block: require_debugger_frame.coordinatesOf(block),
		thread: require_debugger_frame.coordinatesOf(thread),
		evidence: [line, ...frames[0] ? [`The wave stands${require_pipeline.placeOf(frames[0]) || " in code with no name"}`] : []],
		notes: error.kind === "gpu-memory-fault" ? [RUNS_ON] : []
	};
}
function parseBacktrace(text) {
	const lines = text.split("\n");
	const frames = new Map();
	for (const at of lines.keys()) {
		const found = require_debugger_frame.readDebuggerFrame((ahead) => lines[at + ahead]);
		if (found) frames.set(found.index, {
			...found.frame,
			function: require_identity.plainName(found.frame.function)
		});
	}
	return [...frames.values()];
}
// src/readers/cores/amd/layouts.ts
const STOP_REASONS = {
	"a memory violation": "memory-access-fault",
	"an address error": "aperture-violation",
	"an illegal instruction": "illegal-instruction",
	"an assert or abort": "device-assert",
	"an arithmetic exception": "arithmetic-exception",
	"a trap": "warp-trap"
};
const bits = (word, high, low) => (word >>> low) % 2 ** (high - low + 1);
const isSet = (word, bit) => bits(word, bit, bit) === 1;
const ASSERT_TRAP = 2;
const wasHalted = ({ hardware }) => isSet(hardware(5), 18);
const hardwarePc = ({ hardware }) => hardware(1) + hardware(2) * 2 ** 32;
const parkedPc = ({ ttmp }, low) => ttmp(low) + bits(ttmp(11), 22, 7) * 2 ** 32;
const missedLaunch = (ttmp) => isSet(ttmp(6), 31);
const dispatchIn = (ttmp, slot) => ({
	slot,
	workGroup: [
		ttmp(8),
		ttmp(9),
		ttmp(10)
	],
	waveInGroup: bits(ttmp(11), 5, 0)
});
const GFX90A = {
	wordsOfState: 1,
	bytesAboveRegisters: (state, wave) => 64 + (isSet(wave, 17) ? bits(state, 16, 9) * 512 : 0),
	bytesBelowRegisters: (state) => bits(state, 8, 6) * 64 + (bits(state, 5, 0) + 1) * 2048,
	areTemporariesSet: (registers, recordsDispatch) => recordsDispatch || wasHalted(registers),
	faultBits: {
		pageFault: 28,
		addressError: 8,
		illegalInstruction: 11
	},
	arithmeticFaults: ({ hardware }) => hardware(6) & bits(hardware(9), 18, 12),
	stoppedPc: (registers) => parkedPc(registers, 7),
	dispatch: ({ ttmp }) => missedLaunch(ttmp) ? void 0 : dispatchIn(ttmp, bits(ttmp(6), 24, 0)),
	trapOpcode: 49042
};
const GFX942 = {
	...GFX90A,
	areTemporariesSet: (registers) => isSet(registers.ttmp(11), 31) || wasHalted(registers),
	stoppedPc: hardwarePc,
	dispatch({ ttmp }) {
		return isSet(ttmp(11), 31) && missedLaunch(ttmp) ? void 0 : dispatchIn(ttmp, bits(ttmp(11), 30, 6));
	}
};
const GFX103X = {
	...GFX90A,
	wordsOfState: 2,
	bytesAboveRegisters: (state, wave) => isSet(wave, 12) ? bits(state, 17, 10) * 512 : 0,
	bytesBelowRegisters: (state) => 512 + (bits(state, 5, 0) + 1 + bits(state, 29, 26)) * 1024,
	arithmeticFaults: ({ hardware }) => hardware(6) & bits(hardware(8), 18, 12),
	stoppedPc: hardwarePc
};
const GFX120X = {
	...GFX103X,
	areTemporariesSet: ({ ttmp }) => isSet(ttmp(8), 31),
	faultBits: {
		pageFault: 12,
		addressError: 4,
		illegalInstruction: 6
	},
	arithmeticFaults: ({ hardware }) => hardware(11) & bits(hardware(12), 6, 0),
	stoppedPc: (registers) => parkedPc(registers, 10),
	dispatch({ ttmp }) {
		const yz = isSet(ttmp(8), 30) ? ttmp(7) : 0;
		return {
			slot: bits(ttmp(8), 24, 0),
			workGroup: [
				ttmp(9),
				bits(yz, 15, 0),
				bits(yz, 31, 16)
			],
			waveInGroup: bits(ttmp(8), 29, 25)
		};
	},
	trapOpcode: 49040
};
const LAYOUTS = [
	[/^gfx90a$/, GFX90A],
	[/^gfx94[0-2]$/, GFX942],
	[/^gfx103\d$/, GFX103X],
	[/^gfx120[01]$/, GFX120X]
];
function layoutOf(architecture) {
	return LAYOUTS.find(([names]) => names.test(architecture))?.[1];
}
function stopOf(saved, layout, recordsDispatch) {
	const registers = {
		hardware: (index) => saved.readUInt32LE(4 * index),
		ttmp: (index) => saved.readUInt32LE(64 + 4 * index)
	};
	if (!isSet(registers.ttmp(6), 30) || !layout.areTemporariesSet(registers, recordsDispatch)) return void 0;
	const reason = reasonOf(registers, layout);
	const dispatch = recordsDispatch ? layout.dispatch(registers) : void 0;
	return reason && {
		reason,
		pc: layout.stoppedPc(registers),
		dispatch
	};
}
function reasonOf(registers, { faultBits, arithmeticFaults }) {
	const faults = registers.hardware(6);
	const trap = bits(registers.ttmp(6), 28, 25);
	if (isSet(faults, faultBits.pageFault)) return "a memory violation";
	if (isSet(faults, faultBits.addressError)) return "an address error";
	if (isSet(faults, faultBits.illegalInstruction)) return "an illegal instruction";
	if (trap === ASSERT_TRAP) return "an assert or abort";
	if (arithmeticFaults(registers) !== 0) return "an arithmetic exception";
	return trap === 0 ? void 0 : "a trap";
}
// src/readers/cores/amd/code-object.ts
const DYNAMIC = {
	end: 0,
	hash: 4,
	strings: 5,
	symbols: 6,
	stringsSize: 10,
	gnuHash: 0x6ffffef5
};
const MOST_DYNAMIC_BYTES = 4096;
const MOST_TABLE_BYTES = 64 << 20;
const MOST_SEGMENTS = 64;
const SYMBOL_SIZE = 24;
const STT_FUNC = 2;
const DESCRIPTOR_SUFFIX = ".kd";
function segmentsOfCodeObject(bytes) {
	const header = require_identify.readHeader(bytes);
	if (header.machine !== require_identify.MACHINE.amdgpu || header.segmentCount > MOST_SEGMENTS) throw new require_identify.Damaged("it is no code object");
	return require_identify.readSegments(bytes, header);
}
var CodeObject = class {
	file;
	segments;
	read;
	symbols;
	names;
	constructor(image, file) {
		this.file = file;
		this.segments = segmentsOfCodeObject(file ?? image);
		this.read = require_identity.joined([image.read, ...file ? [require_identity.memoryOf(file, this.segments)] : []]);
		[this.symbols, this.names] = require_errors.attempt(() => this.readExports()) ?? [Buffer.alloc(0), Buffer.alloc(0)];
	}
	placeOf(address) {
		const exported = this.findSymbol((start, size, type) => type === STT_FUNC && start <= address && address < start + size);
		const isKernel = exported && this.names.includes(`\0${exported}${DESCRIPTOR_SUFFIX}\0`);
		const object = require_errors.attempt(() => this.file && new require_identify.ObjectFile(this.file));
		const symbol = exported ?? require_errors.attempt(() => object && symbolAt(address, object));
		if (!symbol) return { frames: [] };
		return {
			frames: (object ? new require_pipeline.SourceMap(object).framesAt(address, symbol) : [{ function: symbol }]).map((frame) => ({
				...frame,
				function: frame.function && require_demangle.demangle(frame.function)
			})),
			kernel: isKernel ? require_demangle.demangle(symbol) : void 0
		};
	}
	kernelDescribedAt(address) {
		const symbol = this.findSymbol((start, size) => start === address && size > 0);
		return symbol?.endsWith(DESCRIPTOR_SUFFIX) ? require_demangle.demangle(symbol.slice(0, -3)) : void 0;
	}
	findSymbol(fits) {
		const { symbols } = this;
		for (let at = 0; at + SYMBOL_SIZE <= symbols.length; at += SYMBOL_SIZE) {
			if (!fits(require_identify.u64(symbols, at + 8), require_identify.u64(symbols, at + 16), symbols.readUInt8(at + 4) & 15)) continue;
			const nameAt = symbols.readUInt32LE(at);
			return this.names.includes(0, nameAt) ? require_identify.cString(this.names, nameAt) : void 0;
		}
	}
	readExports() {
		const dynamic = this.segments.find(({ type }) => type === require_identify.SEGMENT.dynamic);
		const entries = this.read(dynamic.address, Math.min(dynamic.fileSize, MOST_DYNAMIC_BYTES));
		const values = new Map();
		for (let at = 0; require_identify.u64(entries, at) !== DYNAMIC.end; at += 16) values.set(require_identify.u64(entries, at), require_identify.u64(entries, at + 8));
		const value = (tag) => values.get(tag) ?? 0;
		const table = (address, size) => this.read(address, size > MOST_TABLE_BYTES ? 0 : size);
		const start = value(DYNAMIC.symbols);
		const later = [
			DYNAMIC.hash,
			DYNAMIC.gnuHash,
			DYNAMIC.strings
		].map(value).filter((address) => address > start);
		return [table(start, Math.min(...later) - start), table(value(DYNAMIC.strings), value(DYNAMIC.stringsSize))];
	}
};
function symbolAt(address, object) {
	const [symbol] = require_identify.covering(object.functions(), address);
	return symbol && object.nameOf(symbol);
}
// src/readers/cores/amd/loader.ts
const LOADER_SIZE = 16;
const LINK_SIZE = 32;
const MOST_LINKS = 65536;
const LONGEST_URI = 16384;
const URI = /^(file|memory):\/\/([^#?]*)(?:[#?]offset=(\w+)&size=(\w+))?$/;
const LARGEST_OBJECT = 512 << 20;
const IMAGE_ALIGNMENT = 256;
const SEARCHED_BYTES = 64 << 20;
const COMPARED_BYTES = 65536;
var Loader = class {
	process;
	binaries;
	version;
	links = [];
	constructor(address, process, binaries) {
		this.process = process;
		this.binaries = binaries;
		const loader = process.memory(address, LOADER_SIZE);
		if (loader.length < LOADER_SIZE) return;
		this.version = loader.readInt32LE(0);
		for (let at = require_identify.u64(loader, 8); at !== 0 && this.links.length < MOST_LINKS;) {
			const link = process.memory(at, LINK_SIZE);
			if (link.length < LINK_SIZE) break;
			this.links.push({
				base: require_identify.u64(link, 0),
				uriAt: require_identify.u64(link, 8)
			});
			at = require_identify.u64(link, 24);
		}
		this.links.sort((a, b) => a.base - b.base);
	}
	objectAt(address) {
		const holding = (link) => {
			const object = link && require_errors.attempt(() => this.open(link, address - link.base));
			return object && loadAt(object.code.segments, address - object.base) && object;
		};
		return holding(this.links.findLast(({ base }) => base <= address)) ?? holding(this.imageBelow(address));
	}
	imageBelow(address) {
		for (let start = address - address % require_identity.PAGE, left = SEARCHED_BYTES; left > 0; start -= require_identity.PAGE, left -= require_identity.PAGE) {
			const page = this.process.memory(start, require_identity.PAGE);
			if (page.length === 0) break;
			for (let at = require_identity.PAGE - IMAGE_ALIGNMENT; at >= 0; at -= IMAGE_ALIGNMENT) if (start + at <= address && require_identify.ELF_MAGIC.equals(page.subarray(at, at + require_identify.ELF_MAGIC.length))) return {
				base: start + at,
				uriAt: 0
			};
		}
	}
	open({ base, uriAt }, address) {
		const { memory, buildIdOf } = this.process;
		const image = require_identity.bytesAt(memory, base, LARGEST_OBJECT);
		const [, scheme, name = "", offset = 0, size] = URI.exec(require_identify.cString(memory(uriAt, LONGEST_URI))) ?? [];
		const fits = (file, isVouchedFor) => file.size <= LARGEST_OBJECT && (require_errors.attempt(() => wasLoaded(file, image, address) ?? isVouchedFor) ?? false);
		if (scheme !== "file") {
			const file = require_identity.bytesAt(memory, Number(offset), Number(size ?? 0));
			return {
				base,
				code: new CodeObject(image, fits(file, endsWithSections(file)) ? file : void 0)
			};
		}
		const path = require_errors.attempt(() => decodeURIComponent(name)) ?? name;
		const buildId = buildIdOf(path);
		const file = this.binaries.candidates(path).filter((candidate) => !buildId || this.binaries.at(candidate)?.buildId === buildId).map((candidate) => require_identify.slice(bytesOfPath(candidate), Number(offset), Number(size ?? 536870913))).find((candidate) => fits(candidate, buildId !== void 0));
		return {
			base,
			code: new CodeObject(image, file),
			lostFile: file ? void 0 : path
		};
	}
};
function bytesOfPath(path) {
	return {
		size: (0, node_fs.statSync)(path).size,
		read: (offset, length) => require_identify.withFile(path, (bytes) => bytes.read(offset, length))
	};
}
function loadAt(segments, address) {
	return segments.find((load) => load.type === require_identify.SEGMENT.load && load.address <= address && address < load.address + load.fileSize);
}
function wasLoaded(file, image, address) {
	const segments = segmentsOfCodeObject(file);
	const stretches = [{
		inFile: 0,
		inImage: 0,
		length: 64 + segments.length * 56
	}];
	const load = loadAt(segments, address);
	if (load?.executable) {
		const skipped = Math.max(0, address - load.address - COMPARED_BYTES / 2);
		const length = Math.min(COMPARED_BYTES, load.fileSize - skipped);
		stretches.push({
			inFile: load.offset + skipped,
			inImage: load.address + skipped,
			length
		});
	}
	let isWhole = true;
	for (const { inFile, inImage, length } of stretches) {
		const loaded = image.read(inImage, length);
		if (!loaded.equals(file.read(inFile, loaded.length))) return false;
		isWhole &&= loaded.length === length;
	}
	return isWhole || void 0;
}
function endsWithSections(file) {
	const header = require_errors.attempt(() => require_identify.readHeader(file));
	return header !== void 0 && header.sectionsAt + header.sectionCount * 64 === file.size;
}
// src/readers/cores/amd/packets.ts
const PACKET_SIZE = 64;
const DESCRIPTOR_AT = 32;
const BARRIERS = [3, 5];
const MOST_IN_FLIGHT = 4096;
function descriptorOf({ queue, dispatch }, memory) {
	const slots = queue.ringSize / PACKET_SIZE;
	const [first, end] = [queue.readIndexAt, queue.writeIndexAt].map((at) => {
		const index = memory(at, 8);
		return index.length === 8 ? require_identify.u64(index, 0) : NaN;
	});
	const inFlight = end - first;
	if (!Number.isInteger(slots) || !(inFlight > 0)) return void 0;
	let candidates = [];
	if (dispatch) {
		if (dispatch.slot < slots && (dispatch.slot + slots - first % slots) % slots < inFlight) candidates = [dispatch.slot];
	} else if (inFlight <= Math.min(slots, MOST_IN_FLIGHT)) candidates = Array.from({ length: inFlight }, (_, index) => (first + index) % slots);
	const descriptors = candidates.map((slot) => memory(queue.ring + slot * PACKET_SIZE, PACKET_SIZE)).filter((packet) => !BARRIERS.includes(packet[0] ?? 0)).map((packet) => packet.length === PACKET_SIZE ? require_identify.u64(packet, DESCRIPTOR_AT) : void 0);
	return new Set(descriptors).size === 1 ? descriptors[0] : void 0;
}
// src/readers/cores/amd/save-areas.ts
const HEADER_SIZE = 16;
const STACK_PREAMBLE_SIZE = 8;
const EVENT = 1 << 30;
const STATE = 1 << 31;
const MOST_AREAS = 32768;
const MOST_STACK_BYTES = 1 << 20;
function readSavedWaves(queues, memory) {
	const waves = {
		count: 0,
		stopped: [],
		partial: false,
		unknownTargets: new Set()
	};
	let room = MOST_STACK_BYTES;
	function whole(address, length) {
		const bytes = memory(address, length);
		waves.partial ||= bytes.length < length;
		return bytes.length < length ? void 0 : bytes;
	}
	function readArea(start, queue, layout) {
		const header = whole(start, HEADER_SIZE);
		if (!header) return;
		const [stackAt, stackSize] = [header.readUInt32LE(0), header.readUInt32LE(4)];
		const [recordsEnd, recordsSize] = [header.readUInt32LE(8), header.readUInt32LE(12)];
		if (stackAt + stackSize !== recordsEnd - recordsSize || recordsEnd > queue.saveAreaSize || stackSize % 4 !== 0) throw new require_identify.Damaged("a save area's header does not add up");
		room -= stackSize;
		if (room < 0) throw new require_identify.Damaged(`its lists of waves claim over ${MOST_STACK_BYTES / 4} entries`);
		const stack = stackSize > 0 && whole(start + stackAt, stackSize);
		if (!stack) return;
		for (const depth of depthsOfRegisters(stack, recordsSize, layout)) {
			waves.count++;
			const registers = whole(start + recordsEnd - depth, 128);
			const stop = registers && stopOf(registers, layout, queue.gpu.recordsDispatch);
			if (stop && stop.pc % 4 !== 0) throw new require_identify.Damaged("a wave's PC is not that of an instruction");
			if (stop) waves.stopped.push({
				...stop,
				queue,
				layout
			});
		}
	}
	if (queues.reduce((sum, { gpu }) => sum + gpu.dies, 0) > MOST_AREAS) throw new require_identify.Damaged(`it claims over ${MOST_AREAS} save areas`);
	for (const queue of queues) {
		const { architecture, dies } = queue.gpu;
		const layout = layoutOf(architecture);
		if (!layout) waves.unknownTargets.add(architecture);
		else for (let die = 0; die < dies; die++) readArea(queue.saveArea + die * queue.saveAreaSize, queue, layout);
	}
	return waves;
}
function depthsOfRegisters(stack, recordsSize, layout) {
	const depths = [];
	let [depth, state] = [0, 0];
	for (let at = STACK_PREAMBLE_SIZE; at < stack.length; at += 4) {
		const word = stack.readUInt32LE(at);
		if (word & EVENT) continue;
		if (word & STATE) {
			state = word;
			at += 4 * (layout.wordsOfState - 1);
		} else {
			depth += layout.bytesAboveRegisters(state, word) + 128;
			depths.push(depth);
			depth += layout.bytesBelowRegisters(state);
		}
	}
	if (depth !== recordsSize) throw new require_identify.Damaged("the waves' records do not fill their save area");
	return depths;
}
// src/readers/cores/amd/faulting-wave.ts
const TRAP_SIZE = 4;
const LACKS_WAVES = "The cores lack some or all of the saved waves.";
function readFaultingWave(note, process, { binaries, warn }) {
	try {
		const loader = new Loader(note.loaderAt, process, binaries);
		if ((loader.version ?? 10) !== 10) throw new require_identify.Damaged(`the runtime's debug protocol has the unknown version ${loader.version}`);
		const waves = readSavedWaves(note.kernelQueues, process.memory);
		const wave = mostTelling(waves.stopped);
		if (!wave) return { gap: whyNone(waves) };
		const object = loader.objectAt(wave.pc) ?? loader.objectAt(wave.pc - TRAP_SIZE);
		const { kernel: running, frames = [] } = object?.code.placeOf(instructionOf(wave, object)) ?? {};
		const launched = launchedKernel(wave, process, loader);
		if (launched && running && launched !== running) return {
			fault: faultOf(wave, waves, []),
			gap: "No kernel is named, because the wave's PC lies in another kernel than its packet launched."
		};
		if (object?.lostFile) warn(`${object.lostFile} is missing or another build, so a GPU fault has no source line. Name the right file in \`executables\` or \`--executable\`.`);
		const fault = {
			...faultOf(wave, waves, frames),
			kernel: running ?? launched
		};
		if (!fault.kernel) return {
			fault,
			gap: whyNoKernel(wave, object)
		};
		return {
			fault,
			gap: waves.partial ? LACKS_WAVES : void 0,
			isEnough: Boolean(running || fault.location)
		};
	} catch (error) {
		return { gap: `The waves were not read: ${require_errors.describeFailure(error)}.` };
	}
}
function launchedKernel(wave, { memory }, loader) {
	const descriptor = descriptorOf(wave, memory);
	if (!descriptor) return void 0;
	const object = loader.objectAt(descriptor);
	return object?.code.kernelDescribedAt(descriptor - object.base);
}
function mostTelling(stopped) {
	const reason = Object.keys(STOP_REASONS).find((reason) => stopped.some((wave) => wave.reason === reason));
	const alike = stopped.filter((wave) => wave.reason === reason);
	return require_empty_report.largestGroupsFirst(alike, ({ pc }) => pc)[0]?.[0];
}
function instructionOf({ pc, layout, reason }, { base, code }) {
	const before = pc - base - TRAP_SIZE;
	const opcode = code.read(before + 2, 2);
	return require_known_errors.known(STOP_REASONS[reason]).kind === "gpu-assert" && opcode.length === 2 && opcode.readUInt16LE() === layout.trapOpcode ? before : pc - base;
}
function faultOf({ reason, pc, dispatch, queue }, waves, frames) {
	const error = require_known_errors.known(STOP_REASONS[reason]);
	const location = require_pipeline.innermostLine(frames);
	const isNear = error.kind === "gpu-memory-fault";
	const [{ file, line, ...frame } = {}] = frames;
	const place = `${require_pipeline.placeOf(frame)}${line ? ` ${isNear ? "near" : "at"} ${file}:${line}` : ""}`;
	const which = dispatch ? `Wave ${dispatch.waveInGroup} of work-group (${dispatch.workGroup.join()})` : "A wave";
	return {
		...error,
		vendor: "amd",
		pc: require_identify.hex(pc),
		frames,
		location,
		block: dispatch?.workGroup,
		evidence: [`${which} stopped for ${reason} at PC ${require_identify.hex(pc)}${place}`, `${waves.stopped.length} of ${require_unpack.plural(waves.count, "wave")} had stopped, on ${queue.gpu.architecture}`],
		notes: isNear && location ? [RUNS_ON] : []
	};
}
function whyNone({ count, partial, unknownTargets }) {
	const [target] = unknownTargets;
	if (target) return `The waves were not read: their layout on ${target} is not known.`;
	if (partial) return LACKS_WAVES;
	return count === 0 ? "The cores hold no waves." : "No wave had stopped for a fault.";
}
function whyNoKernel({ queue }, object) {
	if (!object) return "No kernel is named, because the cores hold no code at the wave's PC.";
	return queue.gpu.recordsDispatch ? "No kernel is named, because neither the wave's PC nor its packet leads to one." : "No kernel is named: in a called function, a wave of this GPU shows its kernel only under `HSA_ENABLE_DEBUG=1`.";
}
// src/readers/cores/amd/waves.ts
const MOST_MERGES = 3;
var Waves = class {
	context;
	merges = 0;
	constructor(context) {
		this.context = context;
	}
	async addToGpuCore(reading, gpu, host) {
		const { debuggers } = this.context;
		const openWith = require_pipeline.openCommand(gpu, {
			host: host?.core,
			executable: host?.executable
		});
		const own = reading.amdGpu ? this.read(gpu, reading.amdGpu, host?.core) : {};
		const skipped = this.merges >= MOST_MERGES;
		let theirs;
		if (host && !own.isEnough && !skipped && debuggers.has("roccoremerge") && debuggers.has("rocgdb")) {
			this.merges++;
			theirs = await mergeAndAskRocgdb(gpu, host.core, host.executable, this.context);
		}
		const fault = combine(theirs ?? own.fault, reading.fault, reading.amdGpu);
		const step = host ? stepFor(openWith) : `${own.fault?.kernel ? "The line needs" : "The kernel and line need"} the same process's host core too (\`ulimit -c unlimited\`). Analyse the two together, or run \`${openWith}\` and \`bt\`.`;
		const steps = theirs || host && fault?.kernel ? [] : [step];
		const gap = host || own.fault ? own.gap : void 0;
		return {
			...reading,
			openWith,
			fault: fault && {
				...fault,
				pid: host?.core.pid,
				advice: skipped ? [] : withGap(gap, steps)
			},
			notes: [
				...reading.notes,
				...gap ? [gap] : [],
				...steps
			]
		};
	}
	async addToMergedCore(reading, core, note) {
		const openWith = require_pipeline.openCommand(core, {
			executable: reading.executable,
			merged: true
		});
		const own = this.read(core, note);
		const theirs = own.isEnough ? void 0 : await askRocgdb(core, reading.executable, this.context);
		const wave = theirs ?? own.fault;
		const { pid, rank, test, command, signal } = reading.fault ?? {};
		const onGpu = combine(wave, gpuFault(note, loggedFaultOf(core, this.context.logged)), note);
		const advice = withGap(own.gap, theirs || onGpu.kernel ? [] : [stepFor(openWith)]);
		return {
			...reading,
			openWith,
			fault: wave || signal === "SIGABRT" ? {
				...onGpu,
				pid,
				rank,
				test,
				command,
				advice
			} : reading.fault,
			notes: [
				...reading.notes,
				`It also holds a GPU core from ${describeGpus(note)}.`,
				...own.gap ? [own.gap] : []
			]
		};
	}
	read(core, note, host) {
		const readFrom = (...cores) => readFaultingWave(note, processOf(cores), this.context);
		return require_identify.withFile(core.path, (own) => host ? require_identify.withFile(host.path, (other) => readFrom(own, other)) : readFrom(own));
	}
};
function processOf(cores) {
	const memories = cores.flatMap((bytes) => require_errors.attempt(() => [require_identity.memoryOf(bytes, require_identify.segmentsOf(bytes))]) ?? []);
	const buildIdOf = (path) => {
		const dumped = new require_identity.DumpedProcess(cores.at(-1));
		const module = dumped.map.moduleOf(path);
		return module && dumped.buildIdOf(module);
	};
	return {
		memory: require_identity.joined(memories),
		buildIdOf: (path) => require_errors.attempt(() => buildIdOf(path))
	};
}
function stepFor(openWith) {
	return `For the kernel and line, run \`${openWith}\` where ROCm is installed, then \`bt\`.`;
}
const withGap = (gap, steps) => steps.map((step) => gap ? `${gap} ${step}` : step);
function combine(wave, general, note) {
	if (!wave || !general) return wave ?? general;
	const [first, second] = note?.exception?.error.kind === "gpu-hardware" ? [general, wave] : [wave, general];
	return {
		...wave,
		...first,
		address: general.address,
		notes: [...general.notes ?? [], ...wave.notes ?? []],
		evidence: [...first.evidence, ...second.evidence]
	};
}
// src/readers/cores/amd/read.ts
function readAmdCore(bytes, core, context) {
	const header = require_identify.readHeader(bytes);
	const segments = require_identify.segmentsOf(bytes);
	const announced = require_identify.announcedSize(bytes, segments);
	const lost = header.segmentCount - segments.filter(({ type }) => type !== require_identify.SEGMENT.unused).length;
	const endsEarly = announced > bytes.size;
	const cut = endsEarly || lost > 0 ? require_pipeline.explainCut(core, bytes.size, endsEarly ? announced : void 0, context) : void 0;
	const reading = {
		status: cut ? "truncated" : "complete",
		notes: [...cut?.notes ?? []],
		cut
	};
	if (lost > 0) reading.notes.push(`It lacks ${lost} of ${require_unpack.plural(header.segmentCount, "segment")}.`);
	const raw = [...require_identify.readNotes(bytes, segments)].find(require_pipeline.isGpuNote);
	if (!raw && !cut) throw new require_identify.Damaged("it has no note that describes the GPUs");
	if (!raw) return reading;
	const note = require_pipeline.parseGpuNote(raw.data);
	reading.amdGpu = note;
	const mappings = segments.filter(({ type }) => type === require_identify.SEGMENT.load);
	reading.notes.push(`From ${describeGpus(note)} and ${require_unpack.plural(mappings.length, "mapping")}.`);
	const logged = loggedFaultOf(core, context.logged);
	if (cut && !note.exception && !logged) return reading;
	const placement = logged?.address && placeAddress(Number(logged.address), mappings, lost === 0);
	if (placement) reading.notes.push(placement);
	return {
		...reading,
		fault: {
			...gpuFault(note, logged),
			notes: placement ? [placement] : []
		}
	};
}
const NEAR_BYTES = 2 << 20;
function placeAddress(address, mappings, allKnown) {
	if (!Number.isFinite(address)) return void 0;
	const sentence = (where, cause) => `The faulting address \`${require_identify.hex(address)}\` lies ${where}, which suggests ${cause}.`;
	const name = (mapping) => `the ${require_unpack.formatBytes(mapping.memorySize)} GPU mapping at \`${require_identify.hex(mapping.address)}\``;
	const sorted = mappings.toSorted((a, b) => a.address - b.address);
	const below = sorted.findLast((mapping) => mapping.address <= address);
	const above = sorted.find((mapping) => mapping.address > address);
	const past = below ? address - below.address - below.memorySize : 1e400;
	const before = above ? above.address - address : 1e400;
	if (below && past < 0) return sentence(`inside ${name(below)}`, "memory that is read-only or not mapped for this GPU");
	if (!allKnown) return void 0;
	if (below && past < NEAR_BYTES && past <= before) return sentence(`${past ? require_unpack.formatBytes(past) : "just"} past ${name(below)}`, "an overrun");
	if (above && before <= NEAR_BYTES) return sentence(`${require_unpack.formatBytes(before)} before ${name(above)}`, "a negative index");
	return sentence("near no GPU mapping", "a null, freed or host pointer");
}
exports.Waves = Waves;
exports.readAmdCore = readAmdCore;
