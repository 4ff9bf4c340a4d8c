import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Shared, so that a small file costs only its own size. */
const scratch = Buffer.allocUnsafe(1 << 16);

/** The file itself, or the files at any depth in the directory, but none whose name starts with `.` or `_`. */
export function dataFilesAt(path: string): string[] | undefined {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry && [path];
  return readdirSync(path)
    .filter((name) => !/^[._]/.test(name))
    .sort()
    .flatMap((name) => dataFilesAt(join(path, name)) ?? []);
}

/** Nothing else has work to do while a job waits for its file, so the thread pool would only add delay. */
export async function* chunksOf(file: string): AsyncIterable<Uint8Array> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const length = readSync(descriptor, scratch);
      if (length === 0) return;
      yield Buffer.from(scratch.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
}
