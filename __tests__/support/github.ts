import { afterEach, expect } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { startFakeGitHub } from './fake-github/server.mjs';

export { BOT, FORK, HOME, SHA } from './fake-github/state.mjs';

const started = [];
afterEach(() => {
  const fakes = started.splice(0);
  for (const fake of fakes) fake.close();
  expect([...new Set(fakes.flatMap(({ violations }) => violations))]).toEqual([]);
});

/** A fake GitHub that lasts for one test, and fails it if anything broke GitHub's schema. */
export async function fakeGitHub() {
  const fake = await startFakeGitHub();
  started.push(fake);
  return fake;
}

/** An artifact's files, by path, as Latin-1 text. */
export function filesOf({ zip }) {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes, true)]));
}
