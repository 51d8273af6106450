// The bundler puts this list in the place of the module, so that a passing command does not wait for the tables to load.
import { ERROR_PATTERNS } from './errors.js';

export const ERROR_TRIGGERS: string[] = [...new Set(ERROR_PATTERNS.flatMap(({ triggers }) => triggers))];
