import type { Finding } from './finding.js';

/** The findings of independent jobs as one list, in which a bug that several jobs share stands once. */
export function distinctFindings(findingsOfJobs: Finding[][]): Finding[] {
  const earlier = new Set<string>();
  return findingsOfJobs.flatMap((findings) => {
    const fresh = findings.filter(({ signature }) => !earlier.has(signature));
    for (const { signature } of fresh) earlier.add(signature);
    return fresh;
  });
}
