import type { Answer, Argument, Calls, Reply, Request } from '../protocol.js';
import { fromBase64 } from './bytes.js';

/** The worker's script, gzipped and in base64. Filled in by the build. */
declare const PACKED_WORKER: string;

/** A worker that has not heard a stop by then is deep in one row's work, such as a regular expression. */
const PATIENCE = 300;

let workerUrl = '';

/** Comes before any call. */
export async function unpackWorker(): Promise<void> {
  const script = new Blob([fromBase64(PACKED_WORKER)]).stream().pipeThrough(new DecompressionStream('gzip'));
  workerUrl = URL.createObjectURL(
    await new Response(script, { headers: { 'Content-Type': 'text/javascript' } }).blob(),
  );
}

/** Makes calls in a worker, one at a time. A new call ends the one before it. */
export class Engine {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  /** Gives undefined if the worker had to be ended. */
  call<Name extends keyof Calls>(
    call: Name,
    argument: Argument<Name>,
    onProgress?: (rowsRead: number) => void,
  ): Promise<Answer<Name> | undefined> {
    this.end();
    this.worker ??= new Worker(workerUrl);
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      worker.onerror = ({ message }) => {
        reject(new Error(message ?? 'the browser would not start a worker'));
        this.end();
      };
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ('rowsRead' in reply) return onProgress?.(reply.rowsRead);
        clearTimeout(this.deadline);
        if ('isStopping' in reply) return;
        this.abandon = undefined;
        if ('fault' in reply) reject(new Error(reply.fault));
        else resolve(reply.answer as Answer<Name>);
      };
      worker.postMessage({ call, argument } satisfies Request);
    });
  }

  /** Asks the call to answer with what it has so far, and ends it if it does not listen. */
  stop(): void {
    if (!this.abandon) return;
    this.worker?.postMessage('stop' satisfies Request);
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.end(), PATIENCE);
  }

  /** Ends the call at once. */
  end(): void {
    clearTimeout(this.deadline);
    if (!this.abandon || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
    this.abandon();
    this.abandon = undefined;
  }
}
