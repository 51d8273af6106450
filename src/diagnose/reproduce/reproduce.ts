import { ADVICE } from '../../knowledge/remedies/advice.js';
import type { Backend, Condition, Situation } from '../../knowledge/remedies/conditions.js';
import { frameworksIn } from '../../knowledge/remedies/frameworks.js';
import { SUFFICIENT_VALUES, VARIABLES } from '../../knowledge/remedies/variables.js';
import { XIDS } from '../../knowledge/xids/xids.js';
import type { CrashFacts, Framework } from '../../model/crash-facts.js';
import type { Finding } from '../../model/finding.js';
import { MOST_VARIABLES } from '../../rules/rules.js';
import { selects } from '../../rules/select.js';
import type { RunContext } from '../context.js';
import { commandToShow } from './command.js';

type Suggestion = [name: string, [value: string, reason: string]];

/** People try the first few suggestions or none. A project's own advice does not count, and is never cut. */
const MOST_ADVICE = 3;

const STARTS_CONTAINER = /\b(docker|podman) (run|exec)\b/;
const STARTS_RANKS = /\b(mpirun|mpiexec|torchrun) /;

const allHold = (conditions: Condition[], crash: Situation): boolean => conditions.every((holds) => holds(crash));

function variablesFor(crash: Situation, { rules }: RunContext): Suggestion[] {
  const own = rules?.reproduce.env ?? {};
  const known = VARIABLES.filter(({ kinds, when }) => kinds.includes(crash.kind) && allHold(when, crash))
    .flatMap(({ set }) => Object.entries(set))
    .filter(([name, [value]]) => !(name in own) && !crash.isSet(name, value));
  const asked = Object.entries(own).map(([name, value]): Suggestion => [name, [value, "From this project's rules."]]);
  return [...asked, ...known].slice(0, MOST_VARIABLES);
}

function adviceFor(crash: Situation): string[] {
  const fitting = ADVICE[crash.kind].filter(({ when }) => allHold(when, crash));
  const cure = fitting.find(({ type }) => type === 'cure');
  const hasSpecific = fitting.some(({ type }) => type === 'specific');
  const chosen = cure ? [cure] : fitting.filter(({ type }) => !(hasSpecific && type === 'general'));
  const advice = chosen.map(({ text }) => text);

  const xid = crash.xids?.map((code) => XIDS.get(code)).find((known) => known?.action);
  // A hardware Xid's repair follows "run it on another machine". Any other Xid's action is a last resort.
  if (xid?.action) advice.splice(xid.blame === 'hardware' ? 1 : advice.length, 0, xid.action);
  return advice.slice(0, MOST_ADVICE);
}

/** What the reader must add to the command by hand. */
function adviceOnCommand(crash: Situation, context: RunContext, hasVariables: boolean): string[] {
  const { offeredCommand: command } = crash;
  if (hasVariables && STARTS_CONTAINER.test(command)) return ['Pass each variable into the container with `-e NAME`.'];
  const isFromLog = command && !(context.shownScript?.text ?? context.command) && !context.rules?.reproduce.command;
  return isFromLog && STARTS_RANKS.test(crash.command)
    ? ["Start the command with the job's launcher and number of ranks: on one rank it is a different test."]
    : [];
}

/** How to see this crash again, and what to do about it. */
export function reproduce(facts: CrashFacts, context: RunContext): Pick<Finding, 'reproduce' | 'advice'> {
  const { hint, remark, ...offered } = commandToShow(facts, context);
  const crash = situationOf(facts, context, offered.command ?? '');
  const variables = variablesFor(crash, context);
  const own = (context.rules?.advice ?? []).filter(({ when }) => selects(when, facts)).flatMap(({ say }) => say);
  const advice = [
    ...own,
    ...(facts.advice ?? []),
    ...adviceFor(crash),
    ...(hint ? [hint] : []),
    ...adviceOnCommand(crash, context, variables.length > 0),
    ...(remark ? [remark] : []),
  ];
  return {
    reproduce: {
      env: Object.fromEntries(variables.map(([name, [value]]) => [name, value])),
      reasons: Object.fromEntries(variables.map(([name, [, reason]]) => [name, reason])),
      ...offered,
    },
    advice: [...new Set(advice)],
  };
}

const searchable = (texts: (string | undefined)[]): string => `${texts.filter(Boolean).join('\n')}\n`.toLowerCase();

/** Adds to the facts what their text and the command show. */
function situationOf(facts: CrashFacts, { command: script, env = {} }: RunContext, offeredCommand: string): Situation {
  const command = [facts.loggedCommand, script].filter(Boolean).join('\n');
  // A test is often named after the calls that it makes, which says nothing of how it failed.
  const messages = searchable(
    (facts.evidence ?? []).map((line) => (facts.test ? line.replaceAll(facts.test, '') : line)),
  );
  const frames = (facts.frames ?? []).flatMap((frame) => [frame.function, frame.module, frame.file]);
  const stack = searchable([facts.kernel, facts.location?.file, ...frames]);

  const everything =
    messages + stack + searchable([facts.test, command, facts.runner === 'unittest' ? 'python' : facts.runner]);
  const frameworks = [...(facts.frameworks ?? []), ...frameworksIn(everything)];
  const under = [...(facts.under ?? []), ...(command.includes('compute-sanitizer') ? ['sanitizer' as const] : [])];

  const isSet = (name: string, wanted: string): boolean => {
    const assignments = [...command.matchAll(new RegExp(`\\b${name}=["']?([^\\s"']*)`, 'g'))];
    const value = assignments.at(-1)?.[1] ?? env[name];
    // `variablesSet` lists only variables that are not 0.
    if (value === undefined) return wanted !== '0' && (facts.variablesSet?.includes(name) ?? false);
    return SUFFICIENT_VALUES[name]?.test(value) ?? (wanted === '0' ? value === '0' : !['', '0'].includes(value));
  };
  const dumpsOn =
    under.includes('core-dump') ||
    Boolean(facts.origins?.includes('core') || env.GPU_TRIAGE_DUMP_DIR) ||
    isSet('CUDA_ENABLE_COREDUMP_ON_EXCEPTION', '1');

  const vendor = facts.vendor ?? facts.machineVendor;
  const backend = backendOf(facts, messages + stack, frameworks);
  return { ...facts, vendor, frameworks, under, messages, stack, command, offeredCommand, backend, dumpsOn, isSet };
}

/**
 * A job often uses several backends, such as gloo beside NCCL, so the one that the crash itself names first decides.
 * MPI comes last, since it also serves as a mere launcher for the others.
 */
function backendOf({ errors = [] }: CrashFacts, text: string, frameworks: Framework[]): Backend | undefined {
  const builtIn = errors.filter((id) => !id.startsWith('rule:'));
  const named = /[nr]ccl|gloo|deep_?ep/.exec(text + builtIn.join())?.[0];
  if (named) return named === 'gloo' ? 'gloo' : named.endsWith('ccl') ? 'nccl' : 'deepep';
  if (/\bp?mpi_[a-z]|\bucx\b/.test(text)) return 'mpi';
  return (['gloo', 'nccl', 'mpi'] as const).find((backend) => frameworks.includes(backend));
}
