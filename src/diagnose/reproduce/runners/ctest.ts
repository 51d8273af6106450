import { quote } from 'shlex';
import { findProgram, named } from './launchers.js';
import { isExpansion, type Runner, sortArguments } from './runner.js';

const SYNTAX = {
  valued: '',
  dropped: `-R --tests-regex -I --tests-information -U --union -j --parallel --rerun-failed --repeat --repeat-until-fail
    --output-junit -O --output-log --schedule-random --output-on-failure --tests-from-file`,
};

/** With these, ctest builds, runs a dashboard script or only lists tests. */
const OTHER_MODES = /^(-S|-SP|--script|-D|--dashboard|--build-and-test|-N|--show-only|--version)(=|$)/;

const FLAGS = ['-V', '--verbose', '--output-on-failure'];

export const ctest: Runner = {
  usualCommand: () => ['ctest'],

  narrow(words, { test }) {
    const start = findProgram(words, named('ctest')) + 1;
    if (start === 0 || words.slice(start).some((word) => OTHER_MODES.test(word))) return undefined;
    // ctest has no operands, so a word after an option that we do not know is its value.
    const { options, operands } = sortArguments(words.slice(start), SYNTAX, (option) => !FLAGS.includes(option));
    if (operands.some(isExpansion)) return undefined;
    const pattern = `^${test.replace(/[\\^$.[\]()|?+*]/g, '\\$&')}$`;
    return { words: [...words.slice(0, start), ...options, '-R', quote(pattern), '--output-on-failure'], exact: true };
  },
};
