// The part of a page that comes from -i and -f.

import { basename } from 'node:path';
import type { SourceFile } from '../../grammar/source.js';
import { backticked, type Table } from '../catalog/table.js';
import type { Session } from '../client/session.js';
import { dataNameOf } from '../connectors/data-name.js';
import { optionText } from '../connectors/options.js';
import type { PageContent } from '../playground/content.js';
import { forEachResult } from '../trace/observe.js';
import { causeOf, UsageError } from './exit.js';
import { readScript } from './scripts.js';
import type { SessionFlags } from './session-options.js';
import { needsBackticks } from './shell/completion.js';
import { stderr } from './terminal.js';

export interface ScriptContent extends Omit<PageContent, 'id' | 'settings' | 'data'> {
  /** The files that the scripts' tables name, by their path in the page. Nothing else in their folders is taken. */
  readonly files: ReadonlyMap<string, string>;
}

/** `session` has run the `-i` script. A `-f` script that fails is kept: mending it may be the exercise. */
export async function scriptContent({ init, file }: SessionFlags, session: Session): Promise<ScriptContent> {
  const ddl = init === undefined ? { name: 'ddl.sql', text: '' } : await underItsOwnName(init);
  const script = file === undefined ? openingQuery(session) : await underItsOwnName(file);
  const tables = new Set<Table>();
  const collect = (): void => {
    for (const entry of session.catalog.all()) if (entry.kind === 'table') tables.add(entry);
  };
  collect();
  await forEachResult(session, script, collect);
  const title = (file === undefined ? ddl : script).name;
  return { title, ddl, script, labFiles: {}, steps: [], comparisons: [], files: await filesOf(tables, session) };
}

export function openingQuery({ catalog }: Session): SourceFile {
  const name = catalog.all().at(0)?.name;
  const text = name === undefined ? '' : `SELECT * FROM ${needsBackticks(name) ? backticked(name) : name};\n`;
  return { name: 'query.sql', text };
}

/** The folders of the teacher's machine stay out of the page. */
async function underItsOwnName(path: string): Promise<SourceFile> {
  return { ...(await readScript(path)), name: basename(path) };
}

async function filesOf(tables: ReadonlySet<Table>, { host }: Session): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const owners = new Map<string, { readonly table: string; readonly listing: string }>();
  for (const table of tables) {
    const path = optionText(table, 'connector') === 'filesystem' ? optionText(table, 'path') : undefined;
    if (!path) continue;
    const name = dataNameOf(path);
    const files = await host.files.list(path).catch((error) => void stderr.write(`note: ${causeOf(error)}\n`));
    if (!files) {
      stderr.write(`note: the page holds no data for the table ${table.name}\n`);
      continue;
    }
    const [owner, listing] = [owners.get(name), files.join('\n')];
    if (owner && owner.listing !== listing) {
      throw new UsageError(
        `the page finds data by name, and ${owner.table} and ${table.name} each have a "${name}". Rename one.`,
      );
    }
    owners.set(name, { table: table.name, listing });
    const isOneFile = files.length === 1 && basename(files[0]) === name;
    // Numbered, so that the page reads a directory's files in the same order.
    const within = (file: string, i: number): string =>
      `${name}/${String(i + 1).padStart(String(files.length).length, '0')}-${basename(file)}`;
    for (const [i, file] of files.entries()) found.set(isOneFile ? name : within(file, i), file);
  }
  return found;
}
