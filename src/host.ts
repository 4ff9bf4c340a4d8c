import type { FileRows, FileScan } from './connectors/format.js';
import type { Report } from './diagnostics/diagnostic.js';

/** All that the core needs from the world. The CLI, the checker and the playground each bring their own. */
export interface Host {
  readonly files: Files;
  /** Milliseconds since 1970. */
  now(): number;
  /** Also lets the host handle Ctrl-C and other events, so a long job calls it with 0 now and then. */
  sleep(milliseconds: number): Promise<void>;
  /** Where the print connector writes. */
  print(text: string): void | Promise<void>;
  /** Runs the filesystem connector's `readFiles` on another thread, or gives undefined where that would not pay. */
  readAhead?(scan: FileScan, report: Report): AsyncIterable<FileRows> | undefined;
}

/** Paths are as a table's `path` option gives them, `file://` included. */
export interface Files {
  /** The data files at `path` in name order: the file itself, or those in the directory. Undefined if nothing is there. */
  list(path: string): Promise<readonly string[] | undefined>;
  /** Takes a name that `list` gave. */
  read(file: string): AsyncIterable<Uint8Array>;
  /** Starts a new data file in a directory, unseen until it is published. It may refuse now what it would not overwrite. */
  create(directory: string, overwrites?: boolean): Promise<PendingFile>;
}

export interface PendingFile {
  write(text: string): Promise<void>;
  /** Makes the file visible, which `discard` still undoes. All that can be refused is refused here or before. */
  publish(): Promise<void>;
  /** Keeps the published file. An overwrite now deletes the data files that were there before it. */
  commit(): Promise<void>;
  discard(): Promise<void>;
}
