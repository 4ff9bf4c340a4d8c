import { describe, expect, test } from 'vitest';
import { placeOf, underlinedBy } from '../support/place.js';
import { runSql } from '../support/run.js';

const file = (name) => `WITH ('connector' = 'filesystem', 'path' = '${name}', 'format' = 'csv')`;

const setup = {
  ddl: `CREATE TABLE events (id STRING, qty INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts) ${file('e.csv')};
CREATE TABLE plain (id STRING, qty INT, ts TIMESTAMP(3), pt AS PROCTIME()) ${file('e.csv')};
CREATE TABLE zoned (id STRING, qty INT, t TIMESTAMP(3), ts AS CAST(t AS TIMESTAMP_LTZ(3)), WATERMARK FOR ts AS ts) ${file('e.csv')};
CREATE TABLE saved (id STRING, n BIGINT) ${file('out')};
CREATE VIEW latest AS SELECT id, qty, ts FROM events QUALIFY ROW_NUMBER() OVER (PARTITION BY id ORDER BY ts DESC) = 1;`,
  files: { 'e.csv': 'a,1,2026-03-01 09:00:00\nb,2,2026-03-01 09:00:01\na,3,2026-03-01 09:00:02\n' },
};

const ranked = (from, order, bound, call = 'ROW_NUMBER()') =>
  `SELECT id FROM (SELECT *, ${call} OVER (PARTITION BY id ${order}) AS rn FROM ${from}) WHERE ${bound}`;
const computed = (query) => query.replace('SELECT id', 'SELECT UPPER(id)');
const tumbled = (table, lengths) =>
  `SELECT COUNT(*) FROM TUMBLE(TABLE ${table}, DESCRIPTOR(ts), ${lengths}) GROUP BY window_start, window_end`;
const SUMS = '(SELECT id, SUM(qty) AS total FROM plain GROUP BY id)';
const LOWEST =
  '(SELECT * FROM (SELECT DISTINCT id, qty FROM plain) QUALIFY ROW_NUMBER() OVER (PARTITION BY id ORDER BY qty) = 1)';

async function diagnose(sql) {
  const { diagnostics, succeeded } = await runSql(sql, setup);
  return { succeeded, diagnostics, found: diagnostics.map((each) => [each.code, underlinedBy(each)]) };
}

describe('hints and differences', () => {
  test.each([
    ['top-one-without-watermark', 'ts DESC', ranked('plain', 'ORDER BY ts DESC', 'rn = 1')],
    [
      'top-one-by-expression',
      'CAST(ts AS STRING) DESC',
      ranked('events', 'ORDER BY CAST(ts AS STRING) DESC', 'rn = 1'),
    ],
    ['top-one-by-second-key', 'qty', ranked('events', 'ORDER BY ts DESC, qty', 'rn = 1')],
    ['ordered-by-proctime', 'pt', ranked('plain', 'ORDER BY pt', 'rn = 1')],
    ['numbers-every-row', 'rn IN (1, 2)', ranked('events', 'ORDER BY ts', 'rn IN (1, 2)')],
    ['numbers-every-row', 'ROW_NUMBER() OVER (ORDER BY ts)', 'SELECT ROW_NUMBER() OVER (ORDER BY ts) FROM events'],
    ['numbers-every-row', 'qty IS NULL', computed(ranked('events', 'ORDER BY ts', 'rn = 1 AND qty IS NULL'))],
    ['filter-undoes-rank', 'qty IS NULL', computed(ranked('events', 'ORDER BY ts DESC', 'rn = 1 AND qty IS NULL'))],
    ['tied-ranks-differ', 'RANK() OVER (ORDER BY ts)', 'SELECT RANK() OVER (ORDER BY ts) FROM events'],
    [
      'top-one-updates-differ',
      'ROW_NUMBER() OVER (PARTITION BY id ORDER BY qty)',
      ranked('plain', 'ORDER BY qty', 'rn = 1'),
    ],
    ['top-one-taken-for-fixed', 'ROW_NUMBER() OVER (PARTITION BY id ORDER BY qty)', `SELECT MAX(qty) FROM ${LOWEST}`],
    [
      'top-one-taken-for-fixed',
      'ROW_NUMBER() OVER (PARTITION BY id ORDER BY qty)',
      `SELECT id, qty FROM ${LOWEST} ORDER BY qty LIMIT 2`,
    ],
    [
      'offset-over-updates-differs',
      'ORDER BY total LIMIT 1 OFFSET 1',
      `SELECT * FROM ${SUMS} ORDER BY total LIMIT 1 OFFSET 1`,
    ],
    [
      'leader-change-differs',
      'ORDER BY n DESC LIMIT 1',
      'SELECT id, MAX(qty) AS n, SUM(qty) FROM plain GROUP BY id ORDER BY n DESC LIMIT 1',
    ],
    [
      'retractions-lost',
      'ORDER BY a.id LIMIT 2',
      'SELECT a.id FROM plain a LEFT JOIN plain b ON a.qty = b.qty GROUP BY a.id, b.id ORDER BY a.id LIMIT 2',
    ],
    [
      'wide-qualify-fails-in-flink',
      'ROW_NUMBER() OVER (ORDER BY ts) = 1',
      'SELECT *, id AS a, qty AS b, ts AS c FROM events QUALIFY ROW_NUMBER() OVER (ORDER BY ts) = 1',
    ],
    ['inputs-race', 'plain a JOIN plain b ON a.id = b.id', 'SELECT a.qty FROM plain a JOIN plain b ON a.id = b.id'],
    ['offset-window-differs', expect.any(String), tumbled('events', "INTERVAL '10' MINUTE, INTERVAL '3' MINUTE")],
    [
      'window-over-set-differs',
      'SELECT ts FROM events UNION ALL SELECT ts FROM events',
      "SELECT * FROM TUMBLE((SELECT ts FROM events UNION ALL SELECT ts FROM events), DESCRIPTOR(ts), INTERVAL '1' HOUR)",
    ],
    [
      'correlated-beside-temporal-join',
      expect.stringContaining('EXISTS'),
      `SELECT e.id FROM events e JOIN latest FOR SYSTEM_TIME AS OF e.ts ON e.id = latest.id
WHERE EXISTS (SELECT 1 FROM plain WHERE plain.qty = e.qty)`,
    ],
    [
      'zoned-window-differs',
      expect.any(String),
      `SET 'table.local-time-zone' = 'Asia/Seoul';\n${tumbled('zoned', "INTERVAL '1' DAY")}`,
    ],
  ])('%s at %s', async (code, place, sql) => {
    const { succeeded, found } = await diagnose(sql);
    expect(found).toContainEqual([code, place]);
    expect(succeeded).toBe(true);
  });

  test('a missing watermark is shown in the DDL', async () => {
    const [hint] = (await diagnose(ranked('plain', 'ORDER BY ts DESC', 'rn = 1'))).diagnostics;
    expect(placeOf(hint.related[0])).toBe('ddl.sql:2:41');
  });

  test.each([
    ranked('events', 'ORDER BY ts', 'rn = 1'),
    ranked('events', 'ORDER BY ts DESC', 'rn <= 1'),
    ranked('plain', 'ORDER BY qty DESC', 'rn = 1'),
    ranked('plain', 'ORDER BY ts DESC', 'rn <= 3'),
    ranked(SUMS, 'ORDER BY total DESC', 'rn <= 3'),
    tumbled('events', "INTERVAL '1' DAY"),
  ])('none for %s', async (sql) => {
    expect((await diagnose(sql)).found).toEqual([]);
  });
});

describe('errors', () => {
  test.each([
    ['rank-not-bounded', 'rn = 1 OR qty > 1', ranked('events', 'ORDER BY ts DESC', 'rn = 1 OR qty > 1')],
    ['rank-not-bounded', 'rn IN (1, 2)', ranked('events', 'ORDER BY ts DESC', 'rn IN (1, 2)')],
    [
      'rank-not-bounded',
      'ROW_NUMBER() OVER (ORDER BY ts DESC)',
      'SELECT ROW_NUMBER() OVER (ORDER BY ts DESC) FROM events',
    ],
    ['rank-without-end', 'rn > 1', ranked('events', 'ORDER BY ts DESC', 'rn > 1')],
    ['rank-end-not-positive', 'rn < 1', ranked('events', 'ORDER BY ts DESC', 'rn < 1')],
    ['rank-without-order', 'ROW_NUMBER() OVER (PARTITION BY id )', ranked('events', '', 'rn = 1')],
    [
      'rank-with-ties-on-stream',
      'RANK() OVER (PARTITION BY id ORDER BY ts)',
      ranked('events', 'ORDER BY ts', 'rn = 1', 'RANK()'),
    ],
    ['not-supported', 'rn <= qty', ranked('events', 'ORDER BY ts', 'rn <= qty')],
    ['sort-on-stream', 'qty DESC', 'SELECT id FROM events ORDER BY qty DESC'],
    ['over-descending', 'ts DESC', 'SELECT COUNT(*) OVER (ORDER BY ts DESC) FROM events'],
    ['lead-on-stream', 'LEAD(qty) OVER (ORDER BY ts)', 'SELECT LEAD(qty) OVER (ORDER BY ts) FROM events'],
    ['operator-refuses-updates', 'ORDER BY ts', 'SELECT * FROM latest ORDER BY ts'],
    [
      'not-supported',
      expect.stringContaining('FOR SYSTEM_TIME'),
      `CREATE VIEW big AS SELECT * FROM latest WHERE qty > 1;
SELECT e.id FROM events e JOIN big FOR SYSTEM_TIME AS OF e.ts ON e.id = big.id`,
    ],
  ])('%s at %s', async (code, place, sql) => {
    const { succeeded, found } = await diagnose(sql);
    expect(found.at(-1)).toEqual([code, place]);
    expect(succeeded).toBe(false);
  });

  test('a sink that refuses updates names the operator that makes them, and the ways out', async () => {
    const [error] = (await diagnose('INSERT INTO saved\nSELECT id, COUNT(*) FROM events GROUP BY id')).diagnostics;
    expect(error.code).toBe('sink-refuses-updates');
    expect(placeOf(error)).toMatch(/^query\.sql:1:/);
    expect(placeOf(error.related[0])).toMatch(/^query\.sql:2:/);
    expect(error.message).toContain('aggregate');
    expect(error.fix).toMatch(/batch.*window.*print/);
  });
});
