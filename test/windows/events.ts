import fc from 'fast-check';
import { expect } from 'vitest';
import type { Row } from '../../src/sql/values.js';
import { queryRows, type Setup } from '../support/run.js';

/** `t` is in milliseconds since 1970, as a result holds it. */
export interface Event {
  readonly id: number;
  readonly k: string | null;
  readonly v: number | null;
  readonly t: number;
}

/** Some events come before 1970, where a window's start is easily rounded the wrong way. */
const FIRST_TIME = -20_000;

const step = fc.record({
  k: fc.constantFrom('p', 'q', 'r', null),
  v: fc.option(fc.integer({ min: 0, max: 6 })),
  seconds: fc.constantFrom(0, 0, 1, 1, 2, 3, 9),
});

/** In time order, with ties. */
const events = fc.array(step, { maxLength: 45, size: 'max' }).map((steps): Event[] => {
  let t = FIRST_TIME;
  return steps.map(({ k, v, seconds }, id) => {
    t += seconds * 1000;
    return { id, k, v, t };
  });
});

export const seconds = (count: number): string => `INTERVAL '${count}' SECOND`;

/** The tables `a` and `b`, and the views `last_a` and `last_b` of the latest row for each `v`. */
export function setupOf(a: readonly Event[], b: readonly Event[] = [], mode = 'streaming'): Setup {
  const csv = (rows: readonly Event[]): string =>
    rows
      .map(({ id, k, v, t }) => `${id},${k},${v},${new Date(t).toISOString().replace('T', ' ').slice(0, -1)}\n`)
      .join('');
  const declare = (name: string): string => `
    CREATE TABLE ${name} (id INT, k STRING, v INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - ${seconds(1)})
    WITH ('connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv', 'csv.null-literal' = 'null');
    CREATE VIEW last_${name} AS SELECT id, k, v
    FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY v ORDER BY id DESC) AS rn FROM ${name}) WHERE rn = 1;`;
  return {
    ddl: declare('a') + declare('b'),
    files: { 'a.csv': csv(a), 'b.csv': csv(b) },
    settings: { 'execution.runtime-mode': mode },
  };
}

type Oracle = (a: Event[], b: Event[]) => readonly Row[] | Promise<readonly Row[]>;

/** Over random events, the query's changelog retracts only rows that are there, and folds to the oracle's table. */
export function foldsTo(sql: string, oracle: Oracle, mode = 'streaming'): Promise<void> {
  const sorted = (rows: readonly Row[]): string[] => rows.map((row) => JSON.stringify(row)).sort();
  const property = fc.asyncProperty(events, events, async (a, b) => {
    const { table } = await queryRows(sql, setupOf(a, b, mode));
    expect(sorted(table)).toEqual(sorted(await oracle(a, b)));
  });
  return fc.assert(property, { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 4) });
}

export function foldsToBatch(sql: string): Promise<void> {
  return foldsTo(sql, async (a, b) => (await queryRows(sql, setupOf(a, b, 'batch'))).table);
}

export function valuesOf(rows: readonly Event[]): number[] {
  return rows.flatMap(({ v }) => (v === null ? [] : [v]));
}

/** COUNT(*), SUM(v) and MIN(v). */
export function summaryOf(rows: readonly Event[]): Row {
  const values = valuesOf(rows);
  if (values.length === 0) return [rows.length, null, null];
  return [rows.length, values.reduce((sum, v) => sum + v), Math.min(...values)];
}

/** The rows of a `last_` view. */
export function latestOf(rows: readonly Event[]): Event[] {
  return [...new Map(rows.map((row) => [row.v, row])).values()];
}
