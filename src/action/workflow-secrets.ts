import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SECRET_EXPRESSION = /\$\{\{[^{}]*\bsecrets[.[][^{}]*\}\}/;
const ANY_EXPRESSION = /\$\{\{[^{}]*\}\}/;
/** A variable, an input or a one-line script: `NAME: value`, perhaps first in a list item. */
const KEY = /^\s*(?:- +)?([\w-]+):\s+/;

type Env = Record<string, string | undefined>;

/**
 * The runner does not tell an action which values are secrets, but the checked-out workflows show where they went:
 * into a variable of any name, or straight into the script.
 */
export function secretsOfWorkflows(workspace: string, script: string, env: Env): string[] {
  const scriptLines = script.split('\n').map((line) => line.trim());
  return workflowLines(workspace)
    .filter((line) => SECRET_EXPRESSION.test(line))
    .flatMap((line) => {
      const [key = '', name = ''] = KEY.exec(line) ?? [];
      const template = line
        .slice(key.length)
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2');
      const value = name === 'run' ? undefined : env[name];
      if (value) return SECRET_EXPRESSION.exec(template)?.[0] === template ? [value] : filledIn(template, value);
      return key && name !== 'run' ? [] : scriptLines.flatMap((scriptLine) => filledIn(template, scriptLine));
    });
}

/** What stands in `text` where `template` has a secret, if the rest of the two agrees. */
function filledIn(template: string, text: string): string[] {
  const literals = template.split(ANY_EXPRESSION);
  const expressions = template.match(new RegExp(ANY_EXPRESSION, 'g')) ?? [];
  const [start = ''] = literals;
  if (literals.join('').trim() === '' || !text.startsWith(start)) return [];
  const secrets: string[] = [];
  let position = start.length;
  for (const [index, expression] of expressions.entries()) {
    const next = literals[index + 1] ?? '';
    const isLast = index === expressions.length - 1;
    const end = isLast ? (text.endsWith(next) ? text.length - next.length : -1) : text.indexOf(next, position);
    if (end < position) return [];
    if (SECRET_EXPRESSION.test(expression)) secrets.push(text.slice(position, end));
    position = end + next.length;
  }
  return secrets;
}

function workflowLines(workspace: string): string[] {
  const folder = join(workspace, '.github', 'workflows');
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
      .flatMap(({ name }) => readFileSync(join(folder, name), 'utf8').split(/\r?\n/));
  } catch {
    // The repository is not checked out here.
    return [];
  }
}
