import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { PendingFile } from '../host.js';
import { beforeTheEnd } from './ending.js';

/** The names that this file gives, and those that Flink's file sink gives. */
const PART_NAME = /^part-(\d{6,}-[\da-z]+|[\da-f]{8}-[\da-f-]{27}(-[\w-]+)?)$/;

/** Writes to a hidden file, which a rename makes visible. Each step is synchronous, so no signal is handled midway. */
export function createPendingFile(directory: string, overwrites: boolean): PendingFile {
  const unique = Math.random().toString(36).slice(2, 10);
  const hidden = join(directory, `.part-${unique}.inprogress`);
  const firstMade = mkdirSync(directory, { recursive: true });
  // Refused before the job runs, as well as when it is published.
  if (overwrites) replaceableFiles(directory);
  let isOpen = false;
  // Before the file exists, so that no signal falls between the two.
  const stopListening = beforeTheEnd(discard);
  const descriptor = openSync(hidden, 'wx');
  isOpen = true;
  let path = hidden;
  let replaced: string[] = [];

  const release = (): void => {
    isOpen = false;
    stopListening();
    closeSync(descriptor);
  };
  function discard(): void {
    if (!isOpen) return;
    release();
    rmSync(path, { force: true });
    if (firstMade) removeIfEmpty(directory, firstMade);
  }

  return {
    write: async (text) => writeFileSync(descriptor, text),
    discard: async () => discard(),
    async publish(): Promise<void> {
      if (overwrites) replaced = replaceableFiles(directory);
      fsyncSync(descriptor);
      const visible = join(directory, `part-${nextNumber(directory)}-${unique}`);
      renameSync(hidden, visible);
      path = visible;
    },
    async commit(): Promise<void> {
      release();
      for (const file of replaced) rmSync(file, { force: true });
    },
  };
}

/**
 * A table reads every visible file in its directory, so an overwrite would have to delete them all. Those that no sink
 * wrote may be the user's scripts or another table's data, and are never deleted.
 */
function replaceableFiles(directory: string): string[] {
  const entries = readdirSync(directory, { withFileTypes: true }).filter(({ name }) => !/^[._]/.test(name));
  const foreign = entries.find((entry) => !entry.isFile() || !PART_NAME.test(entry.name));
  if (foreign) {
    throw new Error(
      `INSERT OVERWRITE would delete ${foreign.name}, which no INSERT wrote. Give the table a directory of its own`,
    );
  }
  return entries.map(({ name }) => join(directory, name));
}

/** Numbered so that name order is the order of writing. */
function nextNumber(directory: string): string {
  const last = readdirSync(directory).reduce(
    (most, name) => Math.max(most, Number(/^part-(\d{6})-/.exec(name)?.[1] ?? -1)),
    -1,
  );
  return String(last + 1).padStart(6, '0');
}

function removeIfEmpty(directory: string, outermost: string): void {
  for (let path = directory; path.startsWith(outermost) && readdirSync(path).length === 0; path = dirname(path)) {
    rmdirSync(path);
  }
}
