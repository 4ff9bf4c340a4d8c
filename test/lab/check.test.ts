import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { changed, check, codesOf, dedup, labText, labWith, SUBMISSIONS, submitted } from './support.js';

const ddl = submitted('ddl.sql');
const solution = (step) => labText(dedup, `${step}.sql`);
const BATCH = "SET 'execution.runtime-mode' = 'batch';";

describe('the variants', () => {
  const CAUSES = {
    'board.first-row': 'wrong-keep 3:63',
    'count.streaming': 'runtime-mode 1:1',
    'count.typed-in': 'typed-in-answer 2:1',
    'explain.one-plan': 'statement-count 1:1',
    'explain.same-twice': 'wrong-keep 9:63',
    'first.batch': 'runtime-mode 1:1',
    'first.cast-time': 'top-one-by-expression 3:63',
    'first.filter-instead': 'wrong-operators 1:1',
    'last.ascending': 'wrong-keep 3:63',
    'last.drops-rows': 'extra-filter 4:21',
    'last.filter-inside': 'rank-filtered-in-same-select 3:7',
    'last.last-value': 'wrong-operators 1:98',
    'last.missing-column': 'output-columns 1:1',
    'topn-norank.keeps-rank': 'rank-output 3:13',
    'topn.counted': 'column-value 4:35',
    'topn.not-summed': 'wrong-operators 1:1',
    'topn.rank-function': 'rank-with-ties-on-stream 3:13',
    'topn.two-only': 'wrong-ranks 6:7',
  };
  test.each(readdirSync(join(SUBMISSIONS, 'variants')))('%s', async (file) => {
    const [verdict, step, name] = file.split('.');
    const [first] = await check(dedup, step, readFileSync(join(SUBMISSIONS, 'variants', file), 'utf8'), ddl);
    const cause = first && `${first.code} ${first.line}:${first.column}`;
    expect(cause).toBe(verdict === 'right' ? undefined : CAUSES[`${step}.${name}`]);
  });
});

test.each([
  ['last', 'rn = 1', 'rn <= 1'],
  ['last', 'rn = 1', 'rn < 2'],
  ['last', 'rn = 1', '1 = rn AND 1 = 1'],
  ['last', 'rn = 1', 'rn BETWEEN 1 AND 1'],
  ['last', 'ts DESC', 'ts DESC NULLS LAST'],
  ['last', 'SELECT *,', 'SELECT amount, UPPER(status) AS unused, status, order_id,'],
  ['last', 'status, amount', 'status AS STATUS, CAST(amount AS BIGINT) AS amount'],
  [
    'last',
    /^[^;]+/,
    'SELECT order_id, status, amount FROM events QUALIFY ROW_NUMBER() OVER (PARTITION BY order_id ORDER BY ts DESC) = 1',
  ],
  [
    'last',
    'FROM events',
    'FROM (SELECT order_id AS id, status AS s, amount AS a, ts AS t FROM events) AS e (order_id, status, amount, ts)',
  ],
  ['last', /^/, "SHOW TABLES;\nSET 'parallelism.default' = '1';\nSET 'execution.runtime-mode' = 'streaming';\n"],
  ['last', /;\n$/, ';\nQUIT;\nSELECT 1;'],
  ['last', /;\n$/, '\n-- no semicolon'],
  ['last', /\n/g, '\r\n'],
  ['count', 'COUNT(*)', 'COUNT(1)'],
  ['count', 'COUNT(*)', 'COUNT(order_id)'],
  ['count', "'batch'", "'BATCH'"],
  ['board', 'COUNT(*)', 'COUNT(DISTINCT order_id)'],
  ['board', 'COUNT(*)', 'SUM(1)'],
  ['board', 'SUM(amount)', 'COALESCE(SUM(amount), 0)'],
  ['board', 'SUM(amount)', 'SUM(CAST(amount AS BIGINT))'],
  ['topn', 'rn <= 3', 'rn < 4'],
  ['topn', 'rn <= 3', 'rn BETWEEN 1 AND 3'],
  ['topn', 'rn <= 3', 'rn > 0 AND 3 >= rn'],
  ['topn', 'GROUP BY category, product', 'GROUP BY product, category'],
  ['topn', 'SUM(qty) AS total', 'SUM(qty) AS total, COUNT(*) AS unused'],
  ['topn-norank', 'SUM(qty) AS total', 'SUM(qty) AS total, MAX(ts) AS unused'],
  ['explain', /^([^;]+;)([^;]+;)/, '$2\n$1'],
])('%s is still right with %s as %j', async (step, from, to) => {
  expect(codesOf(await check(dedup, step, changed(solution(step), from, to), ddl))).toBe('');
});

test.each([
  ['last', 'PARTITION BY order_id', 'PARTITION BY order_id, status', 'wrong-partition'],
  ['last', 'PARTITION BY order_id', 'PARTITION BY LOWER(order_id)', 'wrong-partition'],
  ['last', 'PARTITION BY order_id ', '', 'wrong-partition'],
  ['last', 'ts DESC', 'PROCTIME() DESC', 'wrong-clock'],
  ['last', 'ts DESC', 'amount DESC', 'wrong-order'],
  ['last', 'ts DESC', 'ts DESC, amount', 'top-one-by-second-key'],
  ['last', 'rn = 1', 'rn <= 2', 'wrong-ranks'],
  ['last', 'rn = 1', 'rn = 2', 'wrong-ranks'],
  ['last', 'rn = 1', "rn = 1 AND order_id <> 'none such'", 'extra-filter'],
  ['last', 'rn = 1', 'rn = 1 AND amount > 0', 'extra-filter'],
  ['last', 'rn = 1', 'rn = 1 LIMIT 1000', 'wrong-operators'],
  ['last', 'status, amount', 'amount, status', 'output-columns'],
  ['last', 'status, amount', 'status, amount, rn', 'output-columns'],
  ['last', 'status, amount', 'status, ABS(amount) AS amount', 'column-value'],
  ['last', 'status, amount', 'LOWER(status) AS status, amount', 'column-value'],
  ['last', /^/, 'EXPLAIN ', 'statement-kind'],
  ['last', /^/, 'SELECT * FROM events;\n', 'statement-count'],
  ['last', /^[^;]+;/, '-- to do', 'no-statement'],
  ['first', 'status, amount', "'created' AS status, amount", 'typed-in-answer'],
  ['first', 'FROM events', "FROM events WHERE status = 'created'", 'extra-filter column-value'],
  ['first', 'WHERE rn = 1', '', 'wrong-operators'],
  ['first', 'rn = 1', 'rn = 1 OR amount < 0', 'numbers-every-row'],
  ['count', 'COUNT(*)', 'CAST(622 AS BIGINT)', 'typed-in-answer'],
  ['count', 'COUNT(*)', '622 + 0 * COUNT(*)', 'column-value'],
  ['count', 'DISTINCT order_id', 'DISTINCT amount', 'column-value'],
  ['count', 'DISTINCT order_id', 'order_id', 'column-value'],
  ['count', 'COUNT(DISTINCT order_id)', "COUNT(DISTINCT order_id) FILTER (WHERE status = 'created')", 'column-value'],
  ['count', 'order_id) AS n_orders FROM events', 'sale_id) AS n_orders FROM sales', 'wrong-source'],
  ['board', 'SUM(amount)', 'MAX(amount)', 'column-value'],
  ['board', 'SUM(amount)', 'SUM(DISTINCT amount)', 'column-value'],
  ['board', 'WHERE rn = 1\nGROUP BY status', 'WHERE rn = 1 GROUP BY status HAVING COUNT(*) > 0', 'extra-filter'],
  ['board', /FROM \([^;]+rn = 1/, 'FROM events', 'wrong-operators'],
  ['topn', 'total DESC', 'total', 'wrong-sort-direction'],
  ['topn', 'total DESC', 'total DESC, product', 'wrong-order'],
  ['topn', 'rn <= 3', 'rn = 1', 'wrong-ranks'],
  ['topn', 'total, rn', 'total', 'rank-output'],
  ['topn', 'total, rn', 'total, rn AS place', 'output-columns'],
  ['topn', 'FROM sales', 'FROM sales WHERE qty > 0', 'extra-filter'],
  ['topn', 'SUM(qty)', 'SUM(ABS(qty))', 'column-value wrong-order'],
  ['topn', 'GROUP BY category, product', 'GROUP BY category, product, qty', 'wrong-grouping'],
  ['explain', /CHANGELOG_MODE/g, '', 'statement-kind statement-kind'],
  ['explain', 'status, amount', 'status, -amount AS amount', 'column-value'],
])('%s is wrong with %s as %j', async (step, from, to, codes) => {
  expect(codesOf(await check(dedup, step, changed(solution(step), from, to), ddl))).toBe(codes);
});

describe('ddl.sql', () => {
  test('is the cause, and the place, of a missing watermark', async () => {
    const findings = await check(dedup, 'last', solution('last'), changed(ddl, /,\s+WATERMARK FOR ts AS ts/, ''));
    expect(findings).toMatchObject([{ code: 'wrong-watermark', file: 'ddl.sql', line: 1, column: 14, found: 'none' }]);
  });

  test('must not delay the watermark', async () => {
    const findings = await check(
      dedup,
      'first',
      solution('first'),
      changed(ddl, 'AS ts', "AS ts - INTERVAL '5' SECOND"),
    );
    expect(findings).toMatchObject([
      { file: 'ddl.sql', line: 6, expected: 'ts AS ts', found: "ts AS ts - INTERVAL '5' SECOND" },
    ]);
  });

  test.each([
    ['first', 'AS ts', "AS ts - INTERVAL '0' SECOND", ''],
    ['first', 'amount INT', 'amount BIGINT, pt AS PROCTIME()', ''],
    ['topn', 'qty INT,\n  ts TIMESTAMP(3)', 'qty INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts', ''],
    ['first', 'file:///opt/lab/fixtures/data/', 'C:\\lab\\', ''],
    ['first', 'amount INT', 'amount DOUBLE', 'wrong-rows'],
    ['first', /^/, `${BATCH}\n`, 'runtime-mode'],
  ])('for %s, with %s as %j', async (step, from, to, codes) => {
    expect(codesOf(await check(dedup, step, solution(step), changed(ddl, from, to)))).toBe(codes);
  });

  test('has its errors placed in it', async () => {
    const [finding] = await check(dedup, 'count', solution('count'), changed(ddl, 'status STRING,', 'status STRING'));
    expect(finding).toMatchObject({ code: 'missing-comma', file: 'ddl.sql' });
  });
});

test('a wrong result shows a few rows under its cause', async () => {
  const [finding, ...others] = await check(dedup, 'last', solution('first'));
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ file: 'last.sql', expected: 'last', found: 'first', fix: 'Order by `ts DESC`.' });
  expect(finding.details).toContain('missing row: o0001 | paid | 19200');
  expect(finding.details).toContain('unexpected row: o0001 | created | 19200');
  expect(finding.details.length).toBeLessThan(8);
});

test.each([
  ['another result', 'ABS(amount)'],
  ['an error', "CAST(CAST(amount AS STRING) || REPEAT('?', 1 - SIGN(amount)) AS INT)"],
])('hidden data that gives %s is never quoted', async (found, amount) => {
  const findings = await check(
    dedup,
    'last',
    changed(solution('last'), 'status, amount', `status, ${amount} AS amount`),
  );
  const report = JSON.stringify(findings);
  expect(report).toContain(`gives ${found} on hidden data`);
  const hiddenIds = labText(dedup, 'hidden-data/dedup_events.csv').match(/^[^,]+/gm);
  expect(hiddenIds.filter((id) => report.includes(id) || report.includes(`'${id.slice(1)}'`))).toEqual([]);
  expect(report).not.toMatch(/\d\?|2027-|\.csv:\d/);
});

describe('a script', () => {
  const table = (path) => `(line STRING) WITH ('connector' = 'filesystem', 'path' = '${path}', 'format' = 'csv')`;

  test.each([import.meta.filename, 'hidden-data', '../lab.json', 'last.sql', '..', '/', ''])(
    'cannot read %j',
    async (path) => {
      const findings = await check(dedup, 'last', `CREATE TABLE t ${table(path)};\nSELECT * FROM t;`);
      expect(findings.at(-1).message).toMatch(/may read only the lab's data|'path' is empty/);
    },
  );

  test("finds only the visible file under a hidden one's path", async () => {
    const viaHidden = changed(ddl, '/data/dedup_events', '/hidden-data/dedup_events');
    const [{ details }] = await check(dedup, 'last', solution('first'), viaHidden);
    expect(details).toContain('unexpected row: o0001 | created | 19200');
  });

  test("reads back what it wrote, and leaves the lab's data as it was", async () => {
    const script = (value) =>
      `CREATE TABLE t ${table('dedup_events.csv')};\nINSERT OVERWRITE t SELECT ${value} FROM sales;\nSELECT * FROM t;`;
    const lab = labWith(dedup, `${BATCH}\n${script('product')}`);
    expect(await check(lab, 'q', `${BATCH}\n${script('CAST(product AS STRING)')}`)).toEqual([]);
    expect(codesOf(await check(lab, 'q', `${BATCH}\n${script('UPPER(product)')}`))).toBe('column-value');
    expect(await check(lab, 'q', `${BATCH}\nSELECT * FROM events;\nSELECT 1;`)).not.toEqual([]);
    expect(labText(lab, 'data/dedup_events.csv')).toMatch(/^o0001,/);
  });

  test('is stopped at the limit on rows, though it outputs few', async () => {
    const lab = labWith(dedup, 'SELECT COUNT(*) AS n FROM sales;', {}, { limits: { rows: 5000 } });
    const findings = await check(lab, 'q', `${BATCH}\nSELECT COUNT(*) AS n FROM sales a, sales b, sales c;`);
    expect(findings.at(-1)).toMatchObject({ code: 'row-limit', line: 2, column: 1 });
  });

  test('over an endless table is not run', async () => {
    const findings = await check(
      dedup,
      'last',
      "CREATE TABLE g (a INT) WITH ('connector' = 'datagen');\nSELECT * FROM g;",
    );
    expect(findings.at(-1)).toMatchObject({ code: 'endless-source', line: 2 });
  });
});
