"use strict";
const require_frames = require("./shared-knowledge-frames.js");
const require_demangle = require("./shared-readers-demangle.js");
const require_own_output = require("./shared-knowledge-own-output.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_debugger_frame = require("./shared-readers-logs-stacks-debugger-frame.js");
// src/knowledge/harmless.ts
const QUOTATIONS = [
	/^(?:\+{1,8} (?!Timeout)|\$ |##\[command\]|\+\t)/,
	/^\s*(?:>\s+)?(?:raise |return |case \w+:|(?:el)?if[ (]|except[ :]|with \w|def |throw |printf?\(|echo |grep |self\.assert|@?pytest\.|#define |# (?! SIG|Received cancellation)[A-Za-z]|\/\/ |\/\* )/,
	/:\d+:\d+: (?:warning|note|error): (?!.*Cannot allocate memory)|\(\d+\): (?:warning|error)(?: #[\w-]+|: (?:identifier|no instance|namespace|argument of))|^\s*\d+ \| |undefined reference to/,
	/^(?:E +)?(?:AssertionError: )?assert .{0,200}['"] (?:not )?in |^E +(?:Expected r|R)egex: |DID NOT RAISE|AssertionError: ".{1,200}" does not match "|^\s*Expected(?: message)?: (?!.*\b(?:but|got|[Aa]ctual)\b)/,
	/^\s*(?:[✓✔] |ok \d+ |\[ ?PASS(?:ED)? ?\] |PASS: )|\.\.\. ?(?:ok|OK)$/,
	/^(?:SKIPPED|XFAIL|XPASS)\b|\.\.\. skipped ['"]/,
	/HEAD is now at |^\s*(?:[*-] )?(?:Fix|Fixe[sd]|Avoid|Revert):? |^[0-9a-f]{7,40} [A-Z[]|^\s*[A-Z_]*(?:TITLE|MESSAGES?|BODY|SUBJECT)[:=]/,
	/\.\/conftest$|\bld(?:\.\w+)?: error: /,
	/Could not (?:load dynamic library|dlopen)|Unable to register cu\w+ factory|is not a failure|NCCL INFO|No CUDA runtime is found/
];
const WARNING_LEVEL = /(?<!NCCL |=)\b(?:WARN(?:ING)?|INFO|DEBUG)\b|\[(?:info|warn|debug)\]|[Ww]arning[:\]]|(?:^|[[ :])[WI]\d{3,4} \d\d:|: [WI] \w|\[W[ :\]]|\[W\d|^:[1-4]:\w+\.cpp.*(?:Returned|Cannot find)/;
const ERROR_LEVEL = /\b(?:ERROR|FATAL|CRITICAL)\b|\wError: |what\(\)/;
const HANDLED = /Ignoring this choice|\b[Rr]etrying\b|\bwill retry\b|[Ff]all(?:ing|s)? ?back (?:to|on)|\b[Ss]kipping\b|trying (?:again|batch size)|(?:[Rr]educing|[Hh]alving|[Dd]ecreasing) (?:the )?batch.size (?:to|from|and)|attempting to recover|\bas expected\b|\b[Ee]xpected (?:error|exception|failure)\b|during autotuning|To silence this warning|\(ignored\)|\[(?:caught|handled|ignored)\]|[Cc]ontinuing\b/;
const WORKED_AROUND = /failed call to (?:cu|hip)Init|failed to alloc(?:ate)? [\d.]+ ?[KMG]?i?B?(?:ytes)? ?\(\d+ ?(?:bytes|B)\)|Jax plugin configuration error|Failed to (?:import from|load library)/i;
const HINT = /Search for `|\b(?:[Hh]int|Tip|NOTE|Note): |\b[Ii]f you (?:see|get|encounter|run|experience|hit|are)|\b[Ii]n case of\b|\b[Tt]o (?:avoid|prevent) |\b(?:may|might|can|could|would) (?:cause|lead to|result in|be due|indicate)\b|potential root causes/;
const SOURCE_IS_BELOW = /^\s*File ".*", line \d+, in |\.py:\d+: (?:in \S+$|\w*Warning: )/;
const SOURCE_IS_ABOVE = /^\s+(?:[~^]+$|Which is: )/;
const EXCEPTION_LINE = /^(?:E +|FAILED .{1,500} - )?[\w.]+(?:Error|Exception|OutOfResources): |^ +what\(\):/;
const IGNORED_EXCEPTION = /^Exception ignored (?:in|on|while)\b/;
const GIVEN_UP = /Ignoring this choice|during autotuning|\b[Rr]etrying\b|trying (?:again|batch size)|[Ff]alling back to/;
const EXPECTED_PART = /^\s*Expected(?: message)?: .*?\b(?=but|got|[Aa]ctual)/;
const EXCEPTION_TEXT = /Tried to allocate/;
// src/knowledge/failures.ts
const PYTHON_EXCEPTION = /^(?:E +)?(?:\w+\.)*(?<name>\w*(?:Error|Exception|Exit|Interrupt|NotFound|Expired))(?:: (?<message>.*)|:?$)/;
const RELAYING_EXCEPTION = /^(?:ChildFailed|CalledProcess|ProcessRaised|ProcessExited|Signal|EngineDead|RayActor|ActorDied|WorkerCrashed|Cancelled|KeyboardInterrupt|SystemExit|BrokenPipe|EOF)/;
const RELAYING_MESSAGE = /Engine core initialization failed|See root cause above|exit(?:ed with)? (?:code|status)|\bexited unexpectedly|\bdied\b|killed by signal: Terminated/;
const PLAIN_EXCEPTION = /^(?:Value|Key|Index|Type|Attribute|Name|UnboundLocal|Syntax|Indentation|FileNotFound|FileExists|ZeroDivision|NotImplemented|ModuleNotFound|Unicode\w+|JSONDecode|Recursion)Error$/;
const BLAMES_GPU = /\b(?:cuda|CUDA|GPU|gpu|HIP|XPU|[NR]CCL)(?![a-z])|\b(?:hip|nccl|cu)[A-Z]|CU(?:BLAS|DNN)|cuDNN/;
const BLAMES_PEER = /\b(?:[Gg]loo|peer|[Ss]ocket|[Tt]ime[ds]? ?out|Timeout\w*|[Cc]onnect\w*|TCPStore|DistNetworkError)\b/;
const MISUSE = /\b[Ee]xpected\b|should be the same|must be|not implemented for|can't convert|size mismatch|Error building extension/;
const RUST_ASSERTION = /^\s*assertion (?:`.{1,40}` )?failed/;
const ORDINARY_FAILURES = [
	/^E +(?:assert |Failed: )|^(?:FAILED|ERROR) \S+ - (?:assert |\w+Error)/,
	/[:(]\d+\)?: (?:Failure$|FAILED:$|(?:FATAL )?ERROR: (?:CHECK|REQUIRE)|(?:fatal )?error: in ")/,
	RUST_ASSERTION,
	/[:(]\d+(?:[:,]\d+)?\)? ?: (?:fatal |catastrophic )?error(?: [A-Z]+\d+)?: |^error\[E\d+\]|undefined reference to |\bld(?:\.\w+)?: (?:error|cannot find)/,
	/^CMake Error|^ERROR: (?:No matching distribution|Could not find a version|Cannot install)/,
	/: command not found$|python[\d.]*: can't open file |^\S+\.py: error: /
];
const FATAL_WORDS = /\b(?:FATAL|[Ff]atal(?: [Ee]rror|:)|PANIC|[Pp]anic(?:ked at|:)|[Aa]borting\b|ABORT|[Uu]nrecoverable|[Ii]nternal error|core dumped|Killed\b|(?<!\w )Terminated$)|^F\d{4} \d\d:/;
const ERROR_WORDS = /\b(?:ERROR|[Ee]rror|FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure)|[Cc]annot|[Cc]an't|[Cc]ould ?n[o']t|[Uu]nable to|[Ii]nvalid|[Ii]llegal|[Dd]enied|not found|No such|No space|[Tt]imed out|[Mm]ismatch|CANCELLED)\b|\w(?:Error|Exception)\b/;
const NOTHING_WRONG = /\b(?:0|[Nn]o) (?:errors?|fail\w+|tests failed)\b|(?:[Ee]rrors?|[Ff]ail\w+) ?[:=] ?0\b|[Nn]on-fatal|-W(?:no-)?(?:error|fatal)|\bPASSED\b/;
const ONLY_RELAYS = /^##\[error\](?:Process completed|$)|\*\*\* \[|^ninja: build stopped|exit(?:ed with)? ?(?:code|status)|ChildFailedError|^Errors while running CTest|^The following tests FAILED|% tests passed|^Traceback \(most|^Root Cause \(first|^\S+\.py FAILED$|^ +(?:error_file|traceback|exitcode|rank|host|time) *: /;
const TRACEBACK_START = "Traceback (most recent call last)";
const FAILURE_LANDMARKS = [
	"Error: ",
	"fatal error",
	" FATAL ",
	"FATAL: ",
	"panicked at",
	": Failure"
];
// src/knowledge/job-signs.ts
const VENDOR_SIGNS = [
	["amd", /\/opt\/rocm|libamdhip|libhsa-|libtorch_hip|libc10_hip|librccl|\bgfx\d{2,3}[\da]\b|hipError|HIP (?:error|out of)|ROCm (?:devices|error)|\+rocm\d|AMD (?:Instinct|Radeon)|HSA_STATUS|\bRCCL\b|rocm-smi|\bMI[23]\d\d[AX]?\b|amdgpu |\/rccl|\bhip[A-Z]\w+\(/g],
	["nvidia", /libcuda(?:rt)?\.so|libtorch_cuda|libc10_cuda|NVIDIA|NVRM|\/usr\/local\/cuda|docs\.nvidia|\bsm_\d{2,3}\b|\+cu1\d\d|\+cuda1\d|cuda-gdb|platform names are: [\w ]{0,40}CUDA/g],
	["intel", /Intel\(R\) (?:Arc|Data Center GPU)|[Ll]evel.[Zz]ero|libze_|torch[./_]xpu|\bXPU\b|\bxpu:\d|intel_extension_for/g]
];
const VENDOR_WORDING = [["amd", /\bhip(?:[A-Z_]|\b)|\bHIP\b|ROCm|\.hip\b|lib(?:amd|hsa|roc|hip|rccl|MIOpen)/], ["intel", /\bXPU\b|[Ll]evel.[Zz]ero|libze_/]];
const CUDA_WORDING = /[Cc]uda|CUDA|\bcu[A-Z]|libcu(?!rl)|libnv|[Nn]vidia|NVIDIA|\.cuh?\b/;
const INSTRUMENT_SIGNS = [
	["sanitizer", /(?<!=)={9} (?:COMPUTE-SANITIZER|CUDA-MEMCHECK|ERROR SUMMARY|Program hit| +(?:at|by thread) )/],
	["host-sanitizer", /==\d+==(?:ERROR: \w+Sanitizer| Memcheck)/],
	["debugger", /^\((?:cuda-)?gdb\) |^Starting program: |focus (?:set )?to CUDA kernel|AMDGPU (?:Lane|Wave) \d/],
	["debug-agent", /^wave_\d+: pc=/],
	["core-dump", /coredump: (?:Starting|Detected|Writing|SM \d)/]
];
const SETS_VARIABLES = /^(?:[+$]+ |export |env |##\[group\]Run | {2}[A-Z_]+: |[A-Z_]+=)/;
const VARIABLE_SET = /\b(?:CUDA|AMD|HIP|HSA|NCCL|TORCH|PYTORCH|PYTHON|ROCM|OFFLOAD)[A-Z_]{1,60}(?=(?:=|: )(?!0\b)\S)/g;
const DRIVER_VERSION = /(?:Driver Version: |Kernel Module (?:for \w+ )? ?)(\d{3}\.\d+(?:\.\d+)?)/;
const STEP_START = /^##\[group\]Run (?<title>.*)/;
const STEP_FAILED = /^##\[error\]/;
const JOB_ENDED = /^(?:Cleaning up orphan processes|Post job cleanup\.)$/;
const ECHOED_COMMAND = /^(?:\+{1,8}|\$) (?<command>\S.*)/;
const FILTER_COMMAND = /^(?:tee|grep|sed|awk|ts|wait)\b/;
const INSPECTING_COMMAND = /^(?:sudo )?(?:py-spy dump|[gp]stack|eu-stack|\S*(?:gdb|lldb)\b.* (?:-p|--pid)\b)/;
const REPLAYING_COMMAND = /^(?:sudo )?(?:cat|tail|head|(?:docker|kubectl) logs)\b/;
const PROCESS_STARTS = /Setting OMP_NUM_THREADS environment variable for each process|^Starting program: /;
const PROCESS_DIED = /(?:line \d+: +\d+ |^|^\.{0,2}\/\S+: |\*\*\* \[.{1,200}\] )(?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating point exception|Trace\/breakpoint trap|Killed)(?: +\(core dumped\)|$|(?= {2}))(?: +(?<command>\S.*))?$|line \d+: +\d+ [A-Z][a-z]+(?: [a-z]+){0,2} {2,}(?<padded>\S.*)/;
const PROCESS_EXITED = /(?:\b[Ee]xit(?:ed)?(?: with)?[ _](?:exit )?(?:[Cc]ode|[Ss]tatus)|\b[Rr]eturn[ _]?code|\brc|\*\*\* \[.{1,200}\] Error)(?: is| was)?[ =:]{1,3}(?<code>-?\d{1,10})\b(?!\.\d)/;
const ONE_OF_SEVERAL = /[Rr]ank|[Ww]orker|\btasks? \d|srun|mpirun|mpiexec|prterun|[Pp]rocess \d|launch\.py|[Ee]ngine/;
const ANNOUNCES_RETRY = /\b(?:[Rr]etrying|[Rr]e-?running|[Ww]ill retry|[Tt]rying again)\b|\b(?:[Aa]ttempt|[Tt]ry|[Rr]etry) #?\d+(?: failed|\/\d| of \d|$)/;
const JOB_SUCCEEDED = /^(?:Job succeeded|Finished: SUCCESS)$/;
const JOB_FAILED = /^(?:ERROR: Job failed|Finished: FAILURE$|(?:🚨 )?Error: The command exited with status [1-9])/;
const STEP_CANCELLED = /^##\[error\](?:The operation was canceled|The runner has received a shutdown signal|Operating system is shutting down)/;
const PROGRAM_SUCCEEDED = /\b[Tt]raining (?:finished|completed?|done)\b|exits successfully/;
const BUILD_GOES_ON = /^-- (?:Configuring|Generating) done|^\[[ \d/%]{2,15}\] (?:Building|Linking) /;
const JOB_LANDMARKS = [
	"Cleaning up orphan processes",
	"Job succeeded",
	"Driver Version: ",
	"LAUNCH_BLOCKING",
	"AMD_SERIALIZE_KERNEL",
	"ShaderName : ",
	"coredump: All done",
	"/opt/rocm",
	"ROCm devices",
	"AMD Instinct",
	"AMD Radeon",
	"NVIDIA ",
	"Intel(R) Arc",
	"Data Center GPU",
	"Disassembly for function",
	"platform win32",
	"platform darwin",
	"plugins: ",
	"nproc_per_node",
	"nproc-per-node",
	"Retrying",
	"Attempt "
];
const PROCESS_LANDMARKS = [
	"Setting OMP_NUM_THREADS",
	"exit code",
	"exit status",
	"return code"
];
const PLATFORM_SIGNS = [["windows", /^platform win32|^shell: [A-Z]:\\|\b[A-Z]:\\[\w .-]+\\[\w .-]+\\|SEH exception|Windows fatal exception/m], ["macos", /^platform darwin|\/Users\/runner\/|\.dylib\b/m]];
const WORLD_SIZE = /(?:nproc[_-]per[_-]node|nranks|world[_ ]size)[=: ]{1,2}(\d{1,6})\b/i;
// src/knowledge/test-runners.ts
const of = (runner, events) => events.map((event) => ({
	...event,
	runner
}));
const NODE_ID = /(?<name>[^\s:]{1,300}\.py::[\w:.]{1,300}(?:\[.{0,1000}?\](?= |$))?)/.source;
const pytestLine = (before, after = "") => new RegExp(`^${before}${NODE_ID}${after}`);
const xdistVerdict = (words) => pytestLine(String.raw`\[gw\d+\] (?:\[ *\d+%\] )?(?:${words}) `, String.raw`(?:(?: <- \S+)? (?<rest>.*))?`);
const PYTEST = of("pytest", [
	{
		type: "open",
		match: /^=+ test session starts =+$/,
		landmarks: ["test session starts"]
	},
	{
		type: "pass",
		match: xdistVerdict("PASSED|SKIPPED|XFAIL|XPASS")
	},
	{
		type: "pass",
		match: pytestLine("(?:PASSED|SKIPPED|XFAIL|XPASS) ")
	},
	{
		type: "fail",
		match: xdistVerdict("FAILED|ERROR")
	},
	{
		type: "rerun",
		match: xdistVerdict("RERUN")
	},
	{
		type: "mention",
		match: pytestLine(String.raw`(?:FAILED|ERROR) (?:\[[\d.]+s\] )?`, "(?<rest>.*)")
	},
	{
		type: "start",
		match: pytestLine("", String.raw`(?: <- \S+)? ?(?<rest>.*)`),
		landmarks: ["py::test"]
	},
	{
		type: "pass",
		match: /^(?:PASSED|SKIPPED|XFAIL|XPASS)\b|PASSED(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/,
		whileRunning: true
	},
	{
		type: "fail",
		match: /^(?:FAILED|ERROR)(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/,
		whileRunning: true
	},
	{
		type: "rerun",
		match: /^RERUN(?: \[[\d.]+s\])? *(?:\[ *\d+%\])?$/,
		whileRunning: true
	},
	{
		type: "progress",
		match: /^(?:\S{1,300}\.py )?[.sxXFER]{1,200} +\[ *\d+%\]$/,
		landmarks: ["  [100%]"]
	},
	{
		type: "end",
		match: /^_+ ERROR collecting /
	},
	{
		type: "report",
		match: /^_+ ERROR at setup of (?<name>.{1,1000}?) _+$/,
		inSetup: true
	},
	{
		type: "report",
		match: /^_+ (?:ERROR at \w+ of )?(?<name>[A-Za-z].{0,1000}?) _+$/,
		landmarks: ["______ "]
	},
	{
		type: "some-failed",
		match: /^(?:=+ )?(?:\d+ \w+, ){0,6}\d+ (?:failed|errors?)\b.{0,120} in [\d.]+ ?s/,
		landmarks: [" failed in ", " failed, "]
	},
	{
		type: "all-passed",
		match: /^(?:=+ )?\d+ passed\b.{0,120} in [\d.]+ ?s/,
		landmarks: [" passed in ", " passed, "]
	},
	{
		type: "end",
		match: /^=+ (?:FAILURES|ERRORS|warnings summary|short test summary info|slowest .{0,30}) =+$/,
		landmarks: ["short test summary"]
	}
]);
const GTEST = of("gtest", [
	{
		type: "open",
		match: /^\[={10}\] Running \d/,
		landmarks: ["======] Running"]
	},
	{
		type: "start",
		match: /\[ RUN {6}\] (?<name>[^\s,]+)/,
		landmarks: ["[ RUN      ]"]
	},
	{
		type: "close",
		match: /^\[-{10}\] Global test environment tear-down|^\[={10}\] \d+ tests? from .{1,40} ran\./
	},
	{
		type: "all-passed",
		match: /^\[ {2}PASSED {2}\] \d+ tests?\./,
		landmarks: ["[  PASSED  ]"]
	},
	{
		type: "some-failed",
		match: /^\[ {2}FAILED {2}\] \d+ tests?, listed/
	},
	{
		type: "pass",
		match: /\[ +(?:OK|SKIPPED) \] (?<name>[^\s,]+)/,
		landmarks: ["    OK ]"]
	},
	{
		type: "fail",
		match: /\[ {2}FAILED {2}\] (?<name>[^\s,]+)/,
		landmarks: ["[  FAILED  ]"]
	}
]);
const UNITTEST_ID = /(?<name>\w+) \((?<owner>[\w.]+\.\w+)\)/.source;
const UNITTEST = of("unittest", [
	{
		type: "report",
		match: new RegExp(`^(?:ERROR|FAIL): ${UNITTEST_ID}`),
		landmarks: ["ERROR: test"]
	},
	{
		type: "start",
		match: new RegExp(String.raw`^ {0,4}(?=test|runTest)${UNITTEST_ID}(?: \.\.\. ?)?(?<rest>.*)`),
		landmarks: ["(__main__."]
	},
	{
		type: "pass",
		match: /(?:^|\.\.\. )(?:ok|skipped .*|expected failure)(?: \([\d.]+s\))?$/,
		whileRunning: true
	},
	{
		type: "fail",
		match: /(?:^|\.\.\. )(?:FAIL|ERROR)(?: \([\d.]+s\))?$/,
		whileRunning: true
	},
	{
		type: "close",
		match: /^Ran \d+ tests? in /,
		landmarks: [" tests in "]
	},
	{
		type: "all-passed",
		match: /^OK(?: \([a-z ]+=\d+.*\))?$/,
		after: /^Ran \d+ tests? in /
	},
	{
		type: "some-failed",
		match: /^FAILED \((?:errors|failures)=/
	}
]);
const CARGO = of("cargo", [
	{
		type: "open",
		match: /^running \d+ tests?$/
	},
	{
		type: "start",
		match: /^test (?<name>[\w:]+)(?: - should panic)? \.\.\. ?(?<rest>.*)/
	},
	{
		type: "start",
		match: /^\s*thread '(?<name>\w+(?:::\w+)+|test_\w+)' (?:\(\d+\) )?panicked at (?<rest>.*)/
	},
	{
		type: "pass",
		match: /^(?:ok|ignored.*)$/,
		whileRunning: true
	},
	{
		type: "fail",
		match: /^FAILED$/,
		whileRunning: true
	},
	{
		type: "report",
		match: /^---- (?<name>\S+) stdout ----$/,
		landmarks: [" stdout ----"]
	},
	{
		type: "end",
		match: /^failures:$/
	},
	{
		type: "all-passed",
		match: /^test result: ok\./,
		landmarks: ["test result: "]
	},
	{
		type: "some-failed",
		match: /^test result: FAILED\./
	}
]);
const CATCH2 = of("catch2", [{
	type: "all-passed",
	match: /^All tests passed \(\d+ assertion/,
	landmarks: ["All tests passed"]
}, {
	type: "some-failed",
	match: /^test cases: +\d+ \|.* failed/
}]);
const OTHERS = of(void 0, [
	{
		type: "report",
		match: /^TEST CASE: {2}(?<name>.+)/
	},
	{
		type: "start",
		match: /Entering test case "(?<name>[^"]+)"/
	},
	{
		type: "end",
		match: /Leaving test case "|^\[doctest\] test cases:/
	},
	{
		type: "mention",
		match: /error: in "(?<name>[^"]+)": (?<rest>.*)/
	},
	{
		type: "report",
		match: /^(?:Test name|\d+\) test): (?<name>\S+)/
	},
	{
		type: "start",
		match: /^(?<name>(?:\w{1,100}\.){1,8}test\w*) \.\.\. ?(?<rest>.*)/
	},
	{
		type: "start",
		match: /^\d+\. (?<name>\w+_UnitTest) \.\.\. ?(?<rest>.*)/,
		landmarks: ["_UnitTest ..."]
	},
	{
		type: "pass",
		match: /^ok$|^ ?\[Passed\] \(/,
		whileRunning: true
	},
	{
		type: "fail",
		match: /^(?:FAIL|ERROR)$|^ ?\[FAILED\] +\(/,
		whileRunning: true
	},
	{
		type: "report",
		match: /^(?:\[ERROR\] )?(?!Tests run)(?<name>\S{1,300}) +(?:-- )?Time elapsed: .{1,20}<<< (?:ERROR|FAILURE)!/
	},
	{
		type: "report",
		match: /^(?<name>\w[\w.]* > .{1,300}) FAILED$/
	},
	{
		type: "end",
		match: /^\[INFO\] (?:Results:|Running )/
	},
	{
		type: "start",
		match: /^=== RUN {3}(?<name>\S+)/,
		landmarks: ["=== RUN   "]
	},
	{
		type: "pass",
		match: /^\s*--- (?:PASS|SKIP): (?<name>\S+)/
	},
	{
		type: "report",
		match: /^\s*--- FAIL: (?<name>\S+)/
	},
	{
		type: "report",
		match: /: Error During Test at (?<=^(?<name>.{1,200}): Error During Test at )/
	},
	{
		type: "report",
		match: /^Error in testset "?(?<name>.{1,200}?)"?(?: on worker \d+)?:$/
	},
	{
		type: "mention",
		match: /^ *\d+\/\d+ (?<name>\S.{0,200}?) +(?:FAIL|ERROR|TIMEOUT) +[\d.]+s\b/
	},
	{
		type: "report",
		match: /^=+ Test output for (?<name>\/\/\S+?)(?: \(.*\))?:$/
	},
	{
		type: "report",
		match: /^\*{10,} TEST '(?<name>.+)' FAILED/
	},
	{
		type: "all-passed",
		match: /^\[doctest\] Status: SUCCESS!|^\*\*\* No errors detected|^ *Testing \w+ tests passed/
	},
	{
		type: "open",
		match: /^Running suite\(s\): /
	},
	{
		type: "all-passed",
		match: /^100%: Checks: \d+, Failures: 0, Errors: 0/,
		landmarks: ["%: Checks: "]
	},
	{
		type: "some-failed",
		match: /^\d+%: Checks: \d+, Failures: /
	},
	{
		type: "start",
		match: /^\[ +RUN +\] (?<name>\S+)$/,
		landmarks: ["[   RUN    ]"]
	},
	{
		type: "pass",
		match: /^\[ COMPLETE \] (?<name>\S+)/,
		whileRunning: true
	},
	{
		type: "blame",
		match: /^\s*\[ ?FAIL(?:ED)? ?\] (?<name>[Tt]est\w+)/
	}
]);
function eventsWithFields(name) {
	const event = (type, words, outcome) => ({
		type,
		match: new RegExp(String.raw`^\W{0,4}(?:[A-Z]{1,20}[ _])?(?:${words})\W{0,2} (?=\w+=)${outcome ? String.raw`(?=.*\b(?:outcome|status|result)=(?:${outcome})\b)` : ""}.*?\b(?:node|nodeid|test|case|name)=${name}`),
		mayNameWorker: true
	});
	return [
		{
			...event("start", "START|BEGIN"),
			landmarks: ["TEST START", "TEST_START"]
		},
		event("report", "FAILURE|FAILED|FAIL"),
		event("pass", "RESULT|END", "pass(?:ed)?|PASS(?:ED)?|skipped|ok"),
		event("fail", "RESULT|END", "fail(?:ed)?|FAIL(?:ED)?|error|crashed|timeout")
	];
}
const WORKER_FIELD = /\b(?:worker|gpu|slot)=(?<worker>\w+)/;
const TEST_EVENTS = [
	...[
		GTEST,
		PYTEST,
		UNITTEST,
		CARGO,
		CATCH2,
		OTHERS
	].flat(),
	...of("pytest", eventsWithFields(NODE_ID)),
	...eventsWithFields(String.raw`(?<=\b(?:test|case)=)(?<name>[A-Za-z]\S{0,300})`)
];
const ENTRY_RUNNERS = [{
	runner: "ctest",
	start: /^\s*Start +(?<number>\d+): (?<name>.+)/,
	result: /^\s*(?:\d+\/\d+ )?(?:Test|MemCheck) +#(?<number>\d+): (?<name>.{1,500}?) \.{0,300}(?<rest>(?: {2,}Passed|\*\*\*|(?<=\.)[A-Z]|Subprocess |Child ).*)/,
	passed: /^\s*Passed|Skipped/,
	listed: /^\s+(?<number>\d+) - (?<name>.+) \((?:Failed|Timeout|SEGFAULT|ILLEGAL|NUMERICAL|Bus error|\w+ aborted)\)(?: +\S.*)?$/,
	totals: /^\d+% tests passed(?:, (?<failed>\d+) tests? failed)?/,
	landmarks: [
		" Test #",
		" Test  #",
		" Test   #",
		"  Start ",
		"% tests passed"
	]
}, {
	runner: "cargo",
	result: /^\s*(?<rest>(?:TRY (?<attempt>\d+) )?(?:PASS|FAIL|LEAK|SIG[A-Z]+|SEGV|ABRT|BUS|ILL|FPE|TRAP|KILL|TIMEOUT|TMT) \[ *[\d.]+s\] )(?:\([ \d/─-]{1,20}\) )?\S+ (?<name>\S+)$/,
	passed: /\b(?:PASS|LEAK) /,
	totals: /^\s*Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?:.{0,80}?(?<failed>\d+) (?:failed|timed out))?/,
	landmarks: [" tests run: ", "  PASS ["]
}];
const RUNNER_LINES = [...TEST_EVENTS.flatMap(({ match, whileRunning }) => whileRunning ? [] : match), ...ENTRY_RUNNERS.flatMap(({ start, result, listed, totals }) => [
	start ?? [],
	result,
	listed ?? [],
	totals
].flat())];
const CTEST_COMMAND = /^Test command: (?<program>\S+)/;
const ECHOED_PROGRAM = /^(?:\.{0,2}\/)?(?:[\w.-]+\/)*[\w-]*test[\w-]*$|^\.\/[\w./-]+$/i;
const PYTEST_FAILURES = "=== FAILURES ===";
const PYTEST_CAPTURED = /^-+ Captured .* -+$/;
const PYTEST_LISTING = /^(?:\s{4}|>\s|\w+ +=(?: |$))/;
const XDIST_WORKER = /^\[(?<worker>gw\d+)\] /;
const XDIST_STARTS = /^(?:created: \d+\/\d+ workers|scheduling tests via|bringing up nodes)/;
const MAY_FORK = /^plugins: .*\b(?:forked|isolate)-\d/;
const FORKS = /\bpytest\b.* --(?:forked|isolate)\b/;
const PASSES_IN_TOTALS = /\b(\d+) passed\b|^\[ {2}PASSED {2}\] (\d+)/;
const TOTALS_WITH_RETRY = /\b\d+ (?:rerun|retried)\b/;
// src/knowledge/prefixes.ts
const STAMP = /(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)(?: \d\d[OE][ +]| std(?:out|err) [FP] | |$)/.source;
const CI_PREFIXES = [
	new RegExp(`^${STAMP}`),
	new RegExp(String.raw`\t(?<=^[^\t]{1,200}\t[^\t]{1,200}\t)${STAMP}`),
	/^\[(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)\](?: |$)/,
	/^(?<stamp>\d\d:\d\d:\d\d)(?: {1,2}|$)/,
	/^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
	/^#\d{1,3} \d{1,6}\.\d{1,3} /,
	/^\[[^\]/]{1,80}\/[^\]]{1,80}\] {1,8}\|(?: |$)/
];
const PROCESS_PREFIXES = [
	/^\[(?:rank|default)(?<rank>\d{1,6})\]: ?/,
	/^ {0,5}(?<label>\d{1,6}):(?: |$)/,
	/^[a-z][\w-]{0,60}(?:\.[\w-]{1,30}){2,8} (?<rank>\d{1,6}):(?: |$)/,
	/^\[(?:[\w.@-]{1,100},)?(?:mpirank:)?(?<rank>\d{1,6})(?:,[\w.-]{1,80})?\]<std(?:out|err)>: ?/,
	/^\[[\w.-]{1,80}:(?<pid>\d{1,8})\] /,
	/^\[(?<rank>\d{1,6})\](?: (?![ +-]|\d+ [a-zA-Z]|signal )|(?=PETSC))/,
	/^\((?:[\w.]{0,40}?(?:_TP|Worker rank=|Worker TP)(?<rank>\d{1,4}))?[^()]{0,80}?pid=(?<pid>\d{1,8})[^()]{0,60}\) ?/,
	/^(?:ERROR|WARNING|INFO|CRITICAL) \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \[?[\w./]{1,80}:\d+\] ?/,
	/^ *From worker \d+:\t?/,
	/^\[\d{4}-\d\d-\d\d [\d:.]{8,12}(?: [A-Z]{2}\d+)*? TP(?<rank>\d{1,4})(?: [A-Z]{2}\d+)*\] /,
	/^\[\d{4}-\d\d-\d\d [\d:,]{12} [EC] (?<pid>\d+) \d+\] logging\.cc:\d+: /,
	/^[EWI]\d{4} [\d:.]{8,15} +\d+ \S{1,200}\.py:\d+\] (?:\[\d+\/\d+\] )?/,
	/^\[(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]{0,10}\](?: |$)/,
	/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:[+-]\d\d:?\d\d)?(?: |$)/
];
const NAMING_PREFIXES = PROCESS_PREFIXES.filter(({ source }) => /\(\?<(?:rank|pid|label)>/.test(source));
const OWN_WORDS = /\brank\W?\d|^\W*(?:rank|error|fatal|critical|run(?:ning)?|ok|pass(?:ed)?|fail(?:ed)?|skip(?:ped)?)\W*$/i;
const QUIET_LEVEL = /^\W*(?:warn(?:ing)?|info|debug)\W*$|^\[?[WI]\d{3,4}\b/i;
const isKernelLine = (line) => /^\[ *\d+\.\d{6}\] |^\[\w{3} \w{3} +\d+ [\d:]{8} \d{4}\] |^kern +:/.test(line) || line.includes(" kernel: ");
const KNOWN_START = /Traceback \(most recent call last\):$|\[ RUN {6}\] |(?<!=)={3,} (?:test session starts|FAILURES) |Fatal Python error: |terminate called after|(?<!=)={9} (?:COMPUTE-SANITIZER|CUDA-MEMCHECK|Invalid __)|\*\*\* Aborted at |Test project \/|(?:Program|Thread \d+ "[^"]{1,20}") received signal|running \d+ tests$|collected \d+ items|Memory access fault by GPU|The following tests FAILED:|(?<!~)~{79}$/;
const RANK_MENTIONS = /[[ ]Rank (\d{1,6})\]|\[rank(\d{1,6})\]:|\[rank: (\d{1,6})\]|\(GTL DEBUG: (\d{1,6})\)|:mpi_rank_(\d{1,6})\]|amrex::Abort::(\d{1,6})::|\[RANK (\d{1,6})\]|ERROR on proc (\d{1,6}):/;
const RANK_HEADINGS = /^-- Process (\d+) terminated with the following error|Process (\d+) exited with error code \d+ and exception|^ {2}rank {6}: (\d+) \(local_rank/;
const NCCL_PROCESS = /(?<![\w.-])(?<process>[\w.-]{1,80}:(?<pid>\d+)):\d+ \[\d+\] (?:NCCL INFO .{0,60}? rank (?<rank>\d+) nranks)?/;
const RANK_IN_PATH = /(?:^|[^a-z])rank[._-]?(\d{1,6})(?![^./\\_-])|attempt_\d+[/\\](\d{1,6})[/\\]/i;
// src/system/any-of.ts
const SYNTAX = /\\.|\[(?:\\.|[^\]\\])*\]|[()|]/g;
function alternativesOf({ source }) {
	const ends = [-1];
	let depth = 0;
	for (const { 0: mark, index } of source.matchAll(SYNTAX)) {
		depth += Number(mark === "(") - Number(mark === ")");
		if (mark === "|" && depth === 0) ends.push(index);
	}
	return ends.map((end, at) => source.slice(end + 1, ends[at + 1]));
}
function anyOf(patterns) {
	const alternatives = patterns.flatMap(alternativesOf).map((source) => source.replace(/\(\?<\w+>/g, "(?:"));
	const [atStart, anywhere] = [true, false].map((isTied) => {
		const sources = alternatives.filter((source) => source.startsWith("^") === isTied);
		return sources.length > 0 ? new RegExp(sources.join("|")) : void 0;
	});
	return (text) => Boolean(atStart?.test(text) || anywhere?.test(text));
}
// src/knowledge/stack-formats.ts
const ALWAYS = /^/;
const STACK_FORMATS = [
	{
		language: "device",
		frames: [
			/={9} +Device Frame:(?=.* : 0x\w+\)$)(?:(?<file>(?:[A-Z]:)?[^:(<]+):(?<line>\d+):)?(?<function>.+?) \(/,
			/={9} +(?:(?:(?:Read|Write) Thread \([\d, ]+\) )?at 0x\w+ in |Device Frame: ?|.{0,40}Race reported between \w+ access at 0x\w+ in )(?<file>(?:[A-Z]:)?[^:(<]+):(?<line>\d+):(?<function>.+?)(?: \[0x\w+\])?$/,
			/={9} (?: +at |.{0,40}Race reported between \w+ access at | +Device Frame: ?| +(?:Read|Write) Thread \([\d, ]+\) at )(?:0x\w+ in )?(?<function>.+?)(?:\+0x\w+)?(?: \[0x\w+\])?(?: in (?<file>(?:[A-Z]:)?[^:()<]{1,300}):(?<line>\d+))?$/,
			/coredump: +#(?<index>\d+)\s+0x\w+\s+(?<function>.+?)(?:\s+(?:at )?(?<file>[^\s:]+):(?<line>\d+))?$/
		]
	},
	{
		language: "device",
		frames: [/^ \[(?<index>\d+)\] (?<function>\S.{0,500}?) at (?<file>[^\s:]+):(?<line>\d+)$/]
	},
	{
		language: "native",
		fromHandler: true,
		frames: [
			/^\s*(?:[•*-] |\[ ?(?<index>\d+)\] |#\d+ (?:in )?|\d+ +|\[bt\] \(\d+\) )?(?<module>[^\s()[\]]+)\((?:(?<function>[^\s()+]+)\+0x\w+|\+(?<offset>0x\w+))?\) ?\[(?<address>0x\w+)\]$/,
			/^\s*(?:[•*-] |\[ ?(?<index>\d+)\] |#\d+ (?:in )?)?(?<module>[^\s()[\]]+)? ?\[(?<offset>0x[0-9a-f]{4,})\]$/,
			/^\s*\[0x[0-9a-f]{4,}\] (?<function>\S.*)$/,
			/^\s*Binary file "(?<module>[^"]+)"(?:, at (?:(?<function>[^\s+]+)\+0x\w+|\+(?<offset>0x\w+)))? \[0x\w+\]$/
		]
	},
	{
		language: "native",
		frames: [/^ ?(?<index>\d+) 0x[0-9a-f]{16} (?<function>.+?)\(\) *(?:(?<file>[^\s:]+):(?<line>[1-9]\d*)|(?<module>\S+\.so[.\d]*):0|\S*:0)?$/]
	},
	{
		language: "native",
		frames: [/^(?:PC: |\s*)@ +(?:0x)?[0-9a-f]+ +(?:(?:\d+|\(unknown\)) {2,})?(?<function>\S.*)$/]
	},
	{
		language: "native",
		frames: [/^frame #(?<index>\d+): (?:<unknown function> \+ (?<offset>0x\w+)|(?<function>.+) \+ 0x\w+) \(0x\w+ in (?<module>\S+)\)$/]
	},
	{
		language: "native",
		frames: [/^[\s*]*frame #(?<index>\d+): 0x\w+(?: (?<module>[^\s`]+)`(?<function>[^(]{1,500}?)(?:\(.*?)?(?: \+ \d+| at (?<file>[^\s:]+):(?<line>\d+)(?::\d+)?)?)?$/]
	},
	{
		language: "native",
		fromHandler: true,
		frames: [/^(?<module>\S+) +[0-9A-F]{16} +(?:Unknown|(?<function>\S+)) +(?:Unknown +Unknown|(?<line>\d+) +(?<file>\S+))$/]
	},
	{
		language: "native",
		frames: [/^==\d+== +(?:at|by) 0x\w+: (?<function>.+?) \((?:in (?<module>\S+)|(?<file>[^\s:]+):(?<line>\d+))\)$/]
	},
	{
		language: "native",
		frames: [
			/^(?:# )?C {2}\[(?<module>[^\s+]+)\+(?<offset>0x\w+)\](?: {2}(?<function>.+?)\+0x\w+)?$/,
			/^ ?(?<index>\d+)# (?:0x\w+|(?<function>.+?))(?: in (?<module>\S+)| at (?<file>[^\s:]+):(?<line>\d+))$/,
			/: segfault at \w+ ip \w+ sp \w+ error \w+ in (?<module>[^\s[]+)\[/
		]
	},
	{
		language: "native",
		outermostFirst: ALWAYS,
		frames: [/^#\d+ +(?:Object "(?<module>[^"]*)", at 0x\w+|Source "(?<file>[^"]+)", line (?<line>\d+)), in ?(?<function>.*?)(?: \[0x\w+\])?$/]
	},
	{
		language: "native",
		outermostFirst: ALWAYS,
		under: /^-{30,}$/,
		frames: [/^(?<index>\d{1,2}) {2,3}(?<function>[A-Za-z_][\w:~]*(?:[(<[].*)?)$/]
	},
	{
		language: "native",
		frames: [/^(?<function>[^\s:]+) at (?:(?<module>\S+) \(unknown line\)|(?<file>[^\s:]+):(?<line>\d+)(?: \[inlined\])?)$/, /^unknown function \(ip: 0x\w+\)(?: at (?<module>\S+))?$/]
	},
	{
		language: "python",
		frames: [/^\s*File "(?<file>[^"]+)", line (?<line>\d+) in (?<function>\S+)$/]
	},
	{
		language: "python",
		outermostFirst: /^(?!.*Segfault encountered)/,
		frames: [/^\s*File "(?<file>[^"]+)", line (?<line>\d+), in (?<function>.+)$/]
	},
	{
		language: "python",
		outermostFirst: ALWAYS,
		frames: [/^(?<file>[^\s:]+\.pyx?):(?<line>\d+): in (?<function>\S+)$/]
	},
	{
		language: "python",
		frames: [/^#(?<index>\d+) (?<function>\S+) from (?<file>[^\s:]+):(?<line>\d+)$/]
	},
	{
		language: "python",
		frames: [/^(?: {4}|\t)(?<function>\S.{0,500}?) \((?:(?<file>[^\s:()]+):(?<line>\d+)|(?<module>[^\s()]+\.so[.\d]*))\)$/]
	}
];
// src/readers/logs/signs.ts
const SIGNS = [
	[
		new RegExp(`^(?:${KNOWN_START.source})`),
		ECHOED_COMMAND,
		STEP_FAILED,
		JOB_FAILED,
		JOB_SUCCEEDED
	],
	[...NAMING_PREFIXES, NCCL_PROCESS],
	RUNNER_LINES,
	STACK_FORMATS.flatMap(({ frames }) => frames),
	INSTRUMENT_SIGNS.map(([, sign]) => sign),
	[PYTHON_EXCEPTION, ...ORDINARY_FAILURES],
	[FATAL_WORDS],
	QUOTATIONS
];
function signsIn(line) {
	const isFrame = require_debugger_frame.readDebuggerFrame((ahead) => ahead === 0 ? line : void 0) !== void 0;
	return SIGNS.filter((alike) => alike.some((sign) => sign.test(line))).length + Number(isFrame);
}
// src/readers/logs/shared-prefix.ts
const NEARLY_ALL = .8;
const FEWEST_DIFFERENT_LINES = 3;
const MOST_LINES_SAMPLED = 200;
const MOST_FIELDS = 10;
const MOST_FREE_FIELDS = 2;
const FIELD = /\s{0,80}((?:\[[^\]]{0,120}\]|(?:[^\s:|>\]]|:(?=\d)){1,200})[:|>\]]{0,2}|[:|>\]]{1,2})/y;
const TAG_END = /[:|>\])]$|^[^\w\s]+$|\d:\d\d:\d\d\S*$|^\d+\.\d{3,}$/;
const PLAIN_WORDS = /^[A-Za-z\s:.,'-]*$/;
const namesProcess = anyOf(NAMING_PREFIXES);
const withoutNumbers = (text) => text.replace(/0x[\da-f]+|\d+/g, "0");
const LIKENESSES = [
	withoutNumbers,
	(field) => /[:/|>\]]/.test(field) ? field.replace(/[\w.-]+/g, "w") : void 0,
	(field) => /[:|>\]]$/.exec(field)?.[0]
];
function learnPrefix(lines, guards) {
	const sample = sampleOf(lines);
	const good = goodCuts(sample.length < FEWEST_DIFFERENT_LINES ? [] : cutsIn(sample, guards), guards);
	const longest = good.at(-1);
	if (!longest) return void 0;
	return (line) => {
		let cursor = {
			line,
			field: "",
			end: 0
		};
		let length = 0;
		for (const [at, { fits }] of longest.columns.entries()) {
			cursor = advance(cursor, guards);
			if (!cursor || !fits(cursor.field)) break;
			const cut = good.find(({ columns }) => columns.length === at + 1);
			if (cut) length = cursor.end + Math.min(cut.gap, spacesAt(cursor));
		}
		if (length === 0 || isKernelLine(line)) return 0;
		const errors = guards.errorsIn(line);
		return errors > 0 && guards.errorsIn(line.slice(length)) < errors ? 0 : length;
	};
}
function sampleOf(lines) {
	const evenly = (all, most) => all.length <= most ? all : Array.from({ length: most }, (_, at) => all[Math.floor(at * all.length / most)]);
	const byWords = new Map();
	for (const line of evenly(lines, 2e3)) if (line !== "" && !isKernelLine(line)) byWords.set(hashOfWords(line), line);
	return evenly([...byWords.values()], MOST_LINES_SAMPLED);
}
function hashOfWords(line) {
	let hash = 0;
	for (let at = 0; at < line.length; at++) {
		const code = line.charCodeAt(at);
		if (!(code >= 48 && code <= 57 || code >= 97 && code <= 102)) hash = Math.imul(hash, 31) + code | 0;
	}
	return hash >> 1;
}
const spacesAt = ({ line, end }) => line.length - end - line.slice(end).trimStart().length;
function advance({ line, end }, { ownWords }) {
	FIELD.lastIndex = end;
	const field = FIELD.exec(line)?.[1];
	if (field === void 0 || ownWords.test(field)) return void 0;
	const rest = line.slice(FIELD.lastIndex - field.length);
	return namesProcess(rest) ? void 0 : {
		line,
		field,
		end: FIELD.lastIndex
	};
}
function cutsIn(sample, guards) {
	const fewest = Math.max(FEWEST_DIFFERENT_LINES, NEARLY_ALL * sample.length);
	const cuts = [];
	const columns = [];
	let cursors = sample.map((line) => ({
		line,
		field: "",
		end: 0
	}));
	for (let free = 0; columns.length < MOST_FIELDS && free <= MOST_FREE_FIELDS;) {
		cursors = cursors.map((cursor) => advance(cursor, guards)).filter((cursor) => cursor !== void 0);
		if (cursors.length < fewest) break;
		const column = columnOf(cursors.map(({ field }) => field), fewest);
		columns.push(column);
		cursors = cursors.filter(({ field }) => column.fits(field));
		free = column.isFree ? free + 1 : 0;
		const gaps = cursors.filter(({ line, end }) => end < line.length).map(spacesAt);
		if (!column.isFree && gaps.length > 0) cuts.push({
			columns: [...columns],
			cursors,
			gap: Math.min(...gaps)
		});
	}
	return cuts;
}
function columnOf(fields, fewest) {
	let best = {
		fits: () => true,
		isFree: true
	};
	let most = 0;
	for (const likeness of LIKENESSES) {
		const counts = new Map();
		for (const field of fields) {
			const key = likeness(field);
			counts.set(key, (counts.get(key) ?? 0) + 1);
			if (counts.size > fields.length - fewest + 1) break;
		}
		for (const [key, count] of counts) {
			if (key === void 0 || count < fewest || count <= most) continue;
			best = { fits: (field) => likeness(field) === key };
			most = count;
		}
	}
	return best;
}
function goodCuts(cuts, { errorsIn }) {
	const known = new Map();
	const understoodIn = (text) => require_identify.remembered(known, text, () => signsIn(text) + errorsIn(text));
	const good = [];
	let bestGain = 0;
	for (const cut of cuts) {
		const { cursors, gap } = cut;
		const rests = cursors.map(({ line, end }) => line.slice(end + gap));
		const gain = cursors.reduce((sum, { line }, at) => sum + understoodIn(rests[at]) - understoodIn(line), 0);
		const isTag = cursors.every(({ line, field, end }) => TAG_END.test(field) && !PLAIN_WORDS.test(line.slice(0, end)));
		const isMargin = rests.some((rest) => rest === "" || /^\s{2}/.test(rest));
		if (gain < bestGain || gain === bestGain && !isTag && !isMargin) continue;
		good.push(cut);
		bestGain = gain;
	}
	return good;
}
// src/readers/logs/unknown-prefixes.ts
const LONGEST_PREFIX = 160;
const MOST_SHAPES = 8;
const MOST_TRIES = 200;
const LINES_AGREEING = 2;
const LINES_ASKED = 8;
const COULD_BE_PREFIX = /^(?!E +$|\s*[+$] ).*(?:[\s:|\]>])$/;
function unknownPrefixLengths(bodies) {
	const lengths = bodies.map(() => 0);
	const shapes = new Map();
	let tries = 0;
	for (const [at, body] of bodies.entries()) {
		const start = lengths[at] === 0 ? body.slice(0, 320).search(KNOWN_START) : 0;
		if (start <= 0 || start > LONGEST_PREFIX) continue;
		const prefix = withoutKnownEnd(body.slice(0, start));
		if (!COULD_BE_PREFIX.test(prefix)) continue;
		const source = shapeOf(prefix);
		if (shapes.has(source) || shapes.size >= MOST_SHAPES || ++tries > MOST_TRIES) continue;
		if (prefix.trim() === "") {
			markIndented(bodies, at, prefix, lengths);
			continue;
		}
		const shape = new RegExp(source);
		if (bodies.slice(at + 1, at + 1 + LINES_ASKED).filter((next) => shape.test(next)).length >= LINES_AGREEING) shapes.set(source, shape);
	}
	const known = [...shapes.values()];
	return bodies.map((body, at) => Math.max(lengths[at] ?? 0, ...known.map((shape) => shape.exec(body)?.[0].length ?? 0)));
}
function withoutKnownEnd(prefix) {
	for (const { index } of prefix.matchAll(/ (?=\S)/g)) {
		const end = prefix.slice(index + 1);
		if (PROCESS_PREFIXES.some((known) => known.exec(end)?.[0].trimEnd() === end.trimEnd())) return prefix.slice(0, index + 1);
	}
	return prefix;
}
function shapeOf(prefix) {
	const words = prefix.trimEnd();
	return `^${words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\d+/g, "\\d+")}(?:${prefix.slice(words.length)}|$)`;
}
function markIndented(bodies, at, indent, lengths) {
	const isInBlock = (index) => lengths[index] === 0 && (bodies[index] === "" || Boolean(bodies[index]?.startsWith(indent)));
	for (let index = at; isInBlock(index); index++) lengths[index] = indent.length;
	for (let index = at - 1; isInBlock(index); index--) lengths[index] = indent.length;
}
// src/readers/logs/line.ts
const SPELT_ESCAPE = /(?:\^\[|#x1B|\[NON-XML-CHAR-0x1B\])(?=\[(?:[0-9;?]+[A-Za-z]|[mK])|\(B)/g;
const TERMINAL_CODES = /\x1b\[8mha:[\w+/=]*|\x1b\[[0-9;?]*[A-Za-z]|\x1b[()][B0]|\x1b?_bk;t=\d{13}\x07?|\x1b\][^\x07\x1b]{0,200}\x07|[\0-\b\v\f\x0e-\x1f\ufeff]/g;
const OWN_WORDS_AND_LEVELS = new RegExp(`${OWN_WORDS.source}|${QUIET_LEVEL.source}`, "i");
const CTEST_OWN = /^\s*(?:Start +\d+: |\d+\/\d+ Test +#\d+: )/;
const CTEST_LABELLED = /^(?:Test (?:command|timeout computed)|\[ RUN {6}\])/;
const MOST_PREFIXES = 6;
const OF_CI = {
	each: CI_PREFIXES,
	hasOne: anyOf(CI_PREFIXES)
};
const OF_PROCESS = {
	each: PROCESS_PREFIXES,
	hasOne: anyOf(PROCESS_PREFIXES)
};
function withoutTerminalCodes(text) {
	return text.replace(SPELT_ESCAPE, "\x1B").replace(TERMINAL_CODES, "");
}
function printedLines(rawLines) {
	const lines = [];
	for (const { number, text, quoted } of rawLines) {
		let stamp;
		const whole = withoutTerminalCodes(text).trimEnd();
		const parts = whole.includes("\r") ? whole.split("\r") : [whole];
		for (const [index, part] of parts.entries()) {
			const { rest, groups } = stripPrefixes(part, OF_CI);
			stamp ??= groups.stamp;
			if (rest !== "" || parts.length === 1) lines.push({
				number,
				text: rest,
				body: rest,
				stamp,
				quoted,
				isRedrawn: index > 0
			});
		}
	}
	return lines;
}
function parseLines(rawLines, source, errorsIn = () => 0) {
	const printed = printedLines(rawLines);
	stripSharedPrefixes(printed, errorsIn);
	const lines = withoutOwnOutput(printed);
	readProcessPrefixes(lines, errorsIn);
	spreadRanks(lines);
	readNcclRanks(lines);
	const rankOfFile = toNumber(RANK_IN_PATH.exec(source)?.slice(1).find(Boolean));
	for (const line of lines) {
		line.rank ??= rankOfFile;
		line.text = line.quoted ?? line.text;
	}
	return lines;
}
function stripSharedPrefixes(lines, errorsIn) {
	const strip = (stretch) => {
		const lengthIn = prefixOf(stretch, errorsIn);
		if (!lengthIn) return false;
		for (const line of stretch) {
			const length = lengthIn(line.text);
			const { rest, groups } = stripPrefixes(line.text.slice(length), OF_CI);
			Object.assign(line, {
				prefix: line.text.slice(0, length),
				text: rest,
				body: rest,
				stamp: line.stamp ?? groups.stamp
			});
		}
		return true;
	};
	if (strip(lines)) return;
	let from = 0;
	for (const [at, { text }] of lines.entries()) {
		if (!text.startsWith("##[")) continue;
		strip(lines.slice(from, at));
		from = at + 1;
	}
	if (from > 0) strip(lines.slice(from));
}
function prefixOf(lines, errorsIn) {
	return learnPrefix(lines.filter(({ isRedrawn }) => !isRedrawn).map(({ text }) => text), {
		ownWords: OWN_WORDS_AND_LEVELS,
		errorsIn
	});
}
function prefixRemoverFor(sample, errorsIn) {
	const lengthIn = prefixOf(printedLines(sample.split("\n").map((text) => ({
		number: 0,
		text
	}))), errorsIn);
	if (!lengthIn) return void 0;
	return (rawText) => {
		const { rest } = stripPrefixes(withoutTerminalCodes(rawText), OF_CI);
		return rest.slice(lengthIn(rest));
	};
}
function bodyOf(rawText) {
	return stripPrefixes(stripPrefixes(withoutTerminalCodes(rawText).trimEnd(), OF_CI).rest, OF_PROCESS).rest;
}
function stripPrefixes(text, { each, hasOne }, groups = {}) {
	let rest = text;
	for (let count = 0; count < MOST_PREFIXES && hasOne(rest); count++) {
		let found = null;
		for (const prefix of each) found ??= prefix.exec(rest);
		if (!found) break;
		for (const name in found.groups) {
			const value = found.groups[name];
			if (value !== void 0) groups[name === "label" && groups.label ? "innerLabel" : name] = value;
		}
		rest = rest.slice(found.index + found[0].length);
	}
	return {
		rest,
		groups
	};
}
function readProcessPrefixes(lines, errorsIn) {
	const restsOf = (all) => all.map(({ rest }) => rest);
	const shortened = (all, lengths) => all.map((known, at) => lengths[at] ? stripPrefixes(known.rest.slice(lengths[at]), OF_PROCESS, known.groups) : known);
	let stripped = lines.map(({ text }) => stripPrefixes(text, OF_PROCESS));
	const lengthIn = learnPrefix(restsOf(stripped), {
		ownWords: OWN_WORDS,
		errorsIn
	});
	if (lengthIn) stripped = shortened(stripped, restsOf(stripped).map(lengthIn));
	stripped = shortened(stripped, unknownPrefixLengths(restsOf(stripped)));
	const isCtestUnderSrun = stripped.some(({ rest, groups }) => groups.label && CTEST_OWN.test(rest)) && !stripped.some(({ rest, groups }) => !groups.label && CTEST_OWN.test(rest));
	const underCtest = stripped.some(({ rest, groups }) => (groups.label ? CTEST_LABELLED : CTEST_OWN).test(rest));
	for (const [at, { rest, groups }] of stripped.entries()) {
		const line = lines[at];
		const { label, innerLabel } = groups;
		const [ofCtest, ofSrun] = isCtestUnderSrun ? [innerLabel, label] : underCtest ? [label, innerLabel] : [void 0, innerLabel ?? label];
		line.body = rest;
		line.pid = toNumber(groups.pid);
		line.ctestNumber = toNumber(ofCtest);
		const mentioned = RANK_MENTIONS.exec(line.text)?.slice(1).find(Boolean);
		line.rank = toNumber(groups.rank ?? mentioned ?? ofSrun);
	}
}
function spreadRanks(lines) {
	let rank;
	for (const line of lines) {
		const heading = RANK_HEADINGS.exec(line.body)?.slice(1).find(Boolean);
		const startsTraceback = line.body.includes("Traceback (most recent call last)");
		if (heading !== void 0) rank = Number(heading);
		else if (startsTraceback) rank = line.rank ?? rank;
		else if (line.rank === void 0) {
			line.rank = rank;
			if (/^\S/.test(line.body)) rank = void 0;
		} else if (/^\S/.test(line.body) && line.rank === rank) rank = void 0;
	}
}
function readNcclRanks(lines) {
	const ranks = new Map();
	for (const line of lines.filter(({ body }) => / NCCL /.test(body))) {
		const { process, pid, rank } = NCCL_PROCESS.exec(line.body)?.groups ?? {};
		ranks.set(process, ranks.get(process) ?? rank);
		line.pid ??= toNumber(pid);
		line.rank ??= toNumber(ranks.get(process));
	}
}
function toNumber(digits) {
	return digits === void 0 ? void 0 : Number(digits);
}
const MOST_LINES = 5e3;
const BARE_FAILURE = "##[error]";
function withoutOwnOutput(lines) {
	const kept = [];
	let begins;
	for (const line of lines) {
		if (line.text === require_own_output.OWN_OUTPUT.begins) begins = {
			at: kept.length,
			number: line.number
		};
		kept.push(line);
		if (line.text !== require_own_output.OWN_OUTPUT.ends || !begins) continue;
		if (line.number - begins.number <= MOST_LINES) {
			const failure = kept.splice(begins.at).find(({ text }) => STEP_FAILED.test(text));
			if (failure) kept.push({
				...failure,
				text: BARE_FAILURE,
				body: BARE_FAILURE
			});
		}
		begins = void 0;
	}
	return kept;
}
// src/readers/logs/stacks/find.ts
const DEBUGGER = {
	language: "native",
	frames: []
};
const WIDEST_GAP = 4;
const THREAD_HEADING = /^(?:Current thread|Thread |Stack \(|Traceback|~+ Stack of)|={9}(?:$| \S| +(?:and|Saved) )/;
const NO_NAME = /^(?:\?+|\(unknown\)|<unknown>|n\/a|0x[0-9a-f]+)?$/;
const MOST_HANDLER_FRAMES = 5;
const framesRead = new WeakMap();
const writerOf = ({ pid, rank, ctestNumber }) => `${ctestNumber} ${pid ?? rank}`;
function findStacks(lines, from, to) {
	const drafts = [];
	const open = new Map();
	const headings = new Map();
	for (let at = from; at < Math.min(to, lines.length); at++) {
		const line = lines[at];
		const writer = writerOf(line);
		if (!framesRead.has(line)) framesRead.set(line, readFrame(lines, at));
		const found = framesRead.get(line);
		let draft = open.get(writer);
		if (!found) {
			if (draft && (++draft.gap > WIDEST_GAP || THREAD_HEADING.test(line.body))) open.delete(writer);
			if (line.body !== "") headings.set(writer, line.body);
			continue;
		}
		const { format, frame, inlined, index, extraLines } = found;
		if (draft?.format !== format || index !== void 0 && index <= (draft.lastIndex ?? -1)) {
			draft = {
				format,
				frames: [],
				heading: headings.get(writer) ?? "",
				first: at,
				last: at,
				writer,
				gap: 0
			};
			drafts.push(draft);
			open.set(writer, draft);
		}
		at += extraLines;
		if (inlined) draft.frames.push(tidy(inlined));
		draft.frames.push(tidy(frame));
		Object.assign(draft, {
			last: at,
			lastIndex: index ?? draft.lastIndex,
			gap: 0
		});
	}
	return drafts.filter(({ format, heading }) => format.under?.test(heading) ?? true).map(finish);
}
function readFrame(lines, at) {
	const { body } = lines[at];
	for (const format of STACK_FORMATS) for (const pattern of format.frames) {
		const found = pattern.exec(body);
		if (!found) continue;
		const { function: name, module, offset, file, line, index } = found.groups ?? {};
		return {
			format,
			frame: {
				function: name,
				module,
				offset,
				file,
				line: toNumber(line)
			},
			index: toNumber(index),
			extraLines: 0
		};
	}
	const numbered = require_debugger_frame.readDebuggerFrame((ahead) => lines[at + ahead]?.body);
	return numbered && {
		format: DEBUGGER,
		...numbered
	};
}
function tidy({ function: name = "", module, offset, file, line }) {
	if (/^\/\S+\.so[.\d]*$/.test(name)) return { module: name };
	const frame = {
		function: NO_NAME.test(name) ? void 0 : require_demangle.demangle(name),
		module: module || void 0,
		offset,
		file: file === "<unknown>" ? void 0 : file,
		line: line || void 0
	};
	return Object.fromEntries(Object.entries(frame).filter(([, value]) => value !== void 0));
}
function finish({ format, frames, heading, first, last, writer }) {
	const isTraceback = format.outermostFirst?.test(heading) ?? false;
	if (isTraceback) frames.reverse();
	if (format.fromHandler) markTrampoline(frames);
	return {
		language: format.language,
		isTraceback,
		frames,
		heading,
		first,
		last,
		writer
	};
}
function markTrampoline(frames) {
	for (const [index, frame] of frames.slice(0, MOST_HANDLER_FRAMES).entries()) {
		const inLibc = /\blib(?:c[.-]|pthread)|vdso/.test(frame.module ?? "");
		const caller = frames[index + 1];
		if (inLibc && (frame.function ?? "killpg") === "killpg") {
			if (caller && !/^(?:__libc_start|clone)/.test(caller.function ?? "")) frames[index] = { function: require_frames.SIGNAL_TRAMPOLINE };
			return;
		}
		if (frame.function && !require_frames.HANDLER_FUNCTION.test(frame.function)) return;
	}
}
Object.defineProperty(exports, "ANNOUNCES_RETRY", {
	enumerable: true,
	get: function() {
		return ANNOUNCES_RETRY;
	}
});
Object.defineProperty(exports, "BLAMES_GPU", {
	enumerable: true,
	get: function() {
		return BLAMES_GPU;
	}
});
Object.defineProperty(exports, "BLAMES_PEER", {
	enumerable: true,
	get: function() {
		return BLAMES_PEER;
	}
});
Object.defineProperty(exports, "BUILD_GOES_ON", {
	enumerable: true,
	get: function() {
		return BUILD_GOES_ON;
	}
});
Object.defineProperty(exports, "CTEST_COMMAND", {
	enumerable: true,
	get: function() {
		return CTEST_COMMAND;
	}
});
Object.defineProperty(exports, "CUDA_WORDING", {
	enumerable: true,
	get: function() {
		return CUDA_WORDING;
	}
});
Object.defineProperty(exports, "DRIVER_VERSION", {
	enumerable: true,
	get: function() {
		return DRIVER_VERSION;
	}
});
Object.defineProperty(exports, "ECHOED_COMMAND", {
	enumerable: true,
	get: function() {
		return ECHOED_COMMAND;
	}
});
Object.defineProperty(exports, "ECHOED_PROGRAM", {
	enumerable: true,
	get: function() {
		return ECHOED_PROGRAM;
	}
});
Object.defineProperty(exports, "ENTRY_RUNNERS", {
	enumerable: true,
	get: function() {
		return ENTRY_RUNNERS;
	}
});
Object.defineProperty(exports, "ERROR_LEVEL", {
	enumerable: true,
	get: function() {
		return ERROR_LEVEL;
	}
});
Object.defineProperty(exports, "ERROR_WORDS", {
	enumerable: true,
	get: function() {
		return ERROR_WORDS;
	}
});
Object.defineProperty(exports, "EXCEPTION_LINE", {
	enumerable: true,
	get: function() {
		return EXCEPTION_LINE;
	}
});
Object.defineProperty(exports, "EXCEPTION_TEXT", {
	enumerable: true,
	get: function() {
		return EXCEPTION_TEXT;
	}
});
Object.defineProperty(exports, "EXPECTED_PART", {
	enumerable: true,
	get: function() {
		return EXPECTED_PART;
	}
});
Object.defineProperty(exports, "FAILURE_LANDMARKS", {
	enumerable: true,
	get: function() {
		return FAILURE_LANDMARKS;
	}
});
Object.defineProperty(exports, "FATAL_WORDS", {
	enumerable: true,
	get: function() {
		return FATAL_WORDS;
	}
});
Object.defineProperty(exports, "FILTER_COMMAND", {
	enumerable: true,
	get: function() {
		return FILTER_COMMAND;
	}
});
Object.defineProperty(exports, "FORKS", {
	enumerable: true,
	get: function() {
		return FORKS;
	}
});
Object.defineProperty(exports, "GIVEN_UP", {
	enumerable: true,
	get: function() {
		return GIVEN_UP;
	}
});
Object.defineProperty(exports, "HANDLED", {
	enumerable: true,
	get: function() {
		return HANDLED;
	}
});
Object.defineProperty(exports, "HINT", {
	enumerable: true,
	get: function() {
		return HINT;
	}
});
Object.defineProperty(exports, "IGNORED_EXCEPTION", {
	enumerable: true,
	get: function() {
		return IGNORED_EXCEPTION;
	}
});
Object.defineProperty(exports, "INSPECTING_COMMAND", {
	enumerable: true,
	get: function() {
		return INSPECTING_COMMAND;
	}
});
Object.defineProperty(exports, "INSTRUMENT_SIGNS", {
	enumerable: true,
	get: function() {
		return INSTRUMENT_SIGNS;
	}
});
Object.defineProperty(exports, "JOB_ENDED", {
	enumerable: true,
	get: function() {
		return JOB_ENDED;
	}
});
Object.defineProperty(exports, "JOB_FAILED", {
	enumerable: true,
	get: function() {
		return JOB_FAILED;
	}
});
Object.defineProperty(exports, "JOB_LANDMARKS", {
	enumerable: true,
	get: function() {
		return JOB_LANDMARKS;
	}
});
Object.defineProperty(exports, "JOB_SUCCEEDED", {
	enumerable: true,
	get: function() {
		return JOB_SUCCEEDED;
	}
});
Object.defineProperty(exports, "MAY_FORK", {
	enumerable: true,
	get: function() {
		return MAY_FORK;
	}
});
Object.defineProperty(exports, "MISUSE", {
	enumerable: true,
	get: function() {
		return MISUSE;
	}
});
Object.defineProperty(exports, "NOTHING_WRONG", {
	enumerable: true,
	get: function() {
		return NOTHING_WRONG;
	}
});
Object.defineProperty(exports, "ONE_OF_SEVERAL", {
	enumerable: true,
	get: function() {
		return ONE_OF_SEVERAL;
	}
});
Object.defineProperty(exports, "ONLY_RELAYS", {
	enumerable: true,
	get: function() {
		return ONLY_RELAYS;
	}
});
Object.defineProperty(exports, "ORDINARY_FAILURES", {
	enumerable: true,
	get: function() {
		return ORDINARY_FAILURES;
	}
});
Object.defineProperty(exports, "PASSES_IN_TOTALS", {
	enumerable: true,
	get: function() {
		return PASSES_IN_TOTALS;
	}
});
Object.defineProperty(exports, "PLAIN_EXCEPTION", {
	enumerable: true,
	get: function() {
		return PLAIN_EXCEPTION;
	}
});
Object.defineProperty(exports, "PLATFORM_SIGNS", {
	enumerable: true,
	get: function() {
		return PLATFORM_SIGNS;
	}
});
Object.defineProperty(exports, "PROCESS_DIED", {
	enumerable: true,
	get: function() {
		return PROCESS_DIED;
	}
});
Object.defineProperty(exports, "PROCESS_EXITED", {
	enumerable: true,
	get: function() {
		return PROCESS_EXITED;
	}
});
Object.defineProperty(exports, "PROCESS_LANDMARKS", {
	enumerable: true,
	get: function() {
		return PROCESS_LANDMARKS;
	}
});
Object.defineProperty(exports, "PROCESS_STARTS", {
	enumerable: true,
	get: function() {
		return PROCESS_STARTS;
	}
});
Object.defineProperty(exports, "PROGRAM_SUCCEEDED", {
	enumerable: true,
	get: function() {
		return PROGRAM_SUCCEEDED;
	}
});
Object.defineProperty(exports, "PYTEST_CAPTURED", {
	enumerable: true,
	get: function() {
		return PYTEST_CAPTURED;
	}
});
Object.defineProperty(exports, "PYTEST_FAILURES", {
	enumerable: true,
	get: function() {
		return PYTEST_FAILURES;
	}
});
Object.defineProperty(exports, "PYTEST_LISTING", {
	enumerable: true,
	get: function() {
		return PYTEST_LISTING;
	}
});
Object.defineProperty(exports, "PYTHON_EXCEPTION", {
	enumerable: true,
	get: function() {
		return PYTHON_EXCEPTION;
	}
});
Object.defineProperty(exports, "QUOTATIONS", {
	enumerable: true,
	get: function() {
		return QUOTATIONS;
	}
});
Object.defineProperty(exports, "RELAYING_EXCEPTION", {
	enumerable: true,
	get: function() {
		return RELAYING_EXCEPTION;
	}
});
Object.defineProperty(exports, "RELAYING_MESSAGE", {
	enumerable: true,
	get: function() {
		return RELAYING_MESSAGE;
	}
});
Object.defineProperty(exports, "REPLAYING_COMMAND", {
	enumerable: true,
	get: function() {
		return REPLAYING_COMMAND;
	}
});
Object.defineProperty(exports, "RUNNER_LINES", {
	enumerable: true,
	get: function() {
		return RUNNER_LINES;
	}
});
Object.defineProperty(exports, "RUST_ASSERTION", {
	enumerable: true,
	get: function() {
		return RUST_ASSERTION;
	}
});
Object.defineProperty(exports, "SETS_VARIABLES", {
	enumerable: true,
	get: function() {
		return SETS_VARIABLES;
	}
});
Object.defineProperty(exports, "SOURCE_IS_ABOVE", {
	enumerable: true,
	get: function() {
		return SOURCE_IS_ABOVE;
	}
});
Object.defineProperty(exports, "SOURCE_IS_BELOW", {
	enumerable: true,
	get: function() {
		return SOURCE_IS_BELOW;
	}
});
Object.defineProperty(exports, "STEP_CANCELLED", {
	enumerable: true,
	get: function() {
		return STEP_CANCELLED;
	}
});
Object.defineProperty(exports, "STEP_FAILED", {
	enumerable: true,
	get: function() {
		return STEP_FAILED;
	}
});
Object.defineProperty(exports, "STEP_START", {
	enumerable: true,
	get: function() {
		return STEP_START;
	}
});
Object.defineProperty(exports, "TEST_EVENTS", {
	enumerable: true,
	get: function() {
		return TEST_EVENTS;
	}
});
Object.defineProperty(exports, "TOTALS_WITH_RETRY", {
	enumerable: true,
	get: function() {
		return TOTALS_WITH_RETRY;
	}
});
Object.defineProperty(exports, "TRACEBACK_START", {
	enumerable: true,
	get: function() {
		return TRACEBACK_START;
	}
});
Object.defineProperty(exports, "VARIABLE_SET", {
	enumerable: true,
	get: function() {
		return VARIABLE_SET;
	}
});
Object.defineProperty(exports, "VENDOR_SIGNS", {
	enumerable: true,
	get: function() {
		return VENDOR_SIGNS;
	}
});
Object.defineProperty(exports, "VENDOR_WORDING", {
	enumerable: true,
	get: function() {
		return VENDOR_WORDING;
	}
});
Object.defineProperty(exports, "WARNING_LEVEL", {
	enumerable: true,
	get: function() {
		return WARNING_LEVEL;
	}
});
Object.defineProperty(exports, "WORKED_AROUND", {
	enumerable: true,
	get: function() {
		return WORKED_AROUND;
	}
});
Object.defineProperty(exports, "WORKER_FIELD", {
	enumerable: true,
	get: function() {
		return WORKER_FIELD;
	}
});
Object.defineProperty(exports, "WORLD_SIZE", {
	enumerable: true,
	get: function() {
		return WORLD_SIZE;
	}
});
Object.defineProperty(exports, "XDIST_STARTS", {
	enumerable: true,
	get: function() {
		return XDIST_STARTS;
	}
});
Object.defineProperty(exports, "XDIST_WORKER", {
	enumerable: true,
	get: function() {
		return XDIST_WORKER;
	}
});
Object.defineProperty(exports, "anyOf", {
	enumerable: true,
	get: function() {
		return anyOf;
	}
});
Object.defineProperty(exports, "bodyOf", {
	enumerable: true,
	get: function() {
		return bodyOf;
	}
});
Object.defineProperty(exports, "findStacks", {
	enumerable: true,
	get: function() {
		return findStacks;
	}
});
Object.defineProperty(exports, "isKernelLine", {
	enumerable: true,
	get: function() {
		return isKernelLine;
	}
});
Object.defineProperty(exports, "parseLines", {
	enumerable: true,
	get: function() {
		return parseLines;
	}
});
Object.defineProperty(exports, "prefixRemoverFor", {
	enumerable: true,
	get: function() {
		return prefixRemoverFor;
	}
});
Object.defineProperty(exports, "toNumber", {
	enumerable: true,
	get: function() {
		return toNumber;
	}
});
Object.defineProperty(exports, "withoutTerminalCodes", {
	enumerable: true,
	get: function() {
		return withoutTerminalCodes;
	}
});
Object.defineProperty(exports, "writerOf", {
	enumerable: true,
	get: function() {
		return writerOf;
	}
});
