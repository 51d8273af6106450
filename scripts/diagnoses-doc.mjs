// Writes docs/diagnoses.md from the tables in src/knowledge. With --print, it prints the page instead.
import { writeFile } from 'node:fs/promises';
import { importSource } from './import-source.mjs';

const { KIND_FACTS } = await importSource('src/knowledge/kinds.ts');
const { VARIABLES } = await importSource('src/knowledge/remedies/variables.ts');
const { STATUS_FAMILIES } = await importSource('src/knowledge/statuses/statuses.ts');
const { XIDS } = await importSource('src/knowledge/xids/xids.ts');

const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map(row).join('\n');

const kindRows = Object.entries(KIND_FACTS).map(([kind, { explanation }]) => [`\`${kind}\``, explanation]);

const variableRows = VARIABLES.flatMap(({ set, source }) =>
  Object.entries(set).map(([name, [value, reason]]) => [`[\`${name}=${value}\`](${source})`, reason]),
);

function xidRows() {
  const codesByMeaning = new Map();
  for (const [code, { title, blame, kind, action }] of [...XIDS].sort(([one], [other]) => one - other)) {
    const meaning = JSON.stringify([title, blame, kind ? `\`${kind}\`` : '', action ?? '']);
    codesByMeaning.set(meaning, [...(codesByMeaning.get(meaning) ?? []), code]);
  }
  return [...codesByMeaning].map(([meaning, codes]) => [codes.join(', '), ...JSON.parse(meaning)]);
}

const statusRows = STATUS_FAMILIES.map(({ library, prefix }) => [library, `\`${prefix}…\``]);

const page = `
# Diagnoses

<!-- Generated from src/knowledge by \`node scripts/diagnoses-doc.mjs\`. -->

Each finding has one kind, a command and variables that reproduce it, and advice. A project can add to these in its
[rules file](rules.md).

${table(['Kind', 'Meaning'], kindRows)}

## The reproduction command

Where the command that ran is known, it is cut down to the crashed test. Its launcher and options stay (\`torchrun\`,
\`mpirun\`, \`srun\`, \`uv run\`, \`python -m\`), and so do \`cd\`, \`export\`, \`source\` and the like before it. Builds, pipes,
output redirections, parallelism, sharding and report files are dropped. From a log alone, the runner's plain command is used:
a command that the log echoes only chooses among such forms, and is never copied.

${table(
  ['Runner', 'Selects the test with'],
  [
    [
      'pytest, xdist',
      "`'tests/test_a.py::test_b[1]'`, or `-k test_b` if only the function is known; `-s` where the process aborts",
    ],
    ['unittest', '`module.Class.method`, or `-k` after `discover`'],
    ['ctest', "`-R '^name$'`"],
    ['gtest', '`--gtest_filter=Suite.Case`, or `GTEST_FILTER` under ctest, make or ninja'],
    ['Catch2', "the case's name, or its entry under ctest"],
    ['cargo test', '`module::name -- --exact`'],
    ['cargo nextest', "`-E 'test(=module::name)'`"],
  ],
)}

\`reproduce.narrowed\` is true only when the command runs that test alone, and only then is it rerun. A \`make\` target
may run more than gtest, so it does not count. The whole command is
kept when it starts the tests through a script, \`ssh\` or a shell behind a launcher; has loops, conditions, subshells,
here-documents or background jobs; takes arguments from a variable; could have run the test in two places; or is longer
than 64 KB. A test's name comes from the log, so it is always quoted, and is not used if it starts like an option or
has more than 1,000 characters. A hardware fault gets no command.

## Advice and variables

A report gives up to three pieces of [advice](../src/knowledge/remedies), and up to 8 of these variables that are not
set already. [Which ones](../src/knowledge/remedies/variables.ts) depends on the kind, the vendor, the platform and what
the input already shows. A crash that names no vendor takes that of the machine's GPUs, and the platform is Linux unless
the input shows another.

${table(['Variable, with its source', 'Why'], variableRows)}

## Xids

NVIDIA's kernel driver logs an Xid for each GPU error. One without a kind is never reported as a crash by itself.

${table(['Xid', 'Meaning', 'Whose', 'Kind', 'What to do'], xidRows())}

## Status codes

These vendors' statuses are recognised in the output of any program.

${table(['API', 'Names'], statusRows)}
`;

if (process.argv.includes('--print')) process.stdout.write(page);
else await writeFile('docs/diagnoses.md', page);
