import { findProgram, named } from './launchers.js';
import { isExpansion, type Runner, sortArguments } from './runner.js';

const SYNTAX = {
  valued: `-p --package --exclude --bin --example --test --bench -F --features --target --target-dir --profile
    --manifest-path --message-format --color --config -j --jobs -Z`,
  dropped: '',
};

const HARNESS_SYNTAX = {
  valued: '--skip --test-threads --logfile --format --color -Z',
  dropped: '--exact --nocapture --logfile',
};

export const cargo: Runner = {
  usualCommand: () => ['cargo', 'test'],

  narrow(words, { test }) {
    const program = findProgram(words, named('cargo'));
    const verb = program + (words[program + 1]?.startsWith('+') ? 2 : 1);
    if (program < 0 || words[verb] !== 'test' || words.includes('--no-run') || !/^\w[\w:]*$/.test(test))
      return undefined;

    const divider = words.includes('--', verb) ? words.indexOf('--', verb) : words.length;
    const own = sortArguments(words.slice(verb + 1, divider), SYNTAX);
    const harness = sortArguments(words.slice(divider + 1), HARNESS_SYNTAX);
    if ([...own.operands, ...harness.operands].some(isExpansion)) return undefined;
    const selection = [test, '--', '--exact', '--nocapture'];
    return { words: [...words.slice(0, verb + 1), ...own.options, ...selection, ...harness.options], exact: true };
  },
};
