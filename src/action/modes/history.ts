import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { info } from '@actions/core';
import { rulesOfDefaultBranch } from '../../github/default-rules.js';
import { explain } from '../../github/failures.js';
import { type PublishedHistory, publishHistory } from '../../github/history/publish.js';
import { scanRuns } from '../../github/history/scan.js';
import { previewOf } from '../../github/preview.js';
import { defaultBranchOf } from '../../github/runs/run.js';
import type { Redactor } from '../../redact/redactor.js';
import { historyAsMarkdown } from '../../render/history-markdown.js';
import { historyForTerminal } from '../../render/history-terminal.js';
import { inertJson } from '../../render/inert.js';
import { paragraphs } from '../../render/markup.js';
import { asOwnOutput } from '../../render/terminal.js';
import { describeFailure, UsageError, type Warn } from '../../system/errors.js';
import { connectWith, currentRun } from '../context.js';
import { setOutputs } from '../outputs.js';
import { temporaryFolder } from '../report-files.js';
import type { Settings } from '../settings.js';
import { warnOnce } from '../step/log.js';

/** Reads the last days of runs, and keeps one overview issue. */
export async function historyMode(settings: Settings, redactor: Redactor): Promise<void> {
  const troubles: string[] = [];
  const warn: Warn = (trouble) => troubles.push(trouble);
  try {
    await show(await scanAndPublish(settings, redactor, warn), warn);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    warn(explain(error, { toDo: 'list the runs', permission: 'actions: read' }));
  }
  warnOnce(troubles, redactor);
}

async function scanAndPublish(settings: Settings, redactor: Redactor, warn: Warn): Promise<PublishedHistory> {
  const github = connectWith(settings);
  const own = currentRun();
  const { repository } = own;
  const warnings: string[] = [];
  const rules = await rulesOfDefaultBranch(github, repository, settings, (warning) => warnings.push(warning));
  const defaultBranch = await defaultBranchOf(github, own);
  // The scan rations a client of its own, so that publishing can draw on the reserve.
  const scan = await scanRuns(connectWith(settings), repository, {
    ...settings,
    defaultBranch,
    rules,
    env: process.env,
  });
  const published = await publishHistory(github, scan, { ...settings, repository, warnings, redactor, warn });
  // Logs expire all the time, and the picture says so. Only what a maintainer can mend is worth an annotation.
  for (const warning of [...warnings, ...scan.warnings]) warn(warning);
  return published;
}

async function show({ history, overviewUrl, writes }: PublishedHistory, warn: Warn): Promise<void> {
  asOwnOutput(process.stdout, () => info(historyForTerminal(history).trimEnd()));
  setOutputs({ 'issue-url': overviewUrl }, warn);
  try {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary)
      await appendFile(summary, `\n${paragraphs(historyAsMarkdown(history), writes && previewOf(writes))}\n`);
    const file = join(await temporaryFolder(), 'history.json');
    await writeFile(file, `${inertJson(history)}\n`);
    setOutputs({ report: file }, warn);
  } catch (error) {
    warn(`The summary or history.json could not be written: ${describeFailure(error)}.`);
  }
}
