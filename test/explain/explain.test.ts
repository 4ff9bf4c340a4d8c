import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeNode, estimateRowCounts } from '../../src/planner/explain/index.js';
import { plainNumeral, scientificNumeral } from '../../src/planner/explain/numerals.js';
import { nodesOf } from '../../src/planner/tree.js';
import { queryRows } from '../support/run.js';

const DDL = `CREATE TABLE t (a INT, b STRING) WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`;

async function explain(query: string, mode: string, files: Record<string, string> = {}) {
  const settings = { 'execution.runtime-mode': mode };
  const { result, host } = await queryRows(`EXPLAIN ${query};`, { ddl: DDL, files, settings });
  if (result.kind !== 'explanation') throw new Error('not an explanation');
  return { ...result, rowCounts: [...(await estimateRowCounts(result.plans, host.files)).values()] };
}

describe('numerals', () => {
  it('keep their value in both notations', () => {
    const property = fc.property(fc.integer(), fc.integer({ min: -12, max: 12 }), (digits, exponent) => {
      const text = `${digits}e${exponent}`;
      expect([Number(plainNumeral(text)), Number(scientificNumeral(text))]).toEqual([Number(text), Number(text)]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('row counts', () => {
  it('are estimated from the first hundred lines, as Flink estimates them', async () => {
    const lines = Array.from({ length: 250 }, (_, at) => `${at},한${'x'.repeat(at % 7)}\r\n`);
    const { rowCounts } = await explain('SELECT * FROM t', 'batch', { 't.csv': lines.join('') });
    expect(rowCounts).toEqual([292]);
  });

  it.each([
    ['an empty file', 'batch', { 't.csv': '' }],
    ['a missing file', 'batch', {}],
    ['a streaming plan', 'streaming', { 't.csv': '1,x\n' }],
  ])('are unknown for %s, which is still explained', async (_, mode, files) => {
    const { rowCounts, text } = await explain('SELECT * FROM t', mode, files);
    expect(rowCounts).toEqual([]);
    expect(await text()).toContain('TableSourceScan');
  });
});

describe('describeNode', () => {
  it.each([
    ['streaming', ['TableSourceScan', 'GroupAggregate']],
    ['batch', ['TableSourceScan', 'HashAggregate']],
  ])('names each node as the %s execution plan does', async (mode, names) => {
    const { plans } = await explain('SELECT a, COUNT(DISTINCT b), COUNT(*) FROM t GROUP BY a', mode);
    expect(nodesOf(plans[0].root).map((node) => describeNode(node, plans[0].mode).name)).toEqual(names);
  });
});
