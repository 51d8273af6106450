/** The result of a system call whose failure is an ordinary answer, such as a file or process that is gone. */
export function attempt<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
