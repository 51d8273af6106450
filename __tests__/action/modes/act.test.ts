import { expect } from '@jest/globals';
import { stringify } from 'yaml';
import { runAct, testWithAct } from '../../support/act.js';
import { EVENTS } from '../../support/action.js';
import { AMD_FAULT } from '../../support/logs.js';

const WORKFLOW = '.github/workflows/gpu.yml';

testWithAct(
  "under act, `arm` reaches a later step, and its post step files that step's crash",
  async () => {
    const steps = [
      { uses: 'actions/checkout@v5' },
      { uses: 'OWNER/gpu-triage@main', with: { mode: 'arm', logs: 'test.log' } },
      { run: 'test -d "$GPU_TRIAGE_DUMP_DIR"; test "$(ulimit -c)" = "$(ulimit -Hc)"; cp crash test.log; exit 1' },
    ];
    const { results } = await runAct({
      files: { [WORKFLOW]: stringify({ on: 'push', jobs: { test: { 'runs-on': 'gpu', steps } } }), crash: AMD_FAULT },
      runs: [{ workflow: WORKFLOW, event: EVENTS.push }],
    });
    expect(results.map(({ code, issues }) => [code, issues.length])).toEqual([[1, 1]]);
  },
  300_000,
);

testWithAct(
  'under act, the post step of a `run` that timed out files its hang',
  async () => {
    const steps = [
      { uses: 'actions/checkout@v5' },
      { uses: 'OWNER/gpu-triage@main', 'timeout-minutes': 1, with: { run: 'exec sleep 200' } },
    ];
    const { results } = await runAct({
      files: { [WORKFLOW]: stringify({ on: 'push', jobs: { test: { 'runs-on': 'gpu', steps } } }) },
      runs: [{ workflow: WORKFLOW, event: EVENTS.push }],
    });
    expect(results).toMatchObject([{ code: 1, issues: [{ title: expect.stringMatching(/^Hang/) }] }]);
  },
  300_000,
);
