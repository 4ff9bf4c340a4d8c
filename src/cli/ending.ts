const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
}

/** With its listeners gone, the signal ends the process as it would have. */
function cleanUpAndDie(signal: NodeJS.Signals): void {
  cleanUpAll();
  listenForTheEnd('off');
  process.kill(process.pid, signal);
}

function listenForTheEnd(change: 'on' | 'off'): void {
  process[change]('exit', cleanUpAll);
  for (const signal of SIGNALS) process[change](signal, cleanUpAndDie);
}

/** Runs `cleanUp` if the process ends, by a signal too, before the returned function is called. */
export function beforeTheEnd(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) listenForTheEnd('on');
  cleanUps.add(cleanUp);
  return () => {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) listenForTheEnd('off');
  };
}
