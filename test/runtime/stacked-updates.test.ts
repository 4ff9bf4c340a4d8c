// Streaming operators lean on what the planner knows of their input: its keys, and which way its columns move. Batch
// mode needs none of that, so its answer shows where a stack of updating operators trusts too much.
import { expect, test } from 'vitest';
import { Random } from '../support/random.js';
import { queryRows } from '../support/run.js';

const QUERIES = 400;
const COLUMNS = ['a', 'b', 'c', 'd'];

const ddl = `CREATE TABLE t (a INT, b INT, c INT, d INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts)
WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`;

function data(random) {
  const row = (_, i) =>
    `${[2, 3, 4].map((most) => random.between(1, most))},${random.between(-3, 9)},2026-03-01 09:00:${10 + i}\n`;
  return Array.from({ length: 25 }, row).join('');
}

/** Each relation has the four columns. `key` tells its rows apart, so that an ORDER BY can leave no ties that show. */
const SOURCES = [
  { sql: 'SELECT a, b, c, d FROM t', key: COLUMNS },
  {
    sql: 'SELECT a, b, c, d FROM t QUALIFY ROW_NUMBER() OVER (PARTITION BY a, b ORDER BY ts DESC) = 1',
    key: ['a', 'b'],
  },
];

const direction = (random) => random.pick(['ASC', 'DESC']);
const orderOf = (random, key) =>
  [...new Set([random.pick(COLUMNS), ...key])].map((name) => `${name} ${direction(random)}`).join(', ');
const replacing = (name, sql, prefix = '') =>
  COLUMNS.map((each) => (each === name ? `${sql} AS ${each}` : prefix + each));
const keyWithout = (key, name) => (key.includes(name) ? COLUMNS : key);

function aggregate(random, { sql }) {
  const key = random.some(COLUMNS, random.between(1, 2));
  const call = (name) => random.pick(['COUNT(*)', 'COUNT(*)', `MAX(${name})`, `MIN(${name})`, `SUM(${name})`]);
  const items = COLUMNS.map((name) => (key.includes(name) ? name : `${call(name)} AS ${name}`));
  return { sql: `SELECT ${items} FROM (${sql}) GROUP BY ${key}`, key };
}

function topN(random, { sql, key }) {
  const partition = random.some(random.chance(0.7) ? key : COLUMNS, random.between(0, 1));
  const over = `${partition.length > 0 ? `PARTITION BY ${partition}` : ''} ORDER BY ${orderOf(random, key)}`;
  const bound = random.pick(['rn = 1', 'rn <= 2', 'rn <= 3', 'rn <= 3', 'rn BETWEEN 2 AND 3']);
  const shownAs = random.chance(0.6) ? random.pick(COLUMNS.filter((name) => !partition.includes(name))) : undefined;
  const keys = [keyWithout(key, shownAs), ...(shownAs ? [[...partition, shownAs]] : [])];
  const ranked = `SELECT *, ROW_NUMBER() OVER (${over}) AS rn FROM (${sql})`;
  return { sql: `SELECT ${replacing(shownAs, 'rn')} FROM (${ranked}) WHERE ${bound}`, key: random.pick(keys) };
}

function limit(random, { sql, key }) {
  return { sql: `SELECT * FROM (${sql}) ORDER BY ${orderOf(random, key)} LIMIT ${random.between(1, 4)}`, key };
}

function filter(random, { sql, key }) {
  return { sql: `SELECT * FROM (${sql}) WHERE ${random.pick(COLUMNS)} ${random.pick(['<>', '<=', '>='])} 2`, key };
}

function join(random, { sql, key }) {
  const other = stack(random, random.between(0, 2));
  const on = random
    .some(random.chance(0.7) ? key : COLUMNS, random.between(1, 2))
    .map((name) => `l.${name} = r.${name}`);
  const kind = random.pick(['JOIN', 'JOIN', 'LEFT JOIN', 'EXISTS', 'NOT EXISTS']);
  if (kind.endsWith('EXISTS')) {
    return {
      sql: `SELECT * FROM (${sql}) l WHERE ${kind} (SELECT 1 FROM (${other.sql}) r WHERE ${on.join(' AND ')})`,
      key,
    };
  }
  const name = random.pick(COLUMNS);
  const items = replacing(name, `r.${name}`, 'l.');
  return { sql: `SELECT ${items} FROM (${sql}) l ${kind} (${other.sql}) r ON ${on.join(' AND ')}`, key: COLUMNS };
}

function stack(random, depth, stages = [aggregate, aggregate, topN, topN, limit, filter]) {
  let relation = random.pick(SOURCES);
  for (let i = 0; i < depth; i++) relation = random.pick(stages)(random, relation);
  return relation;
}

test('a stack of updating operators folds to its batch answer', async () => {
  const failures = [];
  let rejected = 0;
  for (let seed = 1; seed <= QUERIES; seed++) {
    const random = new Random(seed);
    const files = { 't.csv': data(random) };
    const { sql } = stack(random, random.between(2, 4), [
      aggregate,
      aggregate,
      topN,
      topN,
      topN,
      limit,
      filter,
      join,
      join,
    ]);
    const tableIn = (mode) =>
      queryRows(`${sql};`, { ddl, files, settings: { 'execution.runtime-mode': mode } })
        .then(({ table }) => table.map(String).sort().join(' '))
        .catch((error) => (error.diagnostic?.kind === 'rejected' ? undefined : `${mode}: ${error.message}`));
    const [streaming, batch] = [await tableIn('streaming'), await tableIn('batch')];
    if (streaming === undefined) rejected++;
    else if (streaming !== batch) failures.push({ seed, sql, streaming, batch });
  }
  expect(failures.sort((a, b) => a.sql.length - b.sql.length).slice(0, 8), `${failures.length} differ`).toEqual([]);
  // A few order by a constant or filter a rank with `<>`, which Flink rejects too.
  expect(rejected).toBeLessThan(QUERIES / 20);
}, 60_000);
