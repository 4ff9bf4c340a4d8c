import { getHeapStatistics } from 'node:v8';
import { fail } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { setOptimizer } from './optimizer.js';
import { showStatus, stderr } from './terminal.js';

const MEGABYTE = 2 ** 20;
const PROGRESS_DELAY = 1000;
const PROGRESS_INTERVAL = 100;
/** Asking V8 is slow, and a job fills only a few megabytes in this time. */
const MEMORY_INTERVAL = 3;

/** More than a lab step reads. */
const ROWS_OF_A_LONG_JOB = 5000;

/** V8's limit counts its young generation, which holds no state. */
const YOUNG_GENERATION = 48 * MEGABYTE;

/** V8 aborts the process when the heap is full, and one growing hash table can take the last fifth at once. */
const USABLE_SHARE = 0.8;

/** An `onProgress` that shows how a long job goes, and ends one that is about to run out of memory. */
export function monitor(): (rowsRead: number) => void {
  let nextStatus = Date.now() + PROGRESS_DELAY;
  let nextMemoryCheck = 0;
  return (rowsRead) => {
    if (rowsRead >= ROWS_OF_A_LONG_JOB) setOptimizer('usual');
    const now = Date.now();
    if (now < nextMemoryCheck) return;
    nextMemoryCheck = now + MEMORY_INTERVAL;
    checkMemory();
    if (now < nextStatus || !stderr.isTerminal) return;
    nextStatus = now + PROGRESS_INTERVAL;
    showStatus(`${rowsRead.toLocaleString('en-US')} rows read. Ctrl-C cancels.`);
  };
}

function checkMemory(): void {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  const allowed = limit - YOUNG_GENERATION;
  if (used < allowed * USABLE_SHARE) return;
  const megabytes = Math.round(allowed / MEGABYTE);
  const fix = `Keep fewer keys or rows, or give Node more: NODE_OPTIONS=--max-old-space-size=${megabytes * 2}`;
  fail(general.pastLimit(undefined, 'The memory that this query needs', `${megabytes} MB`, fix));
}
