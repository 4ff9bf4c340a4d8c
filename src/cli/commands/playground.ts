import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { sessionAfter } from '../../lab/attempt.js';
import { LabError } from '../../lab/documents.js';
import type { Folder } from '../../lab/lab.js';
import { digestOf } from '../../lab/results.js';
import { type PageContent, pageWith } from '../../playground/content.js';
import { labContent } from '../../playground/lab-content.js';
import { causeOf, EXIT, UsageError } from '../exit.js';
import { loadLab } from '../lab/lab-folder.js';
import { writeFiles } from '../lab/write-files.js';
import { openSession } from '../open-session.js';
import { packageFile } from '../package-files.js';
import type { PlaygroundFlags } from '../playground-options.js';
import { openingQuery, scriptContent } from '../playground-scripts.js';
import { stdout } from '../terminal.js';

const MEGABYTE = 1_000_000;
const MOST_DATA = 50 * MEGABYTE;

type Parts = Omit<PageContent, 'id' | 'settings' | 'data'> & { readonly data: Folder };

export async function playground(flags: PlaygroundFlags): Promise<number> {
  const out = resolve(flags.out);
  if (existsSync(out) && !/\.html?$/i.test(out))
    throw new UsageError(`--out would replace ${flags.out}, which is not an .html file`);
  const { data: files, ...parts } = await partsFor(flags);
  const data = Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, Buffer.from(content).toString('base64')]),
  );
  // Tasks and solutions are left out, so that a page with a mended wording keeps its students' edits.
  const id = digestOf(
    JSON.stringify([parts.title, parts.ddl, parts.script, parts.steps.map(({ name }) => name), flags.D, data]),
  );
  const page = pageWith(readFileSync(packageFile('dist/playground.html'), 'utf8'), {
    ...parts,
    id,
    settings: flags.D ?? {},
    data,
  });
  writeFiles(dirname(out), { [basename(out)]: page });

  const size = `${(Buffer.byteLength(page) / MEGABYTE).toFixed(1)} MB`;
  stdout.write(
    `Wrote ${flags.out} (${size}). Open it in a browser.\nData in it: ${Object.keys(data).join(', ') || 'none'}\n`,
  );
  if (parts.steps.some(({ solution }) => solution !== undefined))
    stdout.write("It holds the lab's solutions. --no-solutions leaves them out.\n");
  return EXIT.success;
}

async function partsFor(flags: PlaygroundFlags): Promise<Parts> {
  const session = await openSession(flags);
  try {
    if (flags.init === undefined && flags.file === undefined) {
      const lab = loadLab(flags);
      refuseTooMuch(Object.values(lab.data).map(({ length }) => length));
      // The dedup lab's solutions ship with flinklet, so they are no secret. A teacher's own are.
      const parts = await labContent(lab, flags.solutions ?? flags.lab === undefined);
      return { ...parts, script: openingQuery(await sessionAfter(parts.ddl)), data: lab.data };
    }
    const { files, ...parts } = await scriptContent(flags, session);
    refuseTooMuch([...files.values()].map((file) => statSync(file).size));
    return { ...parts, data: Object.fromEntries([...files].map(([path, file]) => [path, readFileSync(file)])) };
  } catch (error) {
    if (error instanceof LabError) throw new UsageError(error.message);
    throw error instanceof Error && 'path' in error
      ? new UsageError(`cannot read ${error.path}: ${causeOf(error)}`)
      : error;
  }
}

function refuseTooMuch(sizes: readonly number[]): void {
  if (sizes.reduce((sum, size) => sum + size, 0) <= MOST_DATA) return;
  throw new UsageError(`a page holds at most ${MOST_DATA / MEGABYTE} MB of data. Give it a sample.`);
}
