// The `report` mode on a large run, against the fake GitHub of the tests.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { ACTION, actionEnv, EVENTS } from '../__tests__/support/action-env.mjs';
import { startFakeGitHub } from '../__tests__/support/fake-github/server.mjs';
import { CLI, measure } from './measure.mjs';

const [JOBS, FAILURES, ISSUES, LOG_MB] = [100, 10, 500, 100];
const MEGABYTE = Buffer.from(
  '2026-01-05T10:11:12.1234567Z tests/test_blur.py::test_square[cuda-float32-64] PASSED [ 20%]\n'.repeat(10_900),
);
const crashOf = (leg) =>
  `blur.cu:7: void blur_${'abcdefghij'[leg]}(float *): block: [0,0,0], thread: [0,0,0] Assertion \`row < height\` failed.\n`;

async function seed(fake, event, folder) {
  const run = fake.addRun({ event, head_branch: event === 'push' ? 'main' : 'feature' });
  fake.addPull();
  fake.addJob({
    run_id: fake.addRun({ id: 2, event: 'push', head_branch: 'main' }).id,
    name: 'test (0)',
    conclusion: 'success',
  });
  for (let count = 0; count < ISSUES; count++)
    fake.addIssue({ title: 'Old', labels: ['gpu-crash'], body: 'Text. '.repeat(800) });
  for (let leg = FAILURES; leg < JOBS; leg++) fake.addJob({ name: `test (${leg})`, conclusion: 'success' });
  for (let leg = 0; leg < FAILURES; leg++) {
    const { id, name } = fake.addJob({
      name: `test (${leg})`,
      log: () => [...Array(LOG_MB).fill(MEGABYTE), crashOf(leg)],
    });
    await writeFile(join(folder, 'crash.log'), crashOf(leg));
    const report = JSON.parse(
      (await measure(process.execPath, [CLI, 'analyze', '--json', join(folder, 'crash.log')])).stdout,
    );
    const job = { workflow: 'GPU', name, id, runId: 1, attempt: 1, sha: '', url: '', step: `${leg}` };
    const zip = Buffer.from(zipSync({ 'report.json': strToU8(JSON.stringify({ ...report, job })) }));
    fake.addArtifact({ name: `gpu-triage-report-test-a1-${String(leg).repeat(12)}-none-0000`, zip });
  }
  return run;
}

export default async function benchmark(scratch) {
  const rows = [];
  for (const event of ['pull_request', 'push']) {
    const folder = join(scratch, event);
    await mkdir(folder);
    const fake = await startFakeGitHub();
    const env = actionEnv({
      fake,
      folder,
      workspace: folder,
      runId: 3,
      event: EVENTS.workflowRun(await seed(fake, event, folder)),
    });
    const { peakMb, wallSeconds } = await measure(process.execPath, [ACTION], { env });
    fake.close();
    const published = fake.comments.length + fake.issues.length - ISSUES;
    if (published !== (event === 'push' ? 5 : 1) || fake.violations.length > 0)
      throw new Error(`Published ${published}. ${fake.violations}`);

    const what = `${event}: ${JOBS} jobs, ${FAILURES} different crashes, ${LOG_MB} MB logs, ${ISSUES} issues`;
    const requests = fake.requests.length;
    rows.push(
      {
        what,
        measured: `${requests} API requests and ${fake.downloads.length} downloads`,
        target: '60 requests',
        met: requests <= 60,
      },
      {
        what: `${event}: peak memory`,
        measured: `${peakMb.toFixed(0)} MB, in ${wallSeconds.toFixed(0)} s`,
        target: '200 MB',
        met: peakMb < 200,
      },
    );
  }
  return rows;
}
