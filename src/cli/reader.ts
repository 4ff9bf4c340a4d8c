// The thread that read-ahead.ts starts. It answers each request with one reply, in order.
import { parentPort, workerData } from 'node:worker_threads';
import { readFiles } from '../connectors/filesystem.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { diagnosticOf } from '../diagnostics/failure.js';
import { chunksOf } from './data-files.js';
import { type PackedRows, pack } from './packed-rows.js';

export type Request = 'next' | 'return';

/** With neither a block nor a failure, the scan has ended. */
export interface Reply {
  readonly diagnostics: readonly Diagnostic[];
  readonly block?: PackedRows;
  readonly failure?: Diagnostic;
}

const diagnostics: Diagnostic[] = [];
const blocks = readFiles(workerData, { read: chunksOf }, (diagnostic) => diagnostics.push(diagnostic));
let answered = Promise.resolve();

async function answer(request: Request): Promise<void> {
  const outcome = await blocks[request](undefined).then(
    ({ done, value }) => (done ? {} : { block: pack(value) }),
    (error) => ({ failure: diagnosticOf(error) }),
  );
  parentPort?.postMessage({ ...outcome, diagnostics: diagnostics.splice(0) } satisfies Reply);
}

parentPort?.on('message', (request: Request) => {
  answered = answered.then(() => answer(request));
});
