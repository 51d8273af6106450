const UNITS: Record<string, number> = { bytes: 1, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };

/** The size that stands where `SIZE` does in one of these phrases. */
function figure(message: string, ...phrases: string[]): number {
  for (const phrase of phrases) {
    const [, amount, unit = ''] =
      new RegExp(phrase.replace('SIZE', '([\\d.]{1,16}) (bytes|[kmg]ib)')).exec(message) ?? [];
    if (amount) return Number(amount) * (UNITS[unit] ?? 1);
  }
  return Number.NaN;
}

/** What the figures in PyTorch's out-of-memory message, in lower case, say about the cause. */
export function readMemoryReport(
  message: string,
): 'oversized' | 'plenty-free' | 'neighbour' | 'fragmented' | undefined {
  const wanted = figure(message, 'tried to allocate SIZE');
  const total = figure(message, 'total capaci?ty of SIZE', 'SIZE total capacity');
  const free = figure(message, 'of which SIZE is free', 'SIZE free;');
  const allocated = figure(message, 'SIZE is allocated by pytorch', 'SIZE already allocated');
  const unused = figure(message, 'SIZE is reserved by pytorch but unallocated');
  const reserved = figure(message, 'SIZE reserved in total') || allocated + unused;

  if (wanted > total) return 'oversized';
  if (free > 2 * wanted && free > total / 4) return 'plenty-free';
  // In a container the message lists this process under its host pid, so "Process N has" proves nothing.
  if (total - free - reserved > total / 2) return 'neighbour';
  if (reserved - allocated > Math.max(wanted, total / 20)) return 'fragmented';
  return undefined;
}
