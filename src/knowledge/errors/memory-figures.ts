const SIZE = String.raw`[\d.]+ (?:bytes|[KMGT]iB)`;
const UNITS = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];

const ASKED = new RegExp(`Tried to allocate (${SIZE})`);
const FREE = new RegExp(`(${SIZE}) (?:is )?free`);
const OWN = new RegExp(`this process has (${SIZE})`);
const HELD_BY_PROCESS = new RegExp(String.raw`Process \d+ has (${SIZE})`, 'g');

function bytesOf(size: string): number {
  const [amount, unit = ''] = size.split(' ');
  return Number(amount) * 1024 ** UNITS.indexOf(unit);
}

/** What PyTorch's out-of-memory message says of the sizes, and of who holds the card. */
export function memoryFigures(line: string): string | undefined {
  const [asked, free, own] = [ASKED, FREE, OWN].map((pattern) => pattern.exec(line)?.[1]);
  if (!asked || !free) return undefined;
  const [largest] = [...line.matchAll(HELD_BY_PROCESS)]
    .map(([, size = '']) => size)
    .sort((a, b) => bytesOf(b) - bytesOf(a));
  // Without a figure of its own, the process that is listed may be this one under its host's pid.
  const hasNeighbour = own && largest && bytesOf(largest) > bytesOf(own);
  return `It asked for ${asked} with ${free} free.${hasNeighbour ? ` Another process holds ${largest} of the card, and this one only ${own}.` : ''}`;
}
