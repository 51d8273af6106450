// What gets put before a program's own words. The groups `stamp`, `rank`, `pid` and `label` say what a prefix tells.
// One that stands before nearly all lines of a log or step is learnt, and needs an entry only if it names a process.

/** GitHub Actions and Azure Pipelines; GitLab and Kubernetes add a stream. */
const STAMP = /(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)(?: \d\d[OE][ +]| std(?:out|err) [FP] | |$)/.source;

/** Each prefix reaches from the start of the line to the end of its match. */
export const CI_PREFIXES: RegExp[] = [
  new RegExp(`^${STAMP}`),
  // `gh run view --log` puts the job and step first. Looking back from a tab spares the lines that have none.
  new RegExp(String.raw`\t(?<=^[^\t]{1,200}\t[^\t]{1,200}\t)${STAMP}`),
  // Jenkins' timestamper and Buildkite's download
  /^\[(?<stamp>\d{4}-\d\d-\d\dT[\d:.]{8,20}Z)\](?: |$)/,
  /^(?<stamp>\d\d:\d\d:\d\d)(?: {1,2}|$)/,
  // docker compose, docker build and act, which put lines of their own between
  /^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
  /^#\d{1,3} \d{1,6}\.\d{1,3} /,
  /^\[[^\]/]{1,80}\/[^\]]{1,80}\] {1,8}\|(?: |$)/,
];

export const PROCESS_PREFIXES: RegExp[] = [
  // torchrun and PyTorch
  /^\[(?:rank|default)(?<rank>\d{1,6})\]: ?/,
  // srun --label or ctest --verbose
  /^ {0,5}(?<label>\d{1,6}):(?: |$)/,
  // PALS: the host's full name and the rank
  /^[a-z][\w-]{0,60}(?:\.[\w-]{1,30}){2,8} (?<rank>\d{1,6}):(?: |$)/,
  // Open MPI's --tag-output and its imitations, and its signal handler
  /^\[(?:[\w.@-]{1,100},)?(?:mpirank:)?(?<rank>\d{1,6})(?:,[\w.-]{1,80})?\]<std(?:out|err)>: ?/,
  /^\[[\w.-]{1,80}:(?<pid>\d{1,8})\] /,
  // MPICH's -prepend-rank and PETSc, but not a shell's job number or Julia's pid
  /^\[(?<rank>\d{1,6})\](?: (?![ +-]|\d+ [a-zA-Z]|signal )|(?=PETSC))/,
  // Ray and vLLM
  /^\((?:[\w.]{0,40}?(?:_TP|Worker rank=|Worker TP)(?<rank>\d{1,4}))?[^()]{0,80}?pid=(?<pid>\d{1,8})[^()]{0,60}\) ?/,
  /^(?:ERROR|WARNING|INFO|CRITICAL) \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \[?[\w./]{1,80}:\d+\] ?/,
  // Julia's workers
  /^ *From worker \d+:\t?/,
  // SGLang
  /^\[\d{4}-\d\d-\d\d [\d:.]{8,12}(?: [A-Z]{2}\d+)*? TP(?<rank>\d{1,4})(?: [A-Z]{2}\d+)*\] /,
  // Ray's copy of a fatal message
  /^\[\d{4}-\d\d-\d\d [\d:,]{12} [EC] (?<pid>\d+) \d+\] logging\.cc:\d+: /,
  // Python logging in glog's style, which repeats itself on every line of a traceback
  /^[EWI]\d{4} [\d:.]{8,15} +\d+ \S{1,200}\.py:\d+\] (?:\[\d+\/\d+\] )?/,
  // A bare time, as ts(1) and many scripts add it
  /^\[(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]{0,10}\](?: |$)/,
  /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:[+-]\d\d:?\d\d)?(?: |$)/,
];

export const NAMING_PREFIXES = PROCESS_PREFIXES.filter(({ source }) => /\(\?<(?:rank|pid|label)>/.test(source));

/** A field that says whose a line is, or how a test or a call went. No learnt prefix holds one. */
export const OWN_WORDS =
  /\brank\W?\d|^\W*(?:rank|error|fatal|critical|run(?:ning)?|ok|pass(?:ed)?|fail(?:ed)?|skip(?:ped)?)\W*$/i;
/** Matters only as the level of an error on its line. */
export const QUIET_LEVEL = /^\W*(?:warn(?:ing)?|info|debug)\W*$|^\[?[WI]\d{3,4}\b/i;

/** Lines of dmesg, the journal or syslog, whose times are not the job's. */
export const isKernelLine = (line: string): boolean =>
  /^\[ *\d+\.\d{6}\] |^\[\w{3} \w{3} +\d+ [\d:]{8} \d{4}\] |^kern +:/.test(line) || line.includes(' kernel: ');

/** Words that a program prints at the very start of a line. */
export const KNOWN_START =
  /Traceback \(most recent call last\):$|\[ RUN {6}\] |(?<!=)={3,} (?:test session starts|FAILURES) |Fatal Python error: |terminate called after|(?<!=)={9} (?:COMPUTE-SANITIZER|CUDA-MEMCHECK|Invalid __)|\*\*\* Aborted at |Test project \/|(?:Program|Thread \d+ "[^"]{1,20}") received signal|running \d+ tests$|collected \d+ items|Memory access fault by GPU|The following tests FAILED:|(?<!~)~{79}$/;

/** A rank that a message names as its own author. Each alternative has one group. */
export const RANK_MENTIONS =
  /[[ ]Rank (\d{1,6})\]|\[rank(\d{1,6})\]:|\[rank: (\d{1,6})\]|\(GTL DEBUG: (\d{1,6})\)|:mpi_rank_(\d{1,6})\]|amrex::Abort::(\d{1,6})::|\[RANK (\d{1,6})\]|ERROR on proc (\d{1,6}):/;

/** Lines that announce the traceback of one rank. Each alternative has one group. */
export const RANK_HEADINGS =
  /^-- Process (\d+) terminated with the following error|Process (\d+) exited with error code \d+ and exception|^ {2}rank {6}: (\d+) \(local_rank/;

/** NCCL's lines carry `host:pid`, and one of them tells that process's rank. The number in brackets is a device. */
export const NCCL_PROCESS =
  /(?<![\w.-])(?<process>[\w.-]{1,80}:(?<pid>\d+)):\d+ \[\d+\] (?:NCCL INFO .{0,60}? rank (?<rank>\d+) nranks)?/;

/** A log that holds one rank's output: `rank3.log`, or torchrun's `attempt_0/3/stderr.log`. */
export const RANK_IN_PATH = /(?:^|[^a-z])rank[._-]?(\d{1,6})(?![^./\\_-])|attempt_\d+[/\\](\d{1,6})[/\\]/i;
