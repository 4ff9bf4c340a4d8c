import { describe, expect, test } from 'vitest';
import { positionOf } from '../../grammar/source.js';
import { MAX_QUERY_BLOCKS } from '../../src/planner/bind/environment.js';
import { placeOf, underlinedBy } from '../support/place.js';
import { failureOf, queryRows } from '../support/run.js';
import { SHOP } from './tables.js';

const RANKED = 'ROW_NUMBER() OVER (PARTITION BY customer ORDER BY ts)';
const MINUTE = "INTERVAL '1' MINUTE";
const BATCH = "SET 'execution.runtime-mode' = 'batch';\n";

/** The code, the SQL with «the place» marked, and a part of the fix. */
type Case = [code: string, marked: string, fix?: string];

function unmark(marked: string) {
  const [before, underlined, after] = marked.split(/[«»]/);
  const sql = before + underlined + after;
  const { line, column } = positionOf({ name: '', text: sql }, before.length);
  return { sql, underlined, place: `query.sql:${line}:${column}` };
}

function failures(cases: Case[]) {
  test.each(cases.map(([code, marked, fix]) => ({ code, marked, fix })))(
    '$code: $marked',
    async ({ code, marked, fix }) => {
      const { sql, underlined, place } = unmark(marked);
      const failure = await failureOf(sql, SHOP);
      expect([failure.code, underlinedBy(failure), placeOf(failure)]).toEqual([code, underlined, place]);
      expect(failure.flink).toBeDefined();
      if (fix) expect(failure.fix).toContain(fix);
    },
  );
}

describe('names', () =>
  failures([
    ['unknown-table', 'SELECT * FROM «oders»', '`orders`'],
    ['unknown-table', 'WITH latest AS (SELECT id FROM orders) SELECT * FROM «lastest»', '`latest`'],
    ['unknown-qualifier', 'SELECT * FROM «shop».orders'],
    ['unknown-table-alias', 'SELECT «orders».id FROM orders o', '`o`'],
    ['unknown-column', 'SELECT «amuont» FROM orders', '`amount`'],
    ['unknown-column', 'SELECT id FROM orders WHERE customer = «ann»', "'ann'"],
    ['unknown-column', 'SELECT id + 1 FROM orders ORDER BY «`EXPR$0`» LIMIT 1'],
    ['unknown-column', 'SELECT «ID» FROM orders', 'case-sensitive'],
    ['unknown-column', 'SELECT «total» + 1 AS total FROM orders', '`id`, `customer`'],
    ['unknown-column-of-table', 'SELECT o.«custmer» FROM orders o', '`customer`'],
    ['unknown-identifier', 'SELECT «x.*» FROM orders', '`orders`'],
    ['rank-filtered-in-same-select', `SELECT ${RANKED} AS rn FROM orders WHERE «rn» = 1`, 'QUALIFY'],
    ['alias-not-visible', 'SELECT amount * 2 AS twice FROM orders WHERE «twice» > 1', '`amount * 2`'],
    ['alias-not-visible', 'SELECT HOUR(ts) AS h FROM orders GROUP BY «h»', '`HOUR(ts)`'],
    ['alias-not-visible', 'SELECT COUNT(*) AS n FROM orders GROUP BY id HAVING «n» > 1', '`COUNT(*)`'],
    ['ambiguous-column', 'SELECT «customer» FROM orders o, customers c', '`o.customer` or `c.customer`'],
    ['repeated-table-alias', 'SELECT 1 FROM orders, «orders»'],
    ['repeated-column-alias', 'SELECT 1 FROM (VALUES (1, 2)) v (a, «a»)'],
    ['wrong-alias-count', 'SELECT 1 FROM (VALUES (1, 2)) v («a»)'],
    ['wrong-column-list-length', 'WITH w («a», b) AS (SELECT 1) SELECT * FROM w'],
    ['unknown-window', 'SELECT SUM(amount) OVER «w» FROM orders', 'WINDOW w'],
    ['unknown-target-column', 'INSERT INTO sink (id, «nots») VALUES (1, 2)', '`note`'],
    ['repeated-target-column', 'INSERT INTO sink (id, «id») VALUES (1, 2)'],
  ]));

describe('queries', () =>
  failures([
    ['period-is-proctime-call', 'SELECT * FROM orders JOIN customers FOR SYSTEM_TIME AS OF «PROCTIME()» c ON TRUE'],
    ['unknown-function', `SELECT * FROM «TUMBLING»(TABLE orders, DESCRIPTOR(ts), ${MINUTE})`, 'TUMBLE'],
    ['temporary-table-as', "CREATE TEMPORARY TABLE «t» WITH ('connector' = 'print') AS SELECT 1", 'VIEW'],
    ['not-grouped', 'SELECT «id», COUNT(*) FROM orders GROUP BY customer', 'MAX(id)'],
    ['not-grouped', 'SELECT «customer», COUNT(*) FROM orders GROUP BY 1', 'GROUP BY customer'],
    ['misplaced-aggregate', 'SELECT id FROM orders WHERE «SUM(amount)» > 1', 'HAVING'],
    ['misplaced-over', `SELECT id FROM orders WHERE «${RANKED}» = 1`, 'QUALIFY'],
    ['over-in-having', 'SELECT id FROM orders GROUP BY id HAVING «RANK() OVER (ORDER BY id)» = 1'],
    ['nested-aggregates', 'SELECT MAX(«COUNT(*)») FROM orders'],
    ['not-a-condition', 'SELECT id FROM orders WHERE «amount»'],
    ['untyped-null', 'SELECT «NULL» AS note FROM orders', 'CAST'],
    ['star-without-from', 'SELECT «*»'],
    ['star-as-argument', 'SELECT «SUM(*)» FROM orders'],
    ['distinct-in-scalar-call', 'SELECT «UPPER(DISTINCT customer)» FROM orders'],
    ['filter-on-scalar-call', 'SELECT UPPER(customer) FILTER (WHERE «id > 1») FROM orders'],
    ['ordinal-out-of-range', 'SELECT id FROM orders ORDER BY «2»'],
    ['sort-key-not-selected', 'SELECT DISTINCT id FROM orders ORDER BY «amount»'],
    ['qualify-without-over', 'SELECT id FROM orders QUALIFY «id > 1»', 'WHERE'],
    ['uneven-set-operation', 'SELECT 1 UNION ALL «SELECT 1, 2»'],
    ['set-operation-types', 'SELECT 1 UNION «SELECT TRUE»'],
    ['uneven-values', 'VALUES (1), «(1, 2)»'],
    ['mixed-list', 'SELECT «id IN (1, TRUE)» FROM orders'],
    ['incomparable-in', 'SELECT «id IN (TRUE)» FROM orders'],
    ['incomparable-between', 'SELECT «ts BETWEEN 1 AND 2» FROM orders'],
    ['text-joined-to-number', 'SELECT 1 FROM orders JOIN customers ON «id = city»'],
    ['wide-scalar-subquery', 'SELECT «(SELECT id, amount FROM orders)»'],
    ['join-without-condition', 'SELECT 1 FROM «orders JOIN customers»', 'CROSS JOIN'],
    ['condition-on-cross-join', 'SELECT 1 FROM «orders CROSS JOIN customers ON TRUE»'],
    ['condition-on-natural-join', 'SELECT 1 FROM «orders NATURAL JOIN customers ON TRUE»'],
    ['incomparable-join-column', 'SELECT 1 FROM orders JOIN (SELECT TRUE AS id) USING («id»)'],
    ['temporal-join-type', 'SELECT 1 FROM «orders RIGHT JOIN customers FOR SYSTEM_TIME AS OF ts ON TRUE»'],
    ['period-not-timestamp', 'SELECT 1 FROM orders JOIN customers FOR SYSTEM_TIME AS OF «id» ON TRUE'],
    ['period-not-left-column', 'SELECT 1 FROM orders JOIN customers FOR SYSTEM_TIME AS OF «joined» ON TRUE'],
    ['sink-mismatch', 'INSERT INTO «sink» SELECT * FROM orders', 'id, note'],
    ['sink-mismatch', 'INSERT INTO sink SELECT «customer», id FROM orders', 'CAST'],
    ['required-column-left-out', "INSERT INTO sink («note») VALUES ('x')", '`id`'],
    ['insert-into-view', 'CREATE VIEW v AS SELECT 1;\nINSERT INTO «v» SELECT 1'],
  ]));

describe('windows', () =>
  failures([
    ['over-missing', 'SELECT «ROW_NUMBER()» FROM orders', 'OVER'],
    ['over-on-scalar-call', 'SELECT «UPPER(customer) OVER ()» FROM orders'],
    ['unordered-rank', 'SELECT RANK() OVER «(PARTITION BY id)» FROM orders'],
    ['filter-with-over', 'SELECT COUNT(*) FILTER (WHERE «id > 1») OVER (ORDER BY ts) FROM orders', 'CASE'],
    ['default-of-other-type', 'SELECT LAG(amount, 1, «0.5») OVER (ORDER BY ts) FROM orders', 'AS INT'],
    ['bad-frame', 'SELECT SUM(id) OVER (ORDER BY ts RANGE «2» PRECEDING) FROM orders', 'ROWS'],
    ['window-redefined', 'SELECT SUM(id) OVER «(w ORDER BY id)» FROM orders WINDOW w AS (ORDER BY ts)'],
    ['wrong-window-arguments', 'SELECT 1 FROM «TUMBLE(TABLE orders, DESCRIPTOR(ts), 5)»', 'INTERVAL'],
    [
      'argument-name-case',
      `SELECT 1 FROM TUMBLE(«data» => TABLE orders, TIMECOL => DESCRIPTOR(ts), SIZE => ${MINUTE})`,
      '`DATA`',
    ],
    ['bare-window-argument', `SELECT 1 FROM TUMBLE(TABLE orders, «ts», ${MINUTE})`, 'DESCRIPTOR'],
    ['partitioned-window', `SELECT 1 FROM TUMBLE(TABLE orders PARTITION BY «id», DESCRIPTOR(ts), ${MINUTE})`],
    ['descriptor-not-timestamp', `SELECT 1 FROM TUMBLE(TABLE orders, DESCRIPTOR(«id»), ${MINUTE})`],
    [
      'descriptor-without-watermark',
      `SELECT 1 FROM TUMBLE(TABLE customers, DESCRIPTOR(«joined»), ${MINUTE})`,
      'WATERMARK FOR joined',
    ],
    [
      'group-window-without-watermark',
      `SELECT 1 FROM customers GROUP BY TUMBLE(«joined», ${MINUTE})`,
      'WATERMARK FOR joined',
    ],
    ['window-length-not-literal', `SELECT 1 FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), «${MINUTE} * 2»)`],
    ['offset-past-size', `SELECT 1 FROM «TUMBLE(TABLE orders, DESCRIPTOR(ts), ${MINUTE}, ${MINUTE})»`, 'HOP'],
    ['repeated-window', 'SELECT id FROM orders WINDOW w AS (ORDER BY ts), «w» AS (ORDER BY id)'],
    ['window-of-months', "SELECT 1 FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), «INTERVAL '1' MONTH»)"],
    ['window-length-not-positive', "SELECT 1 FROM «TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '0' DAY)»"],
    ['uneven-cumulate-step', `SELECT 1 FROM «CUMULATE(TABLE orders, DESCRIPTOR(ts), INTERVAL '7' SECOND, ${MINUTE})»`],
    ['group-window-outside-group-by', `SELECT «TUMBLE(ts, ${MINUTE})» FROM orders`, 'TUMBLE_START'],
    [
      'group-window-not-matched',
      `SELECT «TUMBLE_END(ts, INTERVAL '2' MINUTE)» FROM orders GROUP BY TUMBLE(ts, ${MINUTE})`,
    ],
  ]));

describe('definitions', () =>
  failures([
    ['already-exists', 'CREATE TABLE «orders» (id INT)', 'DROP TABLE'],
    ['nothing-to-drop', 'DROP TABLE «order_s»', '`orders`'],
    ['drop-hidden-by-temporary', 'CREATE TEMPORARY TABLE t (id INT);\nDROP TABLE «t»', 'DROP TEMPORARY TABLE'],
    ['nothing-to-describe', 'DESCRIBE «customer»', '`customers`'],
    ['nothing-to-show', 'SHOW CREATE TABLE «snk»', '`sink`'],
    ['show-create-of-other-kind', 'SHOW CREATE VIEW «orders»', 'SHOW CREATE TABLE'],
    ['unknown-sink', 'INSERT INTO «sinc» SELECT 1', '`sink`'],
    ['unknown-catalog', 'USE CATALOG «hive»'],
    ['unknown-database', 'CREATE TABLE «shop».t (id INT)'],
    ['repeated-column', 'CREATE TABLE t (id INT, «id» INT)'],
    ['repeated-view-column', 'CREATE VIEW v AS SELECT id, «id» FROM orders'],
    ['wrong-view-column-count', 'CREATE VIEW v («a», b) AS SELECT 1'],
    ['enforced-primary-key', 'CREATE TABLE t (id INT, «PRIMARY KEY (id)»)', 'NOT ENFORCED'],
    ['second-primary-key', 'CREATE TABLE t (id INT PRIMARY KEY NOT ENFORCED, «PRIMARY KEY (id) NOT ENFORCED»)'],
    ['unknown-key-column', 'CREATE TABLE t (id INT, PRIMARY KEY («Id») NOT ENFORCED)', '`id`'],
    ['computed-key-column', 'CREATE TABLE t (id INT, n AS id, PRIMARY KEY («n») NOT ENFORCED)'],
    ['nullable-key-column', 'CREATE TABLE t (PRIMARY KEY («id») NOT ENFORCED) LIKE orders'],
    ['repeated-key-column', 'CREATE TABLE t (id INT, PRIMARY KEY (id, «id») NOT ENFORCED)'],
    ['second-watermark', 'CREATE TABLE t (a TIMESTAMP(3), WATERMARK FOR a AS a, «WATERMARK FOR a AS a»)'],
    ['unknown-watermark-column', 'CREATE TABLE t (stamp TIMESTAMP(3), WATERMARK FOR «stmp» AS stamp)', '`stamp`'],
    ['watermark-column-type', 'CREATE TABLE t (a BIGINT, WATERMARK FOR «a» AS a)', 'TO_TIMESTAMP_LTZ(a, 3)'],
    ['watermark-column-type', 'CREATE TABLE t (a TIMESTAMP, WATERMARK FOR «a» AS a)', 'TIMESTAMP(3)'],
    ['watermark-expression-type', 'CREATE TABLE t (a TIMESTAMP(3), WATERMARK FOR a AS «5»)'],
    ['watermark-of-other-type', 'CREATE TABLE t (a TIMESTAMP(3), b TIMESTAMP_LTZ(3), WATERMARK FOR a AS «b»)'],
    ['watermark-on-proctime', 'CREATE TABLE t (a AS PROCTIME(), WATERMARK FOR «a» AS a)'],
    ['unknown-like-table', 'CREATE TABLE t LIKE «ordrs»', '`orders`'],
    ['like-view', 'CREATE VIEW v AS SELECT 1;\nCREATE TABLE t LIKE «v»'],
    ['like-cannot-overwrite', 'CREATE TABLE t LIKE orders («OVERWRITING CONSTRAINTS»)'],
    ['like-conflict', 'CREATE TABLE t («WATERMARK FOR ts AS ts») LIKE orders', 'OVERWRITING WATERMARKS'],
    [
      'watermark-on-excluded-column',
      'CREATE TABLE t (s STRING, a AS TO_TIMESTAMP(s), WATERMARK FOR a AS a);\nCREATE TABLE u «LIKE t (EXCLUDING GENERATED)»',
    ],
  ]));

test('a missing WATERMARK points at the DDL, through a view', async () => {
  const sql = `CREATE VIEW v AS SELECT joined AS t FROM customers;\nSELECT 1 FROM TUMBLE(TABLE v, DESCRIPTOR(t), ${MINUTE})`;
  const failure = await failureOf(sql, SHOP);
  expect(underlinedBy({ ...failure, at: failure.related?.[0].at })).toBe('joined TIMESTAMP(3)');
});

describe('where Flink differs, the result is right and a warning says so', () => {
  test.each<[string, string, unknown[][]]>([
    ['time-column-in-batch', `${BATCH}«SELECT ts FROM orders WHERE id = 1»`, [[Date.UTC(2026, 2, 1, 9)]]],
    ['batch-table-in-streaming', `${BATCH}CREATE TABLE t LIKE orders;\nRESET;\nSELECT id FROM «t» WHERE id = 1`, [[1]]],
    ['list-item-narrowed-by-flink', 'SELECT id FROM orders WHERE id IN («1.5», 2)', [[2]]],
    [
      'qualify-misread-by-flink',
      `SELECT amount, ${RANKED} AS rn FROM orders QUALIFY «rn = 1 AND amount > 10»`,
      [[30, 1]],
    ],
    [
      'alias-hides-column-in-flink',
      `${BATCH}SELECT customer, SUM(amount) AS amount FROM orders GROUP BY customer ORDER BY SUM(«amount»)`,
      [
        ['bob', 10],
        ['ann', 50],
      ],
    ],
    ['bare-function-in-view', 'CREATE VIEW v AS SELECT 1 AS a, «CURRENT_DATE»;\nSELECT a FROM v', [[1]]],
    ['text-taken-for-time', "SELECT MINUTE(ts) FROM orders WHERE «ts = '2026-03-01 09:01:00'»", [[1]]],
    [
      'time-column-copied',
      "CREATE TABLE «t» WITH ('connector' = 'filesystem', 'path' = 'out', 'format' = 'csv') AS SELECT id, ts FROM orders;\nSELECT MAX(id) FROM t",
      [[3]],
    ],
    [
      'ordered-view-fails-in-flink',
      'CREATE VIEW v AS SELECT id FROM orders ORDER BY amount LIMIT 1;\nSELECT * FROM «v»',
      [[2]],
    ],
  ])('%s', async (code, marked, rows) => {
    const { sql, place } = unmark(marked);
    const run = await queryRows(sql, SHOP);
    expect(run.table).toEqual(rows);
    expect(run.diagnostics.map((found) => [found.kind, found.code, placeOf(found)])).toEqual([
      ['difference', code, place],
    ]);
  });

  test('a batch query that leaves the time column out gets no warning', async () => {
    expect((await queryRows(`${BATCH}SELECT MAX(ts) FROM (SELECT * FROM orders)`, SHOP)).diagnostics).toEqual([]);
  });
});

test.each([
  ['quoted-key', "SELECT COUNT(*) FROM orders GROUP BY «'customer'»"],
  ['quoted-key', "SELECT id FROM orders QUALIFY ROW_NUMBER() OVER (PARTITION BY «'customer'» ORDER BY ts) = 1"],
  ['compared-with-null', 'SELECT id FROM orders WHERE «amount <> NULL»'],
])('a likely slip gets a hint: %s', async (code, marked) => {
  const { sql, place } = unmark(marked);
  const { diagnostics } = await queryRows(sql, SHOP);
  expect(diagnostics.map((found) => [found.kind, found.code, placeOf(found)])).toEqual([['hint', code, place]]);
});

describe('expansion is limited', () => {
  const chain = (length: number, link: (previous: string) => string) =>
    Array.from({ length }, (_, at) => `w${at + 1} AS (${link(`w${at}`)})`);
  const query = (links: string[]) =>
    `WITH w0 AS (SELECT id FROM orders), ${links.join()} SELECT * FROM w${links.length}`;

  test('WITH tables that double at each step are refused', async () => {
    const sql = query(chain(40, (previous) => `SELECT * FROM ${previous} UNION ALL SELECT * FROM ${previous}`));
    expect((await failureOf(sql, SHOP)).code).toBe('past-limit');
  });

  test('a chain just within the limit runs', async () => {
    const sql = query(chain(MAX_QUERY_BLOCKS - 2, (previous) => `SELECT id FROM ${previous} WHERE id > 1`));
    expect((await queryRows(sql, SHOP)).table).toEqual([[2], [3]]);
  });

  test('a chain of SELECTs with every clause is refused before it is too deep to plan', async () => {
    const link = (previous: string) =>
      `SELECT DISTINCT SUM(id) id FROM ${previous} WHERE id > 0 GROUP BY id + 1 HAVING COUNT(*) > 0 ORDER BY 1 LIMIT 5`;
    expect((await failureOf(query(chain(MAX_QUERY_BLOCKS - 2, link)), SHOP)).message).toContain('groupings');
  });

  test('a LIMIT that no INT holds is refused', async () => {
    expect((await failureOf('SELECT id FROM orders LIMIT 3000000000', SHOP)).code).toBe('past-limit');
  });

  test('comparisons that repeat their operand at each level are refused', async () => {
    const sql = `SELECT ${'('.repeat(20)}id > 1${' IS DISTINCT FROM TRUE)'.repeat(20)} FROM orders`;
    expect((await failureOf(sql, SHOP)).message).toContain('100,000 parts');
  });

  test('a view that has come to read itself is refused', async () => {
    const sql = 'CREATE TEMPORARY VIEW orders AS SELECT * FROM orders;\nSELECT * FROM orders';
    expect((await failureOf(sql, SHOP)).code).toBe('past-limit');
  });
});
