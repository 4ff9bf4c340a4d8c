import { isAbsolute, join, relative, resolve } from 'node:path';
import { dataNameOf } from '../connectors/data-name.js';
import type { Files, Host, PendingFile } from '../host.js';
import { chunksOf, dataFilesAt } from './data-files.js';
import { createPendingFile } from './pending-file.js';

export interface NodeHostOptions {
  /** Where relative paths start. */
  readonly cwd: string;
  /** Sources are found here by the last name in their path, wherever that points. */
  readonly dataDirectory?: string;
  readonly print: Host['print'];
}

/** The real file system and clock. */
export function nodeHost(options: NodeHostOptions): Host {
  return {
    files: nodeFiles(options),
    now: Date.now,
    sleep: (milliseconds) =>
      new Promise((wake) => (milliseconds > 0 ? setTimeout(wake, milliseconds) : setImmediate(wake))),
    print: options.print,
  };
}

function nodeFiles({ cwd, dataDirectory }: NodeHostOptions): Files {
  const written = new Set<string>();
  const locate = (path: string): string => resolve(cwd, path.replace(/^file:(\/\/)?(\/(?=[A-Za-z]:))?/, ''));

  /** Messages show these names, so those under the working directory are relative. */
  const shown = (file: string): string => {
    const inside = relative(cwd, file);
    return inside.startsWith('..') || isAbsolute(inside) ? file : inside;
  };

  const listByName = (path: string, directory: string): string[] => {
    const name = dataNameOf(path);
    const files = dataFilesAt(join(resolve(cwd, directory), name));
    if (!files) throw new Error(`--data looks for ${name} in ${directory}, and it is not there`);
    return files;
  };

  return {
    async list(path): Promise<string[] | undefined> {
      const asWritten = dataDirectory === undefined || written.has(locate(path));
      return (asWritten ? dataFilesAt(locate(path)) : listByName(path, dataDirectory))?.map(shown);
    },
    read: (file) => chunksOf(resolve(cwd, file)),
    async create(directory, overwrites = false): Promise<PendingFile> {
      written.add(locate(directory));
      return createPendingFile(locate(directory), overwrites);
    },
  };
}
