import { fitsWildcard } from '../../rules/select.js';
import type { GitHub } from '../client.js';
import type { Tested } from '../pull-request.js';
import { EVENTS_OF_A_BRANCH, type Run } from '../runs/run.js';

export interface IssuePolicy extends Tested {
  issues: 'auto' | 'always' | 'never';
  issueBranches: string[];
}

/** An unmerged change's bug is not the repository's bug, and no outsider may fill the tracker. */
export async function shouldFileIssues(github: GitHub, run: Run, policy: IssuePolicy): Promise<boolean> {
  const { api } = github;
  const { branch } = run;
  if (policy.issues === 'never' || run.fromFork) return false;
  if (policy.issues === 'always') return !(await testsFork(github, run, policy));
  if (!EVENTS_OF_A_BRANCH.has(run.event) || policy.pullRequest || !branch) return false;

  const defaultBranch = async (): Promise<string> =>
    run.defaultBranch ?? (await api.repos.get({ ...run.repository })).data.default_branch;
  const branches = policy.issueBranches.length > 0 ? policy.issueBranches : [await defaultBranch()];
  if (!branches.some((pattern) => fitsWildcard(pattern, branch))) return false;
  if (!policy.sha) return true;
  // A run that starts on the branch can check out any commit.
  const { data } = await api.repos.compareCommitsWithBasehead({
    ...run.repository,
    basehead: `${branch}...${policy.sha}`,
    per_page: 1,
  });
  return data.status === 'behind' || data.status === 'identical';
}

/** A run that a comment or a dispatch started belongs to this repository, whoever's code it tests. */
async function testsFork({ api }: GitHub, run: Run, { pullRequest }: Tested): Promise<boolean> {
  const number = pullRequest ?? (run.event === 'issue_comment' ? run.pull?.number : undefined);
  if (!number) return false;
  const { head, base } = (await api.pulls.get({ ...run.repository, pull_number: number })).data;
  return head.repo?.id !== base.repo.id;
}
