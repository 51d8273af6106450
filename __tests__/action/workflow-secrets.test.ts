import { expect, test } from '@jest/globals';
import { secretsOfWorkflows } from '../../src/action/workflow-secrets.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'made-up-value';
// Workflows are written with «» in the place of an expression's braces.
function secretsOf(workflow, { script = '', env = {} }) {
  const text = workflow.replaceAll('«', '${{ ').replaceAll('»', ' }}');
  const files = { '.github/workflows/gpu.yml': text, '.github/workflows/broken.yml': `${text}\n\t- ]: *none` };
  return secretsOfWorkflows(scratch(files), script, env);
}

test.each([
  ['a variable of any name', 'env:\n  HUB: «secrets.HUB»', SECRET],
  ['a variable with a comment', 'env:\n  HUB: «secrets.HUB» # for the models', SECRET],
  ['a flow mapping', 'env: { HUB: "«secrets.HUB»" }', SECRET],
  ['a value on the next line', "env:\r\n  HUB: >-\r\n    «secrets['HUB']»\r\n", SECRET],
  ['an alias', 'a: &key «secrets.HUB»\nenv: &loop\n  HUB: *key\n  again: *loop', SECRET],
  ['part of a value', 'env:\n  HUB: "https://«vars.HOST»/«secrets.PATH»/simple"', `https://host/${SECRET}/simple`],
])('a secret is found in %s', async (_, workflow, HUB) => {
  expect(await secretsOf(workflow, { env: { HUB } })).toEqual([SECRET]);
});

test.each([
  ['one line', 'run: ./login «matrix.user» «secrets.A» && pytest # note', `./login ci ${SECRET} && pytest`],
  ['a folded script', 'run: >\n  pytest\n  --login «secrets.A»\n  -v\n', `pytest --login ${SECRET} -v\n`],
  ['a line of its own', 'run: |\n  cat >key <<EOF\n  «secrets.A»\n  EOF\n', `cat >key <<EOF\n${SECRET}\nEOF\n`],
  ['a script that was added to', 'run: |\n  ./login «secrets.A» -q\n', `set -x\n./login ${SECRET} -q\n`],
])('a secret is found in %s', async (_, workflow, script) => {
  expect(await secretsOf(workflow, { script })).toEqual([SECRET]);
});

test.each([
  ['a variable from elsewhere', 'env:\n  HUB: «vars.HUB»\n  OTHER: «secrets.OTHER»', { env: { HUB: SECRET } }],
  ['the result of a comparison', "env:\n  HUB: «secrets.HUB != ''»", { env: { HUB: 'true' } }],
  ["another step's script", 'run: ./deploy «secrets.A»', { script: 'pytest tests' }],
])('%s is no secret', async (_, workflow, step) => expect(await secretsOf(workflow, step)).toEqual([]));
