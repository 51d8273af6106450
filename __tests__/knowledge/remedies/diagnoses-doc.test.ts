import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { execute, ROOT } from '../../support/cli.js';

test('docs/diagnoses.md is what `node scripts/diagnoses-doc.mjs` writes', async () => {
  const { stdout, stderr } = await execute(process.execPath, ['scripts/diagnoses-doc.mjs', '--print'], { cwd: ROOT });
  expect(stderr).toBe('');
  expect(fs.readFileSync(`${ROOT}docs/diagnoses.md`, 'utf8')).toBe(stdout);
});
