// The worker's entry. It takes one call at a time.
import type { Reply, Request } from '../protocol.js';
import { calls } from './calls.js';

const PROGRESS_INTERVAL = 100;

let running: AbortController | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  if (request === 'stop') {
    running?.abort();
    return;
  }
  running = new AbortController();
  const { signal } = running;
  let nextProgress = 0;
  function onProgress(rowsRead: number): void {
    if (Date.now() < nextProgress) return;
    nextProgress = Date.now() + PROGRESS_INTERVAL;
    reply({ rowsRead });
  }
  signal.addEventListener('abort', () => reply({ isStopping: true }));
  try {
    reply({ answer: await calls({ signal, onProgress })[request.call](request.argument as never) });
  } catch (error) {
    reply({ fault: error instanceof Error ? error.message : String(error) });
  }
});
