import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { stepEnvironment } from '../../../src/action/step/environment.js';
import { ROOT } from '../../support/cli.js';

test('no input of action.yml reaches the script, and what a `run:` step gets does', () => {
  const inputs = Object.keys(parse(readFileSync(`${ROOT}action.yml`, 'utf8')).inputs);
  const ofSteps = { ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'x', GITHUB_OUTPUT: 'x' };
  const env = Object.fromEntries(inputs.map((name) => [`INPUT_${name.toUpperCase()}`, 'x']));
  expect(stepEnvironment({ ...env, ...ofSteps, ACTIONS_RUNTIME_TOKEN: 'x' })).toEqual(ofSteps);
});
