// Compares what two queries gave.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { SourceRange } from '../../grammar/source.js';
import { counted } from '../diagnostics/counted.js';
import type { Finding } from '../diagnostics/findings.js';
import { resultFindings } from '../diagnostics/findings-results.js';
import type { Changelog } from './changelog.js';

export interface Result {
  /** The final table, each row as text. */
  readonly rows: readonly string[];
  /** As in `240 +I, 382 -U, 382 +U`. Absent where a cluster's counts vary. */
  readonly opCounts?: string;
  /** In an exported lab, which must not give the answers away, `rows` holds their digests. */
  readonly isSealed?: boolean;
}

const ROWS_SHOWN = 3;

export function resultOf(changelog: Changelog): Result {
  const counts = Object.entries(changelog.opCounts()).filter(([, count]) => count > 0);
  return {
    rows: changelog.finalTable().map((cells) => cells.join(' | ')),
    opCounts: changelog.repeatable === 'table' ? undefined : counts.map(([op, count]) => `${count} ${op}`).join(', '),
  };
}

export function digestOf(text: string): string {
  return bytesToHex(sha256(text)).slice(0, 16);
}

export function sealed(result: Result): Result {
  return { ...result, rows: result.rows.map(digestOf).sort(), isSealed: true };
}

export function compareResults(expected: Result, found: Result, at: SourceRange): Finding | undefined {
  const keys = expected.isSealed ? found.rows.map(digestOf) : found.rows;
  const unexpected = surplus(keys, expected.rows).map((i) => found.rows[i]);
  const missing = surplus(expected.rows, keys).map((i) => expected.rows[i]);
  if (missing.length > 0 || unexpected.length > 0) {
    const details = [...(expected.isSealed ? [] : someOf('missing', missing)), ...someOf('unexpected', unexpected)];
    const summary = `${counted(found.rows.length, 'row')}: ${missing.length} missing, ${unexpected.length} unexpected`;
    return resultFindings.wrongRows(at, counted(expected.rows.length, 'row'), summary, details);
  }
  if (expected.opCounts === undefined || expected.opCounts === found.opCounts) return undefined;
  return resultFindings.wrongOpCounts(at, expected.opCounts, found.opCounts ?? 'counts that vary from run to run');
}

/** The positions of the items that `others` does not match one for one. */
export function surplus(items: readonly string[], others: readonly string[]): number[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  const positions: number[] = [];
  items.forEach((item, i) => {
    const count = left.get(item);
    if (count) left.set(item, count - 1);
    else positions.push(i);
  });
  return positions;
}

function someOf(label: string, rows: readonly string[]): string[] {
  return rows
    .toSorted()
    .slice(0, ROWS_SHOWN)
    .map((row) => `${label} row: ${row}`);
}
