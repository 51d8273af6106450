import { stepDigest } from '../artifacts/names.js';
import { isUs } from '../authors.js';
import type { GitHub } from '../client.js';
import { converge } from '../converge.js';
import { statusOf } from '../failures.js';
import type { Run } from '../runs/run.js';
import type { Siblings } from '../siblings.js';
import { load } from '../stored.js';
import { commentBody, commentMarker } from './body.js';
import { commentDataSchema, type Entry, fingerprint, mergeEntries } from './entries.js';

export interface CommentUpdate {
  pullNumber: number;
  /** What this publisher has to say. */
  entries: Entry[];
  siblings?: Siblings;
  /** Adds verdicts to an entry that has none. */
  judge(entry: Entry): Promise<Entry>;
  allJobs(): Promise<string[]>;
  /** Called once, before the first write. */
  beforeWriting?(): Promise<void>;
}

interface OwnComment {
  id: number;
  url: string;
  body: string;
  entries: Entry[];
}

/** Leaves the pull request with one comment for this workflow that holds `entries`, and gives its URL. */
export async function syncComment(github: GitHub, run: Run, update: CommentUpdate): Promise<string | undefined> {
  const { issues } = github.api;
  let { beforeWriting } = update;
  let known: Entry[] = [];
  let url: string | undefined;
  let hasLetOthersGoFirst = false;

  await converge(github, async () => {
    const [comment, ...duplicates] = await ownComments(github, run, update.pullNumber);
    const stored = comment?.entries ?? [];
    url = comment?.url;
    known = mergeEntries([...known, ...duplicates.flatMap(({ entries }) => entries), ...stored, ...update.entries]);
    const isRelevant = update.entries.some((own) => known.some((entry) => fingerprint(entry) === fingerprint(own)));
    if (!isRelevant) return { busy: false, state: '' };

    const unread = (await update.siblings?.except(new Set(known.map(({ job }) => stepDigest(job))))) ?? [];
    if (!hasLetOthersGoFirst && unread.some(({ isEarlier }) => isEarlier)) {
      // That job is about to write, our entry included. A second comment would notify everyone again.
      hasLetOthersGoFirst = true;
      return { busy: true, state: comment?.body ?? '' };
    }
    const wanted = mergeEntries([...((await update.siblings?.read(unread)) ?? []), ...known]);
    if (!comment && wanted.every(({ findings }) => findings.length === 0)) return { busy: false, state: '' };
    if (comment && duplicates.length === 0 && sameEntries(stored, wanted)) return { busy: false, state: comment.body };

    const startedAt = Date.now();
    await beforeWriting?.();
    beforeWriting = undefined;
    known = [];
    for (const entry of wanted)
      known.push(entry.verdicts || entry.findings.length === 0 ? entry : await update.judge(entry));
    const body = commentBody(run, known, await update.allJobs());
    if (body === comment?.body && duplicates.length === 0) return { busy: false, state: body };
    // Others wait only so long for a write that was built from an older read.
    if (Date.now() - startedAt > github.beatMs) {
      const [latest] = await ownComments(github, run, update.pullNumber);
      if (latest?.body !== comment?.body) return { busy: true, state: latest?.body ?? '' };
    }

    if (comment) {
      await issues.updateComment({ ...run.repository, comment_id: comment.id, body }).catch(unlessDeleted);
    } else {
      url = (await issues.createComment({ ...run.repository, issue_number: update.pullNumber, body })).data.html_url;
    }
    for (const { id } of duplicates)
      await issues.deleteComment({ ...run.repository, comment_id: id }).catch(unlessDeleted);
    return { busy: true, state: body };
  });
  return url;
}

function sameEntries(stored: Entry[], wanted: Entry[]): boolean {
  const have = new Set(stored.map(fingerprint));
  return have.size === wanted.length && wanted.every((entry) => have.has(fingerprint(entry)));
}

function unlessDeleted(error: unknown): void {
  if (statusOf(error) !== 404) throw error;
}

/** Oldest first. There are several only when jobs created theirs at the same moment. */
async function ownComments(github: GitHub, run: Run, pullNumber: number): Promise<OwnComment[]> {
  const { api } = github;
  const marked = await api.paginate(
    api.issues.listComments,
    { ...run.repository, issue_number: pullNumber, per_page: 100 },
    ({ data }) => data.filter(({ body }) => body?.startsWith(commentMarker(run))),
  );
  const own: OwnComment[] = [];
  for (const { id, html_url: url, body = '', user } of marked) {
    if (await isUs(github, user)) own.push({ id, url, body, entries: load(body, commentDataSchema)?.entries ?? [] });
  }
  return own.sort((a, b) => a.id - b.id);
}
