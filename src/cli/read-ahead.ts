// Reading is half the work of most long jobs, so large files are read on a second thread, a few blocks ahead.
import { on } from 'node:events';
import { statSync } from 'node:fs';
import type { FileRows, FileScan } from '../connectors/format.js';
import { fail, type Report } from '../diagnostics/diagnostic.js';
import { packageFile } from './package-files.js';
import { unpack } from './packed-rows.js';
import type { Reply, Request } from './reader.js';

/** Less than this is read in about the time that a thread takes to start. */
const BYTES_WORTH_A_THREAD = 1 << 22;
const BLOCKS_AHEAD = 4;
/** Two keep the job's own thread busy, and each costs 40 MB. Further scans of a job are read without one. */
const MOST_THREADS = 2;

let threads = 0;

export function readAhead(scan: FileScan, report: Report): AsyncIterable<FileRows> | undefined {
  if (threads >= MOST_THREADS) return undefined;
  let bytes = 0;
  for (const name of scan.names) {
    bytes += statSync(name, { throwIfNoEntry: false })?.size ?? 0;
    if (bytes >= BYTES_WORTH_A_THREAD) return readOnThread(scan, report);
  }
  return undefined;
}

async function* readOnThread(scan: FileScan, report: Report): AsyncIterable<FileRows> {
  const { Worker } = await import('node:worker_threads');
  const thread = new Worker(packageFile('dist/reader.cjs'), { workerData: scan });
  const replies = on(thread, 'message');
  let unanswered = 0;

  function ask(request: Request): void {
    thread.postMessage(request);
    unanswered++;
  }
  async function nextReply(): Promise<Reply> {
    // This throws if the thread crashes, and from then on it has nothing to give.
    const [reply]: Reply[] = (await replies.next()).value ?? [{ diagnostics: [] }];
    unanswered--;
    for (const diagnostic of reply.diagnostics) report(diagnostic);
    return reply;
  }

  threads++;
  try {
    for (;;) {
      while (unanswered < BLOCKS_AHEAD) ask('next');
      const { block, failure } = await nextReply();
      if (failure) fail(failure);
      if (!block) return;
      yield unpack(block);
    }
  } finally {
    threads--;
    // A scan that is stopped early still reports how many cells it nulled.
    ask('return');
    while (unanswered > 0) await nextReply();
    void thread.terminate();
  }
}
