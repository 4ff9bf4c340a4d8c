import { statSync } from 'node:fs';
import { runInitScript, Session, SqlError } from '../index.js';
import { UsageError } from './exit.js';
import { nodeHost } from './node-host.js';
import { readAhead } from './read-ahead.js';
import { readScript } from './scripts.js';
import type { SessionFlags } from './session-options.js';
import { reportDiagnostic, stderr } from './terminal.js';

/** A session on the real file system, after its `-i` script. Throws that script's SqlError, or a UsageError. */
export async function openSession(flags: SessionFlags): Promise<Session> {
  if (flags.data !== undefined && !statSync(flags.data, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--data takes a directory, and ${flags.data} is not one`);
  }
  const session = sessionWith(flags);
  if (flags.init !== undefined) await runInitScript(session, await readScript(flags.init));
  return session;
}

function sessionWith({ data, D: settings }: SessionFlags): Session {
  const host = { ...nodeHost({ cwd: process.cwd(), dataDirectory: data, print: stderr.write }), readAhead };
  try {
    return new Session({ host, settings, report: reportDiagnostic });
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    throw new UsageError(`-D: ${error.message} ${error.diagnostic.fix ?? ''}`.trimEnd());
  }
}
