import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Content, type Folder, withPlainLineEnds } from '../../lab/lab.js';
import { causeOf, UsageError } from '../exit.js';

/** Writes every file under a hidden name, and only then renames them, so that a failure leaves the old ones whole. */
export function writeFiles(folder: string, files: Folder): void {
  const staged: { readonly hidden: string; readonly path: string }[] = [];
  let path = folder;
  try {
    for (const [name, content] of Object.entries(files)) {
      path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not an ordinary file');
      const hidden = join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2, 10)}`);
      staged.push({ hidden, path });
      writeFileSync(hidden, content, { flag: 'wx' });
    }
    for (const file of staged) renameSync(file.hidden, file.path);
  } catch (error) {
    for (const { hidden } of staged) rmSync(hidden, { force: true });
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

export function stateOf(path: string, content: Content): 'missing' | 'stale' | 'fresh' {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return 'missing';
  return withPlainLineEnds(readFileSync(path)) === withPlainLineEnds(content) ? 'fresh' : 'stale';
}
