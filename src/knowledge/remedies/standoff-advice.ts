// For a hang or a timeout in which the ranks' states are known.
import { type Advice, type Condition, cure, LINUX, not, over, probe, specific, standoff, uses } from './conditions.js';

const LATE_RANK_SEEN: Condition = ({ hasStackOfRank }) => Boolean(hasStackOfRank);

export const STANDOFF_ADVICE: Advice[] = [
  cure(
    [standoff('late'), LATE_RANK_SEEN],
    'The other ranks are only waiting. Start at the place where the late rank stands, and find why it does not go on.',
  ),
  cure(
    [standoff('late', 'silent'), LINUX, uses('python')],
    'Find out what the late rank was doing: read its last lines, or run under `hang-timeout` with py-spy installed to get its stack.',
  ),
  cure(
    [standoff('late', 'silent'), LINUX],
    'Find out what the late rank was doing: read its last lines, or run under `hang-timeout` to get its stack.',
  ),
  cure(
    [standoff('stalled')],
    "Suspect the GPU or the link of the rank that did not finish. Read its last lines and its node's kernel log.",
  ),
  cure(
    [standoff('mismatch', 'split')],
    'Every rank must make the same calls in the same order, with the same sizes. Look for a branch, a batch count or a size that depends on the rank or its data; a call that was skipped shows only some steps later.',
  ),
  cure(
    [standoff('cycle')],
    'Give the calls one order that all ranks follow. Where each rank sends and receives, let half of them receive first, or use the calls that do not block.',
  ),
  specific(
    [standoff('all-joined'), over('nccl')],
    'If no rank is late, suspect the network, a GPU or a kernel that ran before the collective. Read the kernel log of each node, and the lines of `NCCL_DEBUG=INFO`.',
  ),
  specific(
    [standoff('all-joined'), not(over('nccl'))],
    'If no rank is late, suspect the network between the nodes, or a timeout that is too short for this much data.',
  ),
  probe(
    [standoff('missing')],
    'If the job has other nodes or a log for each rank, analyse all their logs and dumps together.',
  ),
];
