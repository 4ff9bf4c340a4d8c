import type { getHeapStatistics } from 'node:v8';
import { fail } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { showStatus } from './terminal.js';

const MEGABYTE = 2 ** 20;
const PROGRESS_DELAY = 1000;
const PROGRESS_INTERVAL = 100;

/** No heap is so small that this many rows fill it, and a lab step ends sooner, without loading node:v8. */
const ROWS_BEFORE_WATCHING_MEMORY = 10_000;

/** V8's limit counts its young generation, which holds no state. */
const YOUNG_GENERATION = 48 * MEGABYTE;

/** V8 aborts the process when the heap is full, and one growing hash table can take the last fifth at once. */
const USABLE_SHARE = 0.8;

let heapStatistics: typeof getHeapStatistics | undefined;

/** An `onProgress` that shows how a long job goes, and ends one that is about to run out of memory. */
export function monitor(): (rowsRead: number) => void {
  let nextStatus = Date.now() + PROGRESS_DELAY;
  return (rowsRead) => {
    if (rowsRead >= ROWS_BEFORE_WATCHING_MEMORY) checkMemory();
    if (Date.now() < nextStatus) return;
    nextStatus = Date.now() + PROGRESS_INTERVAL;
    showStatus(`${rowsRead.toLocaleString('en-US')} rows read. Ctrl-C cancels.`);
  };
}

function checkMemory(): void {
  if (!heapStatistics) {
    import('node:v8').then((v8) => {
      heapStatistics = v8.getHeapStatistics;
    });
    return;
  }
  const { used_heap_size: used, heap_size_limit: limit } = heapStatistics();
  const allowed = limit - YOUNG_GENERATION;
  if (used < allowed * USABLE_SHARE) return;
  const megabytes = Math.round(allowed / MEGABYTE);
  const fix = `Keep fewer keys or rows, or give Node more: NODE_OPTIONS=--max-old-space-size=${megabytes * 2}`;
  fail(general.pastLimit(undefined, 'The memory that this query needs', `${megabytes} MB`, fix));
}
