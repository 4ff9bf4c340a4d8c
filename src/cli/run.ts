import { runScript } from '../index.js';
import { EXIT } from './exit.js';
import { monitor } from './monitor.js';
import { openSession } from './open-session.js';
import { setOptimizer } from './optimizer.js';
import { readPipedScript, readScript } from './scripts.js';
import type { SessionFlags } from './session-options.js';
import { runShell } from './shell/shell.js';
import { clearStatus, stdout } from './terminal.js';

export interface RunFlags extends SessionFlags {
  readonly resultsOnly?: boolean;
}

/** Runs the `-f` script, or piped input, or else the shell. */
export async function run(flags: RunFlags): Promise<number> {
  const script = flags.file === undefined ? undefined : await readScript(flags.file);
  const session = await openSession(flags);
  if (!script && process.stdin.isTTY) {
    await runShell(session);
    return EXIT.success;
  }
  const source = script ?? (await readPipedScript());
  setOptimizer('patient');
  const succeeded = await runScript(session, source, {
    write: stdout.write,
    style: flags.resultsOnly ? 'results' : 'transcript',
    colour: stdout.colour,
    onProgress: monitor(),
  }).finally(clearStatus);
  // The build saves V8's code cache after a run, and V8 takes a cache only under the flags that it was saved with.
  setOptimizer('usual');
  return succeeded ? EXIT.success : EXIT.failure;
}
