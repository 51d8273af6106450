import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Analysis } from '../analyze/analyze.js';
import { createRedactor } from '../redact/redactor.js';
import { inertJson } from '../render/inert.js';
import { renderMarkdown } from '../render/markdown.js';
import { renderTerminal } from '../render/terminal.js';
import type { Report } from '../report/report.js';
import { DEFAULT_RULES_PATH } from '../rules/default-path.js';
import { loadRules } from '../rules/load.js';
import { UsageError } from '../system/errors.js';
import { executableOption, rulesOption } from './options.js';
import { progressOn } from './progress.js';

interface Flags {
  json?: boolean;
  markdown?: boolean;
  executable?: string[];
  rules?: string;
}

export function registerAnalyze(program: Command): void {
  program
    .command('analyze')
    .description('diagnose logs and core files')
    .argument('<path...>', 'logs, cores, folders, .gz, .zip, - for standard input, or the URL of a run or job')
    .addOption(new Option('--json', 'print report.json').conflicts('markdown'))
    .option('--markdown', 'print the report as Markdown')
    .addOption(executableOption())
    .addOption(rulesOption())
    .action(async (paths: string[], flags: Flags) => {
      const { report, inputsRead } = await analyzeArguments(paths, flags);
      if (inputsRead === 0)
        throw new UsageError(report.warnings.join('\n') || 'There is no log or core to read there.');
      process.stdout.write(render(report, flags));
    });
}

async function analyzeArguments(paths: string[], flags: Flags): Promise<Analysis> {
  const redactor = createRedactor(process.env);
  const rulesPath = flags.rules ?? (existsSync(DEFAULT_RULES_PATH) ? DEFAULT_RULES_PATH : undefined);
  const rules = rulesPath === undefined ? undefined : await loadRules(rulesPath);
  const url = paths.find((path) => /^https?:\/\//.test(path));
  if (url) {
    if (paths.length > 1) throw new UsageError("Give a run's URL alone, without other inputs.");
    return (await import('./analyze-url.js')).analyzeUrl(url, { rules, redactor });
  }

  const { analyzeInputs } = await import('../analyze/analyze.js');
  const progress = progressOn(process.stderr);
  try {
    return await analyzeInputs({
      paths: paths.filter((path) => path !== '-'),
      sources: paths.includes('-') ? [{ name: 'standard input', chunks: process.stdin }] : [],
      executables: flags.executable,
      rules,
      redactor,
      onProgress: progress.show,
    });
  } finally {
    progress.clear();
  }
}

function render(report: Report, { json, markdown }: Flags): string {
  if (json) return `${inertJson(report)}\n`;
  if (markdown) return renderMarkdown(report);
  return renderTerminal(report, { colour: Boolean(process.stdout.isTTY && process.stdout.hasColors()) });
}
