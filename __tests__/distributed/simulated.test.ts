// Synthetic NCCL jobs of any layout, in which one rank stops. Their dumps follow PyTorch's source.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { holdupIn } from '../../src/diagnose/standoff/holdup.js';
import { tableOf } from '../../src/diagnose/standoff/table.js';
import { waitsOf } from '../../src/diagnose/standoff/waits.js';
import { DumpReader } from '../../src/readers/flight/dump.js';

const COLLECTIVES = ['all_reduce', '_all_gather_base', 'all_to_all', 'all_reduce_barrier', 'broadcast', 'coalesced'];

const jobs = fc.integer({ min: 2, max: 8 }).chain((size) => {
  const all = [...Array(size).keys()];
  const step = fc.record({
    group: fc.nat(),
    sort: fc.constantFrom(...COLLECTIVES, 'send', 'batch'),
    pair: fc.tuple(fc.nat(), fc.nat()),
  });
  return fc.record({
    groups: fc.array(fc.subarray(all, { minLength: 2 }), { maxLength: 4 }).map((groups) => [all, ...groups]),
    steps: fc.array(step, { minLength: 1, maxLength: 40, size: 'max' }),
    stuck: fc.nat(size - 1),
    stopsAt: fc.nat(),
    // A rank whose GPU has failed never learns that its last calls finished.
    unnoticed: fc.constantFrom(0, 0, 1, 3),
    queued: fc.array(fc.nat(6), { minLength: size, maxLength: size }),
    buffer: fc.constantFrom(16, 2000),
    onlyActive: fc.boolean(),
    missing: fc.option(fc.nat(size - 1), { freq: 2 }),
  });
});

/** Each rank's calls, in one order that cannot deadlock by itself, with whether they finished. */
function callsOfRanks({ groups, steps, stuck, stopsAt, unnoticed, queued }) {
  const calls = groups[0].map(() => []);
  const blockedSince = new Map();
  for (const [at, step] of [...steps, { group: 0, sort: 'all_reduce' }].entries()) {
    const group = step.group % groups.length;
    const { length } = groups[group];
    const from = step.pair?.[0] % length;
    const to = (from + 1 + (step.pair?.[1] % (length - 1))) % length;
    const members = COLLECTIVES.includes(step.sort) ? groups[group] : [groups[group][from], groups[group][to]];
    if (at === stopsAt % (steps.length + 1)) blockedSince.set(stuck, Number.NEGATIVE_INFINITY);
    const isDone = members.every((rank) => !blockedSince.has(rank));
    for (const rank of members) {
      if (!isDone && !blockedSince.has(rank)) blockedSince.set(rank, calls[rank].length);
      if (!isDone && calls[rank].length > blockedSince.get(rank) + queued[rank]) continue;
      const half = rank === members[0] ? `send ${from}->${to}` : `recv ${to}<-${from}`;
      calls[rank].push({ group, sort: step.sort, half, isDone });
    }
  }
  if (unnoticed > 0) for (const call of calls[stuck].slice(-unnoticed)) call.isDone = false;
  return calls;
}

function dumpOf(rank, calls, { groups, buffer, onlyActive }) {
  const own = [...groups.keys()].filter((group) => groups[group].includes(rank));
  const counts = groups.map(() => ({ collective_seq_id: 0, p2p_seq_id: 0 }));
  const [pg_config, pg_status] = [{}, {}];
  const entries = calls.flatMap(({ group, sort, half, isDone }) => {
    const isCollective = COLLECTIVES.includes(sort);
    const number = ++counts[group][isCollective ? 'collective_seq_id' : 'p2p_seq_id'];
    const pg_id = own.indexOf(group);
    pg_config[group] = { name: `${group}`, desc: 'tp', ranks: `[${groups[group].join(', ')}]` };
    pg_status[pg_id] = {
      last_enqueued_collective: number,
      last_completed_collective: isDone ? number : (pg_status[pg_id]?.last_completed_collective ?? -1),
    };
    const entry = (name, completes) => ({
      ...counts[group],
      pg_id,
      process_group: [`${group}`, 'tp'],
      profiling_name: `nccl:${name}`,
      is_p2p: !isCollective,
      state: completes ? 'completed' : 'scheduled',
      retired: completes,
    });
    const part = { batch: half, coalesced: '_broadcast_oop' }[sort];
    return part ? [entry(part, false), entry('coalesced', isDone)] : entry(isCollective ? sort : half, isDone);
  });
  const kept = entries.slice(-buffer).filter(({ retired }) => !(onlyActive && retired));
  return { version: '2.10', pg_config, pg_status, entries: kept };
}

function namedIn(job) {
  const reader = new DumpReader();
  const states = callsOfRanks(job).flatMap((calls, rank) =>
    rank === job.missing && job.unnoticed === 0 ? [] : reader.read(dumpOf(rank, calls, job), 'dump', rank).state,
  );
  const table = tableOf(states, [job.groups[0].length], []);
  const holdup = holdupIn(table, waitsOf(table));
  return holdup && holdup.sort !== 'missing' ? holdup.suspects : [];
}

test('the rank that stopped is named, or none is', () => {
  const runs = 1000;
  let found = 0;
  fc.assert(
    fc.property(jobs, (job) => {
      const named = namedIn(job);
      found += named.length;
      expect(named.filter((rank) => rank !== job.stuck)).toEqual([]);
    }),
    { seed: 1, numRuns: runs },
  );
  expect(found / runs).toBeGreaterThan(0.65);
});
