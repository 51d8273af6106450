const JOB_LOG = /^-?\d+_([^/]+)\.txt$/;
const STEP_LOG = /^([^/]+)\/(?:-?\d+_[^/]+|system)\.txt$/;

/**
 * For GitHub's ZIP of a run's logs: the files to read, each with its job. Undefined for any other archive.
 * Such a ZIP can hold a job twice, whole and step by step; the steps count only where the whole log is missing.
 */
export function jobsOfLogArchive(names: string[]): Map<string, string> | undefined {
  if (!names.every((name) => JOB_LOG.test(name) || STEP_LOG.test(name))) return undefined;
  const wholeJobs = new Set(names.map((name) => JOB_LOG.exec(name)?.[1]));
  const jobOf = new Map<string, string>();
  for (const name of names) {
    const folder = STEP_LOG.exec(name)?.[1];
    if (folder === undefined || !wholeJobs.has(folder)) jobOf.set(name, folder ?? name);
  }
  return jobOf;
}
