import type { GitHub } from './client.js';
import { ifPossible, isOutage, isRateLimit } from './failures.js';

export type Author = { login: string; type?: string } | null | undefined;

const JOB_TOKEN_LOGIN = 'github-actions[bot]';
const logins = new WeakMap<GitHub, string | undefined>();

/** Anyone can type our markers, so they count only in text whose author is the job's token or ours. */
export async function isUs(github: GitHub, author: Author): Promise<boolean> {
  if (!author) return false;
  if (author.login === JOB_TOKEN_LOGIN) return true;
  if (!logins.has(github)) logins.set(github, await ownLogin(github));
  const login = logins.get(github);
  // An app that cannot learn its name trusts apps, which only a maintainer can install.
  return login === undefined ? author.type === 'Bot' : author.login === login;
}

async function ownLogin({ api }: GitHub): Promise<string | undefined> {
  try {
    return (await api.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isOutage(error) || isRateLimit(error)) throw error;
    // An app's token is refused there, but GraphQL knows it.
    return (await ifPossible(api.graphql<{ viewer?: { login: string } }>('{ viewer { login } }')))?.viewer?.login;
  }
}
