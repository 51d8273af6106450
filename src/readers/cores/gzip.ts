import { closeSync, createReadStream, ftruncateSync, openSync, statfsSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { attempt, codeOf, messageOf } from '../../system/errors.js';
import { Dump } from './cuda/dump.js';
import { type Bytes, bytesOfDescriptor, Damaged, withFile } from './elf/bytes.js';
import { MACHINE, readHeader } from './elf/header.js';
import { announcedSize } from './elf/segments.js';
import { withScratchFolder } from './scratch.js';

/** A stream that stops early then gives what it has, and no error. */
const ALLOW_CUT = { finishFlush: constants.Z_SYNC_FLUSH };
export const START_BYTES = 4096;
const CHUNK = 1 << 20;
const ZEROS = Buffer.alloc(CHUNK);
const CHECK_EVERY = 16 << 20;
const LONGEST_MS = 600_000;

export function isGzip(start: Buffer): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** What the first bytes of a gzip file unpack to. Shorter prefixes are tried so as to stop before any damage. */
export function unpackStart(start: Buffer): Buffer {
  for (let length = start.length; length > 16; length >>= 1) {
    const unpacked = attempt(() => gunzipSync(start.subarray(0, length), ALLOW_CUT));
    if (unpacked) return unpacked;
  }
  return Buffer.alloc(0);
}

export const startOfFile = (path: string): Buffer => withFile(path, (bytes) => bytes.read(0, START_BYTES));

/** Damage further on does not matter, so a damaged core is still told. */
export const withoutGzip = (start: Buffer): Buffer => (isGzip(start) ? unpackStart(start) : start);

export const headOfFile = (path: string): Buffer => withoutGzip(startOfFile(path));

/** Lends the core with a `path` that allows positional reads, which gzip does not. */
export async function withUnpacked<File extends { path: string; compressed: boolean }, T>(
  core: File,
  use: (plain: File) => T | Promise<T>,
): Promise<T> {
  if (!core.compressed) return use(core);
  return withScratchFolder(async (folder) => {
    const path = join(folder, 'core');
    await unpack(core.path, path);
    return use({ ...core, path });
  });
}

/** Runs of zeros become holes. A stream that goes on and on is left early. */
async function unpack(source: string, target: string): Promise<void> {
  const { bavail, bsize } = statfsSync(dirname(target));
  const deadline = Date.now() + LONGEST_MS;
  const output = openSync(target, 'w+', 0o600);
  let room = (bavail * bsize) / 2;
  let size = 0;
  let nextCheck = CHECK_EVERY;
  let refusal: unknown;

  const check = (): void => {
    ftruncateSync(output, size);
    if (room < 0) throw new Damaged('unpacking it would take over half of the free space in the temporary folder');
    if (Date.now() > deadline) throw new Damaged(`unpacking it takes over ${LONGEST_MS / 60_000} minutes`);
    if (isOverlong(bytesOfDescriptor(output))) {
      throw new Damaged('it unpacks to far more than its header announces');
    }
  };
  const write = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) {
      if (!chunk.equals(ZEROS.subarray(0, chunk.length))) room -= writeSync(output, chunk, 0, chunk.length, size);
      size += chunk.length;
      if (size < nextCheck) continue;
      nextCheck += CHECK_EVERY;
      try {
        check();
      } catch (error) {
        // The pipeline would report only that it was aborted.
        refusal = error;
        return;
      }
    }
  };

  try {
    await pipeline(
      createReadStream(source, { highWaterMark: CHUNK }),
      createGunzip({ ...ALLOW_CUT, chunkSize: CHUNK }),
      write,
    );
    ftruncateSync(output, size);
  } catch (error) {
    refusal ??= codeOf(error)?.startsWith('Z_')
      ? new Damaged(`its gzip stream is damaged (${messageOf(error)})`)
      : error;
  } finally {
    closeSync(output);
  }
  if (refusal) throw refusal;
}

function isOverlong(bytes: Bytes): boolean {
  const exceeds = (announced: number): boolean => bytes.size > announced + CHECK_EVERY;
  if (!exceeds(announcedSize(bytes))) return false;
  // A CUDA core's sections may lie after its section headers, so its size is worked out from those too.
  return readHeader(bytes).machine !== MACHINE.cuda || exceeds(new Dump(bytes).announcedSize);
}
