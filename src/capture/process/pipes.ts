import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { attempt } from '../../system/errors.js';
import { makeFolder } from '../folders.js';

export interface OutputPipes {
  /** Where they were made. Gone by now, but /proc still shows it for each process that holds one. */
  folder: string;
  /** stdout's, then stderr's; or one for both. */
  readers: Readable[];
  writers: number[];
}

/** What a pipe holds on Linux. */
const PIPE_BYTES = 64 << 10;

/** Node's own "pipes" are sockets, which Linux cannot open as /dev/stderr. Undefined elsewhere, or with no FIFO. */
export function openPipes(joined: boolean): OutputPipes | undefined {
  const folder = process.platform === 'linux' ? makeFolder() : undefined;
  if (!folder) return undefined;
  const fifos = (joined ? ['output'] : ['stdout', 'stderr']).map((name) => path.join(folder, name));
  const pipes = attempt(() => {
    execFileSync('mkfifo', fifos, { stdio: 'ignore', env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    const readEnds = fifos.map((fifo) => fs.openSync(fifo, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK));
    const writers = fifos.map((fifo) => fs.openSync(fifo, fs.constants.O_WRONLY));
    return { folder, writers, readers: readEnds.map(readerOf) };
  });
  fs.rmSync(folder, { recursive: true, force: true });
  return pipes;
}

/** Reads through one buffer, so that output leaves no garbage. It takes another while our own output may hold that one. */
function readerOf(fd: number): Readable {
  let buffer = Buffer.allocUnsafe(PIPE_BYTES);
  const onread: net.OnReadOpts = {
    buffer(): Buffer {
      if (process.stdout.writableLength + process.stderr.writableLength > 0) buffer = Buffer.allocUnsafe(PIPE_BYTES);
      return buffer;
    },
    callback(length): boolean {
      reader.emit('data', buffer.subarray(0, length));
      return true;
    },
  };
  const options: net.SocketConstructorOpts & net.ConnectOpts = { fd, writable: false, onread };
  const reader = new net.Socket(options);
  return reader;
}

/** Keeps a pipe read after we are gone, so that a background process that writes to it is not killed by SIGPIPE. */
export function handOver(reader: Readable, destination: number | 'ignore'): void {
  attempt(() =>
    spawn('cat', [], { stdio: [reader, destination, 'ignore'], detached: true, cwd: '/' })
      .on('error', () => {})
      .unref(),
  );
  reader.destroy();
}
