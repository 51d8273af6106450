import { stripVTControlCharacters } from 'node:util';

const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Text that moves no cursor, turns no line around, and that no Actions runner takes for a command. */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(CONTROLS, '')
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

/** JSON that means the same as JSON.stringify's, but is safe in a terminal or a workflow log. */
export function inertJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2)
    .replace(CONTROLS, escaped)
    .replace(/#(?=#\[)/g, escaped);
}
