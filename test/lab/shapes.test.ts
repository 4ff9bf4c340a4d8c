// Labs on every kind of operator: each has a solution, and changes to it that must or must not matter.
import { describe, expect, test } from 'vitest';
import { changed, check, codesOf, labText, labWith, rides } from './support.js';

const window = (table, time) => `TABLE(TUMBLE(TABLE ${table}, DESCRIPTOR(${time}), INTERVAL '10' MINUTE))`;
const BATCH = "SET 'execution.runtime-mode' = 'batch';\n";

const LABS: Record<string, [solution: string, ...changes: [from: string | RegExp, to: string, codes: string][]]> = {
  'a window Top-N': [
    labText(rides, 'busiest.sql'),
    ["'15' MINUTES", "'900' SECOND(3)", ''],
    ['PARTITION BY window_start, window_end', 'PARTITION BY window_end, window_start', ''],
    ["'15' MINUTES", "'10' MINUTES", 'wrong-window'],
    ['PARTITION BY window_start, window_end', 'PARTITION BY window_start', 'wrong-operators'],
    ['PARTITION BY window_start, window_end', 'PARTITION BY window_start, window_end, area', 'wrong-partition'],
    ['SELECT window_end, place', 'SELECT window_start AS window_end, place', 'column-value'],
  ],
  'a temporal join': [
    labText(rides, 'fares.sql'),
    ['r.km * t.per_km', 't.per_km * r.km', ''],
    ['r.area = t.area', 't.area = r.area', ''],
    ['LEFT JOIN', 'JOIN', 'wrong-join-type'],
    [' FOR SYSTEM_TIME AS OF r.ts', '', 'wrong-operators'],
    ['r.km * t.per_km', 'r.km + t.per_km', 'column-value'],
  ],
  'an OVER aggregate': [
    labText(rides, 'recent.sql'),
    ["'10' MINUTE", "'600' SECOND(3)", ''],
    ["'10' MINUTE", "'9' MINUTE", 'wrong-frame'],
    [/RANGE BETWEEN .*PRECEDING/, 'ROWS BETWEEN 3 PRECEDING', 'wrong-frame'],
    ['SUM(km)', 'MAX(km)', 'column-value'],
    ['PARTITION BY area ', '', 'wrong-partition'],
  ],
  'two OVER windows in batch mode': [
    `${BATCH}SELECT ride_id, MAX(km) OVER (PARTITION BY area) AS a, LAG(km) OVER (ORDER BY ts) AS b FROM rides;`,
    ['FROM rides', 'FROM (SELECT ts, km, area, ride_id FROM rides)', ''],
    ['ORDER BY ts', 'ORDER BY ts DESC', 'column-value'],
  ],
  'a window aggregate': [
    `SELECT window_end, COUNT(*) AS n FROM ${window('rides', 'ts')} GROUP BY window_start, window_end;`,
    [
      /^.*$/,
      "SELECT TUMBLE_END(ts, INTERVAL '10' MINUTE) AS window_end, COUNT(*) AS n FROM rides GROUP BY TUMBLE(ts, INTERVAL '10' MINUTE);",
      '',
    ],
    ['GROUP BY window_start, ', 'GROUP BY ', 'wrong-operators'],
    [/TUMBLE(.*ts\)),/, "HOP$1, INTERVAL '5' MINUTE,", 'wrong-window'],
    ["'10' MINUTE", "'10' MINUTE, INTERVAL '1' MINUTE", 'wrong-window'],
  ],
  'a bare window': [
    `SELECT ride_id, window_start FROM ${window('rides', 'ts')};`,
    ['TUMBLE', 'SESSION', 'wrong-window'],
  ],
  'a window deduplication': [
    `SELECT ride_id FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end, area ORDER BY ts DESC) AS n FROM ${window('rides', 'ts')}) WHERE n = 1;`,
    ['n = 1', 'n <= 1', ''],
    ['ts DESC', 'ts', 'wrong-keep'],
  ],
  'a regular join': [
    'SELECT r.area, ride_id, per_km FROM rides r JOIN tariffs t ON r.area = t.area;',
    ['rides r JOIN tariffs t ON', 'tariffs t, rides r WHERE', ''],
    ['SELECT r.area', 'SELECT t.area', ''],
    ['t.area;', 't.area AND km < per_km;', 'wrong-join-condition'],
    ['r.area = t.area', 'r.area = t.area AND km = per_km', 'wrong-join-keys column-value'],
  ],
  'an outer join': [
    'SELECT ride_id, per_km FROM rides r LEFT JOIN tariffs t ON r.area = t.area;',
    ['rides r LEFT JOIN tariffs t', 'tariffs t RIGHT JOIN rides r', ''],
    ['LEFT', 'RIGHT', 'wrong-join-type'],
    ['LEFT', 'FULL', 'wrong-join-type'],
  ],
  'a semi join': [
    'SELECT ride_id FROM rides WHERE area IN (SELECT area FROM tariffs);',
    ['area IN (SELECT area FROM tariffs)', 'EXISTS (SELECT 1 FROM tariffs t WHERE t.area = rides.area)', ''],
    [
      'area IN (SELECT area FROM tariffs)',
      'NOT EXISTS (SELECT 1 FROM tariffs t WHERE t.area = rides.area)',
      'wrong-join-type',
    ],
  ],
  'an interval join': [
    "SELECT ride_id, per_km FROM rides r JOIN tariffs t ON r.area = t.area AND ts BETWEEN since AND since + INTERVAL '5' MINUTE;",
    [
      /rides r JOIN .*/,
      "tariffs t JOIN rides r ON r.area = t.area AND since <= ts AND since >= ts - INTERVAL '5' MINUTE;",
      '',
    ],
    ["'5'", "'6'", 'wrong-join-interval'],
    [/ AND ts.*/, ';', 'wrong-operators'],
  ],
  'a window join': [
    `SELECT ride_id, per_km FROM (SELECT * FROM ${window('rides', 'ts')}) r JOIN (SELECT * FROM ${window('tariffs', 'since')}) t
     ON r.area = t.area AND r.window_start = t.window_start AND r.window_end = t.window_end;`,
    ['r.area = t.area', 't.area = r.area', ''],
    ['r.area = t.area AND', '', 'wrong-join-keys'],
  ],
  'a union': [
    'SELECT area FROM rides UNION ALL SELECT area FROM tariffs;',
    [/rides(.*)tariffs/, 'tariffs$1rides', ''],
    ['UNION ALL', 'UNION', 'wrong-operators'],
  ],
  'a limit': [
    'SELECT ride_id FROM rides ORDER BY km DESC LIMIT 3;',
    ['LIMIT 3', 'FETCH FIRST 3 ROWS ONLY', ''],
    ['LIMIT 3', 'LIMIT 4', 'wrong-limit'],
  ],
  'a sort': [
    `${BATCH}SELECT ride_id FROM rides ORDER BY km;`,
    ['km', 'km DESC', 'wrong-sort-direction'],
    [' ORDER BY km', '', 'wrong-operators'],
  ],
  'filters round a deduplication': [
    "SELECT ride_id FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY area ORDER BY ts DESC) AS n FROM rides WHERE km > 5) WHERE n = 1 AND area <> 'hills';",
    ['km > 5', 'km >= 6', ''],
    [/\) WHERE n = 1( AND area <> 'hills')/, '$1) WHERE n = 1', ''],
    ['km > 5', 'km BETWEEN 20 AND 30', 'wrong-filter'],
    [' WHERE km > 5', '', 'missing-filter'],
    [' WHERE km > 5) WHERE', ') WHERE km > 5 AND', 'misplaced-filter'],
  ],
  'rows given with VALUES': [
    "SELECT ride_id, fee FROM rides JOIN (VALUES ('airport', 3), ('hills', 2)) AS f (area, fee) USING (area);",
    ["('airport', 3), ('hills', 2)", "('hills', 2), ('airport', 3)", ''],
    ["'hills', 2", "'hills', 1", 'wrong-rows'],
  ],
  'an INSERT': [
    "CREATE TABLE sink (area STRING, n BIGINT) WITH ('connector' = 'print');\nCREATE TABLE other (area STRING, n BIGINT) WITH ('connector' = 'blackhole');\nINSERT INTO sink SELECT area, COUNT(*) FROM rides GROUP BY area;",
    ['COUNT(*)', 'COUNT(ride_id)', ''],
    ['INTO sink', 'INTO other', 'wrong-sink'],
    ['INSERT INTO sink ', '', 'statement-kind'],
  ],
};

describe.each(Object.entries(LABS))('%s', (_, [solution, ...changes]) => {
  const lab = labWith(rides, solution);
  test.each(changes)('with %s as %j', async (from, to, codes) => {
    expect(codesOf(await check(lab, 'q', changed(solution, from, to)))).toBe(codes);
  });
});

test('a watermark may give its delay in any unit, and a table may have any name', async () => {
  const rename = (text) => text.replace(/\brides\b(?!\.csv)/g, 'trips');
  const ddl = rename(changed(labText(rides, 'ddl.sql'), "'30' SECOND", "'0:30' MINUTE TO SECOND"));
  expect(await check(rides, 'fares', rename(labText(rides, 'fares.sql')), ddl)).toEqual([]);
});
