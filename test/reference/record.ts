// Records what Flink prints for a suite's scripts:
//   npm run record -- DIR [NAME.sql ...]
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { recordScripts } from './flink.js';

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const [directory, ...named] = process.argv.slice(2);
if (directory === undefined || !existsSync(directory)) refuse('Usage: npm run record -- DIR [NAME.sql ...]');
if (basename(resolve(directory)) === 'twins') refuse('Name the suite above twins/: it is recorded through its twins.');

// Flink gets the cases of a suite with twins wrong, so there each recording comes from the twin and never from the case.
const hasTwins = existsSync(join(directory, 'twins')) || basename(resolve(directory)) === 'differences';
const scriptFolder = hasTwins ? join(directory, 'twins') : directory;
const scripts =
  named.length > 0
    ? named.map((name) => `${basename(name, '.sql')}.sql`)
    : readdirSync(directory).filter((name) => name.endsWith('.sql') && name !== 'ddl.sql');
const missing = scripts.map((name) => join(scriptFolder, name)).filter((path) => !existsSync(path));
if (missing.length > 0) refuse(`No such script: ${missing.join(', ')}`);

// Flink runs in a copy, so that what its sinks write stays out of the suite.
const copy = mkdtempSync(join(tmpdir(), 'flinklet-record-'));
try {
  cpSync(directory, copy, { recursive: true, dereference: true });
  for (const name of scripts) cpSync(join(scriptFolder, name), join(copy, name));
  recordScripts(copy, scripts);
  for (const name of scripts.map((script) => script.replace(/sql$/, 'out')))
    cpSync(join(copy, name), join(directory, name));
} finally {
  rmSync(copy, { recursive: true, force: true });
}
