// Over random data, a changelog never retracts a row that is not there (reading `table` throws if it does), and it
// folds to the answer of a naive calculation.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { queryRows } from '../support/run.js';

const ddl = `
  CREATE TABLE events (id INT, shop STRING, item STRING, qty INT, second_no INT,
    ts AS TO_TIMESTAMP_LTZ(1800000000 + second_no, 0), WATERMARK FOR ts AS ts - INTERVAL '1' HOUR)
  WITH ('connector' = 'filesystem', 'path' = 'events.csv', 'format' = 'csv', 'csv.null-literal' = 'null');
  CREATE VIEW latest AS SELECT id, shop, item, qty FROM
    (SELECT *, ROW_NUMBER() OVER (PARTITION BY item ORDER BY ts DESC) AS rn FROM events) WHERE rn = 1;`;

const event = fc.record({
  shop: fc.constantFrom('a', 'b', null),
  item: fc.constantFrom('p', 'q', 'r', 's', 't', 'u', 'v', null),
  qty: fc.option(fc.integer({ min: -3, max: 5 })),
  second: fc.integer({ min: 0, max: 9 }),
});
const events = fc.array(event, { maxLength: 70, size: 'max' }).map((all) => all.map((one, id) => ({ id, ...one })));

const asSet = (rows) => rows.map((row) => JSON.stringify(row)).sort();

function agrees(sql, naive, mode = 'streaming') {
  const property = fc.asyncProperty(events, async (all) => {
    const csv = all.map((e) => `${e.id},${e.shop},${e.item},${e.qty},${e.second}\n`).join('');
    const settings = { 'execution.runtime-mode': mode };
    const { table } = await queryRows(sql, { ddl, files: { 'events.csv': csv }, settings });
    expect(asSet(table)).toEqual(asSet(naive(all)));
  });
  return fc.assert(property, { seed: 7, numRuns: 10 });
}

function groups(rows, ...names) {
  const keyOf = (row) => JSON.stringify(names.map((name) => row[name]));
  return [...new Set(rows.map(keyOf))].map((key) => rows.filter((row) => keyOf(row) === key));
}

const quantities = (rows) => rows.map((row) => row.qty).filter((qty) => qty !== null);
const orNull = (fold) => (values) => (values.length === 0 ? null : fold(values));
const sum = orNull((values) => values.reduce((a, b) => a + b));
const min = orNull((values) => Math.min(...values));
const max = orNull((values) => Math.max(...values));
const byTime = (rows) => rows.toSorted((a, b) => a.second - b.second);
const latest = (all) => groups(all, 'item').map((rows) => byTime(rows).at(-1));

describe('deduplication', () => {
  test.each([
    ['ts ASC', (rows) => byTime(rows)[0]],
    ['ts DESC', (rows) => byTime(rows).at(-1)],
    ['PROCTIME() ASC', (rows) => rows[0]],
    ['PROCTIME() DESC', (rows) => rows.at(-1)],
  ])('by %s', (order, kept) =>
    agrees(
      `SELECT id FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY shop, item ORDER BY ${order}) AS rn FROM events)
       WHERE rn = 1`,
      (all) => groups(all, 'shop', 'item').map((rows) => [kept(rows).id]),
    ),
  );
});

describe('Top-N', () => {
  const perItem = (aggregate) => `(SELECT shop, item, ${aggregate} AS qty FROM events GROUP BY shop, item)`;
  const foldItems = (fold) => (all) =>
    groups(all, 'shop', 'item').map((rows) => ({ shop: rows[0].shop, qty: fold(quantities(rows)) }));
  const inputs = [
    ['inserts', 'events', 'DESC', (all) => all],
    ['inserts, ascending', 'events', 'ASC', (all) => all],
    ['counts', perItem('COUNT(qty)'), 'DESC', foldItems((values) => values.length)],
    ['minima that start as NULL', perItem('MIN(qty)'), 'ASC', foldItems(min)],
    ['sums', perItem('SUM(qty)'), 'DESC', foldItems(sum)],
    ['last rows', 'latest', 'ASC', latest],
  ];
  const ranges = [
    [1, 1, false],
    [1, 3, false],
    [1, 3, true],
    [2, 4, false],
  ];
  // Only the sort key is selected, so the answer does not depend on how ties are broken.
  for (const [name, from, direction, rowsOf] of inputs) {
    const sign = direction === 'ASC' ? 1 : -1;
    test.each(ranges)(`over ${name}: ranks %i to %i, numbered: %s`, (start, end, numbered) =>
      agrees(
        `SELECT shop, qty ${numbered ? ', rn' : ''} FROM
           (SELECT *, ROW_NUMBER() OVER (PARTITION BY shop ORDER BY qty ${direction}) AS rn FROM ${from})
         WHERE rn BETWEEN ${start} AND ${end}`,
        (all) =>
          groups(rowsOf(all), 'shop').flatMap((rows) =>
            rows
              .toSorted((a, b) => sign * ((a.qty ?? -99) - (b.qty ?? -99)))
              .map((row, index) => (numbered ? [row.shop, row.qty, index + 1] : [row.shop, row.qty]))
              .slice(start - 1, end),
          ),
      ),
    );
  }

  test('over updates with a long tie', () =>
    agrees(
      `SELECT id, n FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY n / 100) AS rn FROM
         (SELECT MOD(id, 30) AS id, SUM(second_no) AS n FROM events GROUP BY MOD(id, 30))) WHERE rn <= 30`,
      (all) =>
        groups(
          all.map((row) => ({ ...row, id: row.id % 30 })),
          'id',
        ).map((rows) => [rows[0].id, sum(rows.map((row) => row.second))]),
    ));
});

describe.each(['streaming', 'batch'])('in %s mode', (mode) => {
  test('aggregates over inserts', () => aggregatesAgree('events', (all) => all, mode));

  test('ORDER BY with LIMIT and OFFSET', () =>
    agrees(
      'SELECT second_no FROM events ORDER BY second_no DESC LIMIT 3 OFFSET 2',
      (all) =>
        byTime(all)
          .reverse()
          .slice(2, 5)
          .map((row) => [row.second]),
      mode,
    ));
});

test('aggregates over updates', () => aggregatesAgree('latest', latest));

function aggregatesAgree(from, rowsOf, mode) {
  const mean = orNull((values) => Math.trunc(sum(values) / values.length) + 0);
  return agrees(
    `SELECT shop, COUNT(*), COUNT(DISTINCT qty), SUM(qty), AVG(qty), MIN(qty), MAX(qty), SUM(qty) FILTER (WHERE qty > 1)
     FROM ${from} GROUP BY shop`,
    (all) =>
      groups(rowsOf(all), 'shop').map((rows) => {
        const values = quantities(rows);
        const results = [sum, mean, min, max].map((fold) => fold(values));
        return [rows[0].shop, rows.length, new Set(values).size, ...results, sum(values.filter((qty) => qty > 1))];
      }),
    mode,
  );
}
