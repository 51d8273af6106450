// Rewrites the generated parts of docs/reference.md, and docs/report.schema.json. With --check, fails if they are stale.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { toJSONSchema } from 'zod/mini';
import { importSource } from './import-source.mjs';

const action = parse(readFileSync('action.yml', 'utf8'));
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const help = (command) =>
  execFileSync(process.execPath, ['dist/cli.js', command, '--help'], { encoding: 'utf8' }).replace(/^ +-h, .*\n/m, '');
const isForUsers = ([, { description }]) => !description.startsWith('Filled in by the runner');

const PARTS = {
  inputs: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(action.inputs)
      .filter(isForUsers)
      .map(([name, input]) => [`\`${name}\``, input.default ? `\`${input.default}\`` : '', input.description]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    Object.entries(action.outputs).map(([name, output]) => [`\`${name}\``, output.description]),
  ),
  commands: ['analyze', 'history', 'run', 'doctor'].map((command) => `\`\`\`text\n${help(command)}\`\`\``).join('\n\n'),
};
const reference = readFileSync('docs/reference.md', 'utf8').replace(
  /<!-- (\w+) -->.*?<!-- \/\1 -->/gs,
  (_, part) => `<!-- ${part} -->\n${PARTS[part]}\n<!-- /${part} -->`,
);

const { reportSchema } = await importSource('src/model/report.ts');
// As input, so that the schema allows the fields that later releases add.
const schema = toJSONSchema(reportSchema, { io: 'input' });
const withoutSafeRange = (_, value) => (Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value);

const files = {
  'docs/reference.md': reference,
  'docs/report.schema.json': `${JSON.stringify(schema, withoutSafeRange, 2)}\n`,
};
for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) throw new Error(`${path} is stale: run "npm run docs".`);
}
