import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { baselineFinder } from '../../src/github/baseline/last-good.js';
import { readRun } from '../../src/github/runs/read-run.js';
import { reportOfRun } from '../../src/github/runs/run-report.js';
import { createRedactor } from '../../src/redact/redactor.js';
import { clientOf, OPTIONS, PULL_RUN, PUSH_RUN, publishTo, uploadReport, visible } from '../github/publishing.js';
import { runAction } from '../support/action.js';
import { gpuTriage } from '../support/cli.js';
import { FORK, fakeGitHub, SHA } from '../support/github.js';
import { DEVICE_ASSERT, stepLog } from '../support/logs.js';
import { finding, stepReport } from '../support/reports.js';
import { scratch } from '../support/scratch.js';
import { smi } from './support.js';

const [GOOD, MIDDLE] = ['1', '2'].map((digit) => digit.repeat(40));
const ID = 100;
const REPOSITORY = 'https://github.com/acme/demo';
const setup = (version) => `${smi(`55${version}.54`)}six==1.${version}\n`;
const CRASHED = stepLog('./test.sh', setup(9) + DEVICE_ASSERT);

let fake;
beforeEach(async () => {
  fake = await fakeGitHub();
});

/** A run on main whose job `test` shows the driver 55N.54, where N is the last digit of the run's id. */
function addBaseRun(id, { conclusion = 'success', job, ...run } = {}) {
  const created_at = new Date(Date.now() - (200 - id) * 60_000).toISOString();
  fake.addRun({ id, event: 'push', head_branch: 'main', head_sha: GOOD, conclusion, created_at, ...run });
  return fake.addJob({ run_id: id, name: 'test', conclusion, log: stepLog('./test.sh', setup(id % 10), 0), ...job });
}

async function read(run = PUSH_RUN, { id = ID, names = ['test'], ...options } = {}) {
  const jobs = names.map((name) => fake.addJob({ run_id: id, name, log: CRASHED }));
  options.arrange?.(jobs[0]);
  const reading = { redactor: createRedactor(), lastGood: { ...OPTIONS, ...options }, findsSources: true };
  const results = await readRun(clientOf(fake), { ...run, id }, reading);
  return { ...results, report: reportOfRun(run, results) };
}

describe('the baseline', () => {
  test('is the last earlier run in which this same job passed', async () => {
    addBaseRun(90);
    const good = addBaseRun(91, { conclusion: 'failure', job: { conclusion: 'success' } });
    addBaseRun(92, { head_repository: FORK });
    addBaseRun(93, { job: { conclusion: 'skipped' } });
    addBaseRun(94, { conclusion: 'failure' });
    addBaseRun(95, { event: 'pull_request' });
    addBaseRun(96, { job: { name: 'lint' } });
    addBaseRun(ID + 1);
    const { baseline, changes } = (await read()).report;
    expect(baseline).toMatchObject({ compared: true, run: { id: 91, jobId: good.id, sha: GOOD } });
    expect(changes[0]).toEqual({ what: 'driver', before: '551.54', after: '559.54', type: 'driver' });
  });

  test("is the merge queue's pass of this commit, and not of one that stood behind it", async () => {
    const queued = (number) => ({ event: 'merge_group', head_branch: `gh-readonly-queue/main/pr-${number}-0a` });
    addBaseRun(91, { ...queued(1), head_sha: SHA });
    addBaseRun(92, queued(2));
    expect((await read()).report.baseline.run.id).toBe(91);
  });

  test('is of the same shard, may be in another workflow, and costs one list of jobs for all', async () => {
    addBaseRun(91, { path: '.github/workflows/nightly.yml', job: { name: 'nightly / test (1/2)' } });
    const names = ['pr / test (1/2)', 'pr / test (2/2)'];
    const { reports } = await read(PULL_RUN, { names, baseline: ['nightly.yml'] });
    expect(reports.map(({ baseline }) => baseline?.run.id)).toEqual([91, undefined]);
    expect(fake.requests.filter((line) => line.endsWith('/runs/91/jobs'))).toHaveLength(1);
  });

  test.each([
    ['it is off', { baseline: [] }],
    ['no job failed', { names: [] }],
  ])('is not sought where %s', async (_, options) => {
    addBaseRun(91);
    await read(PUSH_RUN, options);
    expect(fake.requests.filter((line) => /workflows|runs\/91/.test(line))).toEqual([]);
  });

  test.each([
    ['there is none', {}, []],
    [
      'its log has expired',
      { arrange: () => addBaseRun(91, { job: { log: undefined } }) },
      [/^No comparison.*expired/],
    ],
    ['its workflow is unknown', { baseline: ['nightly.yml'] }, [/^No comparison.*no such workflow/]],
  ])('leaves the diagnosis whole where %s', async (_, options, warnings) => {
    const { report, complete } = await read(PUSH_RUN, options);
    expect([report.outcome, report.changes, complete]).toEqual(['crashed', [], true]);
    expect(report.warnings).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
  });

  test('is given up at the deadline, even in the middle of its log', async () => {
    async function* endless() {
      for (;;) yield await sleep(20, 'still running\n');
    }
    addBaseRun(91, { job: { log: endless } });
    const github = clientOf(fake, { deadline: Date.now() + 1500 });
    const find = baselineFinder(github, { ...PUSH_RUN, id: ID }, OPTIONS, { redactor: createRedactor() });
    expect((await find({ name: 'test' }))?.watchLog).toBeUndefined();
  });

  test("gives a step's report the changes in its job's log", async () => {
    addBaseRun(91);
    const arrange = ({ id }) => uploadReport(fake, stepReport([finding('blur')], { id, runId: ID }));
    const [step] = (await read(PUSH_RUN, { arrange })).reports;
    expect([step.job.step, step.changes.map(({ what }) => what)]).toEqual(['test', ['driver', 'six']]);
  });
});

test('a comment says beside "New" that the driver is another, and shows the faulting lines', async () => {
  fake.addPull();
  fake.files[SHA] = { 'src/blur.cu': '', 'docs/blur.cu': '' };
  const good = addBaseRun(91);
  await publishTo(fake, PULL_RUN, (await read(PULL_RUN)).reports);
  const [firstScreen, folds] = visible(fake.comments[0]).split(/<details>(.*)/s);
  expect(firstScreen).toMatch(/\*\*New: this job passes on .*, but the last good run had another driver · /);
  expect(firstScreen).toContain(
    `\n\n${REPOSITORY}/blob/${SHA}/src/blur.cu#L4-L7\n\n` +
      `**Changed since [the last good run](${REPOSITORY}/actions/runs/91/job/${good.id}):** \`driver\` \`551.54\` → \`559.54\`\n`,
  );
  expect(folds).toContain('- `six` `1.1` → `1.9`');
});

describe('an issue', () => {
  async function crashIn(id, options, run = PUSH_RUN) {
    await publishTo(fake, run, (await read(run, { id, ...options })).reports);
    return visible(fake.issues[0]);
  }
  function commitsTouching(middle, last) {
    fake.files[SHA] = { 'src/blur.cu': '' };
    const commit = (parent, file) => ({
      date: '2026-01-05T10:00:00Z',
      message: 'Thanks to @someone',
      parent,
      files: [file],
    });
    fake.commits = {
      [GOOD]: commit(undefined, 'src/blur.cu'),
      [MIDDLE]: commit(GOOD, middle),
      [SHA]: commit(MIDDLE, last),
    };
    addBaseRun(91);
  }
  const SINGLED_OUT = `only [\`2222222\`](${REPOSITORY}/commit/${MIDDLE}) in that range touches \`src/blur.cu\``;

  test('gives the range at once, and a commit only when the crash has repeated', async () => {
    commitsTouching('src/blur.cu', 'README.md');
    const first = await crashIn(ID);
    expect(first).toMatch(/last good commit is `1111111`.* first bad one seen is `aaaaaaa`/);
    expect(first).toContain(`[2 commits](${REPOSITORY}/compare/${GOOD}...${SHA})`);
    expect([first, await crashIn(ID)].join()).not.toContain('2222222');
    const second = await crashIn(ID + 1);
    expect(second).toContain(`${SINGLED_OUT}. The setup changed too.`);
    expect(second).not.toContain('someone');
  });

  test("does not take the project's own package for a change of setup", async () => {
    const withVersion = (sha) => `gpu-blur==1.0+g${sha.slice(0, 7)}\n`;
    addBaseRun(91, { head_sha: SHA, job: { log: stepLog('./test.sh', withVersion(GOOD), 0) } });
    const arrange = (job) => Object.assign(job, { log: stepLog('./test.sh', withVersion(SHA) + DEVICE_ASSERT) });
    expect(await crashIn(ID, { arrange })).toContain('something has changed that the logs do not show');
  });

  test.each([
    ['no commit touches the file', ['README.md', 'README.md'], false],
    ['two do', ['src/blur.cu', 'src/blur.cu'], false],
    ['the job has passed in between', ['src/blur.cu', 'README.md'], true],
  ])('singles out none where %s', async (_, files, passes) => {
    commitsTouching(...files);
    await crashIn(ID);
    if (passes) addBaseRun(ID + 1, { head_sha: SHA });
    const body = await crashIn(ID + 2);
    expect([body.includes('in that range'), body.includes('comes and goes')]).toEqual([false, passes]);
  });

  test('blames no commit that came after a crash, whichever run ends first', async () => {
    commitsTouching('README.md', 'src/blur.cu');
    await crashIn(ID + 1);
    const body = await crashIn(ID, {}, { ...PUSH_RUN, sha: MIDDLE });
    expect(body).toMatch(/first bad one seen is `2222222` \(\[1 commit\]/);
    expect(body).not.toContain('in that range');
  });

  test('takes no later commit for the last good one', async () => {
    commitsTouching('README.md', 'README.md');
    addBaseRun(92, { head_sha: SHA });
    expect(await crashIn(ID, {}, { ...PUSH_RUN, sha: MIDDLE })).not.toContain('Since when');
  });

  test('says that the code did not change where the same commit passed', async () => {
    addBaseRun(91, { head_sha: SHA });
    expect(await crashIn(ID)).toMatch(/`driver` `551.54` → `559.54`.*The code did not change.*the changes above/s);
  });

  test('lists the changes anew when it is reopened, since those above are old', async () => {
    commitsTouching('README.md', 'README.md');
    await crashIn(ID);
    Object.assign(fake.issues[0], { state: 'closed', state_reason: 'completed', closed_at: '2020-01-01T00:00:00Z' });
    addBaseRun(ID + 3, { head_sha: MIDDLE });
    const body = await crashIn(ID + 4, {}, { ...PUSH_RUN, sha: MIDDLE });
    expect(body).toMatch(/The code did not change.* Changed since then: `driver` `553.54` → `559.54`/);
  });

  test('gives no range between unrelated commits, and no commits where the workflow chose them', async () => {
    commitsTouching('src/blur.cu', 'README.md');
    fake.commits[MIDDLE].parent = undefined;
    expect(await crashIn(ID)).toMatch(/first bad one seen is `aaaaaaa`\./);
    fake.issues.length = 0;
    expect(await crashIn(ID + 1, { sha: MIDDLE })).not.toContain('Since when');
  });
});

test('a step compares its output after a failure, and asks for nothing after a pass', async () => {
  addBaseRun(91);
  const workspace = scratch({ 'out.log': `${setup(9)}tile arena has no slots left\n` });
  const step = (code) => runAction({ fake, workspace, runId: ID, inputs: { run: `cat out.log; exit ${code}` } });
  await step(0);
  expect(fake.requests).toEqual([]);
  const { summary, code } = await step(3);
  expect(code).toBe(3);
  expect(summary).toMatch(/tile arena has no slots left\n```.*in run 91.*`driver` `551.54` → `559.54`/s);
});

test.each(['collect', 'arm'])('`%s` compares its logs once the job has failed', async (mode) => {
  addBaseRun(91);
  const inputs = { mode, logs: 'out.log', ...(mode === 'collect' && { 'job-status': 'failure' }) };
  const workspace = scratch({ 'out.log': `${setup(9)}tile arena has no slots left\n` });
  const step = await runAction({ fake, workspace, runId: ID, inputs });
  const { summary } = mode === 'arm' ? await step.post({ inputs: { 'job-status': 'failure' } }) : step;
  expect(summary).toMatch(/tile arena has no slots left\n```.*in run 91.*`driver` `551.54` → `559.54`/s);
});

test("`analyze` takes a baseline, and finds one for a run's URL", async () => {
  const cwd = scratch({ 'good.log': setup(1), 'failed.log': CRASHED });
  addBaseRun(92);
  fake.addRun({ id: ID });
  fake.addJob({ run_id: ID, name: 'test', log: CRASHED });
  const env = { GITHUB_API_URL: fake.url, GITHUB_SERVER_URL: 'https://github.com', GH_TOKEN: 'made-up-token' };
  const named = await gpuTriage(['analyze', '--baseline', 'good.log', 'failed.log'], { cwd });
  const found = await gpuTriage(['analyze', `${REPOSITORY}/actions/runs/${ID}`], { cwd, env });
  expect(named.stdout).toMatch(/Baseline +good.log\nChanged +driver: 551.54 → 559.54\n/);
  expect(found.stdout).toMatch(/Baseline +the log of test in run 92 .*\nChanged +driver: 552.54 → 559.54\n/);
});
