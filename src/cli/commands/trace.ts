import { traceScript } from '../../trace/trace.js';
import { EXIT, UsageError } from '../exit.js';
import { monitor } from '../monitor.js';
import { openSession } from '../open-session.js';
import { readPipedScript, readScript } from '../scripts.js';
import { clearStatus, stdout } from '../terminal.js';
import type { TraceFlags } from '../trace-options.js';

export async function trace(flags: TraceFlags): Promise<number> {
  if (flags.file === undefined && process.stdin.isTTY) throw new UsageError('trace needs a script: -f query.sql');
  const script = flags.file === undefined ? await readPipedScript() : await readScript(flags.file);
  const succeeded = await traceScript(await openSession(flags), script, {
    write: stdout.write,
    key: flags.key,
    colour: stdout.colour,
    onProgress: monitor(),
  }).finally(clearStatus);
  return succeeded ? EXIT.success : EXIT.failure;
}
