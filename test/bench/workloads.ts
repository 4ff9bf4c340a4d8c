import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TableName } from './data.js';

export const LAB = fileURLToPath(new URL('../conformance/lab', import.meta.url));

export interface Workload {
  /** Selects it on the command line. */
  readonly name: string;
  readonly title: string;
  readonly tables: readonly TableName[];
  /** In rows of input, unless `unit` says otherwise. */
  readonly size: number;
  readonly unit?: string;
  readonly script: (size: number) => string;
  readonly slowReader?: boolean;
}

const MILLION = 1_000_000;

function labStep(name: string, title: string, table: TableName): Workload {
  return { name, title, tables: [table], size: MILLION, script: () => readFileSync(join(LAB, `${name}.sql`), 'utf8') };
}

function query(name: string, title: string, tables: TableName[], sql: string, size = MILLION): Workload {
  return { name, title, tables, size, script: () => `${sql};\n` };
}

function latest(table: TableName, key: string, columns: string): string {
  return `SELECT ${columns} FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY ${key} ORDER BY ts DESC) AS rn FROM ${table}
) WHERE rn = 1`;
}

function topTenScores(column: string): string {
  return `SELECT player, score FROM (
  SELECT *, ROW_NUMBER() OVER (ORDER BY score DESC) AS place FROM (${latest('scores', 'player', `player, ${column} AS score`)})
) WHERE place <= 10`;
}

const keepLast = labStep('last', 'Keep-last', 'events');
const topN = labStep('topn', 'Top-3 with the rank number', 'sales');
const tumble = query(
  'window',
  'Tumbling window aggregate',
  ['events'],
  `SELECT window_start, window_end, status, COUNT(*) AS n, SUM(amount) AS amount
FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(ts), INTERVAL '10' MINUTE))
GROUP BY window_start, window_end, status`,
);

/** Run on both engines. */
export const SIDE_BY_SIDE: readonly Workload[] = [
  keepLast,
  labStep('first', 'Keep-first', 'events'),
  labStep('count', 'Batch count', 'events'),
  labStep('board', 'GROUP BY over keep-last', 'events'),
  topN,
  labStep('topn-norank', 'Top-3 without the rank number', 'sales'),
  tumble,
  query(
    'temporal',
    'Temporal join',
    ['orders', 'prices'],
    `CREATE VIEW versions AS ${latest('prices', 'product', 'product, price, ts')};
SELECT o.id, o.qty * v.price AS total
FROM orders AS o JOIN versions FOR SYSTEM_TIME AS OF o.ts AS v ON o.product = v.product`,
  ),
];

/** These and all below run on flinklet alone, at a tenth of their size and at their size. */
export const TENFOLD: readonly Workload[] = [keepLast, topN].map((workload) => ({ ...workload, size: 10 * MILLION }));

export const HARD_SHAPES: readonly Workload[] = [
  // 200,000 rows of scores keep 100,000 in the one partition.
  query('retract', 'Retracting Top-10, half of the rows in one partition', ['scores'], topTenScores('score'), 200_000),
  query('ties', 'The same with three distinct sort keys', ['scores'], topTenScores('MOD(score, 3)'), 200_000),
  query(
    'min-max',
    'MIN and MAX under retraction',
    ['scores'],
    `SELECT MIN(score) AS low, MAX(score) AS high FROM (${latest('scores', 'player', 'score')})`,
  ),
  query(
    'keys',
    'GROUP BY with every key distinct',
    ['sales'],
    'SELECT sale_id, SUM(qty) AS qty FROM sales GROUP BY sale_id',
  ),
  query(
    'decimal',
    'DECIMAL sums',
    ['payments'],
    'SELECT currency, SUM(amount) AS total, SUM(amount * 1.0825) AS taxed FROM payments GROUP BY currency',
  ),
  query('wide', 'Rows of 100 columns', ['wide'], 'SELECT * FROM wide', 100_000),
  {
    name: 'over',
    title: 'OVER frame a tenth as long as the input',
    tables: ['scores'],
    size: MILLION,
    script: (size) => `SELECT player, AVG(score) OVER w AS mean, MAX(score) OVER w AS best FROM scores
WINDOW w AS (ORDER BY ts ROWS BETWEEN ${Math.ceil(size / 10)} PRECEDING AND CURRENT ROW);\n`,
  },
  query(
    'over-ties',
    'Updating OVER with five distinct sort keys and DISTINCT',
    ['sales'],
    `SELECT sale_id, MAX(qty) OVER w AS most, COUNT(DISTINCT product) OVER w AS products FROM sales
WINDOW w AS (ORDER BY category)`,
    200_000,
  ),
  { ...query('slow-reader', 'A slow reader on the pipe', ['events'], 'SELECT * FROM events'), slowReader: true },
  {
    name: 'statements',
    title: 'A long script',
    tables: [],
    size: 1000,
    unit: 'statements',
    script: (size) =>
      Array.from({ length: size }, (_, i) =>
        i % 2 === 0
          ? `CREATE VIEW v${i} AS SELECT * FROM (VALUES ('a', ${i}), ('b', 1), ('a', 2)) AS t (k, n);\n`
          : `SELECT k, SUM(n) AS total FROM v${i - 1} GROUP BY k;\n`,
      ).join(''),
  },
  tumble,
];

const BATCH = "SET 'execution.runtime-mode' = 'batch';\n";
const lastEvents = (table: TableName): string => latest(table, 'order_id', 'order_id, status, amount, ts');

export const OTHER_WORK: readonly Workload[] = [
  query('json', 'Keep-last over JSON', ['json_events'], lastEvents('json_events')),
  query('quoted', 'Keep-last over quoted CJK cells and CRLF', ['quoted_events'], lastEvents('quoted_events')),
  query(
    'table',
    'Keep-last in the `table` result mode',
    ['events'],
    `SET 'sql-client.execution.result-mode' = 'table';\n${lastEvents('events')}`,
  ),
  query(
    'insert',
    'INSERT OVERWRITE into a CSV file',
    ['sales'],
    `${BATCH}CREATE TABLE copied WITH ('path' = 'copied') LIKE sales;\nINSERT OVERWRITE copied SELECT * FROM sales`,
  ),
  query('sort', 'Batch ORDER BY', ['sales'], `${BATCH}SELECT * FROM sales ORDER BY product, qty DESC, sale_id`),
  query(
    'join',
    'Batch join of two tables of that size',
    ['orders', 'payments'],
    `${BATCH}SELECT currency, SUM(qty * amount) AS total FROM orders JOIN payments USING (id) GROUP BY currency`,
  ),
  query(
    'functions',
    'String and time zone functions',
    ['events'],
    `SET 'table.local-time-zone' = 'America/New_York';
SELECT UPPER(status) AS a, REGEXP_REPLACE(order_id, '0+', '_') AS b, LPAD(order_id, 12, '0') AS c,
  DATE_FORMAT(ts, 'yyyy/MM/dd HH:mm') AS d, TO_TIMESTAMP_LTZ(amount * 1000, 0) AS e FROM events`,
  ),
];
