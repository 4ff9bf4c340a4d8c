import type { Table } from '../catalog/table.js';
import type { Report } from '../diagnostics/diagnostic.js';
import type { ColumnIndex } from '../sql/types.js';
import type { Row } from '../sql/values.js';
import type { Mismatches } from './mismatches.js';

/** A way of keeping rows in text files. */
export interface Format {
  /** With the format's name before each. */
  readonly options: readonly string[];
  /** Checks the table's options. */
  configure(table: Table): Codec;
}

export interface Codec {
  readonly ignoresErrors: boolean;
  /** Reads one file, which comes in blocks of whole lines. */
  read(file: string, blocks: AsyncIterable<string>, reading: Reading): AsyncIterable<FileRows>;
  /** Gives each row's line, with its line break. */
  writer(): (row: Row) => string;
}

/** The reading of a table's files, as plain data that another thread can be given. */
export interface FileScan {
  readonly table: Table;
  readonly names: readonly string[];
  readonly used: readonly ColumnIndex[];
}

/** A block of one file's rows, and the line on which each starts. */
export interface FileRows {
  readonly file: string;
  readonly rows: readonly Row[];
  readonly lines: readonly number[];
}

/** What all the files of one scan share. */
export interface Reading {
  readonly used: readonly ColumnIndex[];
  readonly mismatches: Mismatches;
  readonly report: Report;
}

/**
 * Makes a batch of the rows that `fill` adds. If it throws, the rows before the fault come first, so that a LIMIT which
 * they satisfy never meets it.
 */
export function* batchOf(file: string, fill: (rows: Row[], lines: number[]) => void): Iterable<FileRows> {
  const rows: Row[] = [];
  const lines: number[] = [];
  try {
    fill(rows, lines);
  } finally {
    yield { file, rows, lines };
  }
}
