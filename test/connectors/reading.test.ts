import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryHost, runScript, Session } from '../../src/index.js';
import { placeOf, underlinedBy } from '../support/place.js';
import { failureOf, queryRows } from '../support/run.js';

const PEOPLE = 'id INT, name STRING, score INT';

function table(content, columns = PEOPLE, options = '', format = 'csv') {
  const ddl = `CREATE TABLE t (${columns}) WITH ('connector' = 'filesystem', 'path' = 'f', 'format' = '${format}'${options});`;
  return { ddl, files: { f: content } };
}

const read = (...setup) => queryRows('SELECT * FROM t;', table(...setup));
const refusal = (...setup) => failureOf('SELECT * FROM t;', table(...setup));
const found = ({ diagnostics }) => diagnostics.map((diagnostic) => `${diagnostic.code} ${placeOf(diagnostic)}`);

describe('ordinary files', () => {
  test.each([
    ['a byte order mark', '\uFEFF1,Kim,90\n2,Lee,72\n'],
    ['CRLF', '1,Kim,90\r\n2,Lee,72\r\n'],
    ['CR', '1,Kim,90\r2,Lee,72\r'],
    ['no final line break', '1,Kim,90\n2,Lee,72'],
    ['quoted cells after a byte order mark', '\uFEFF"1","Kim","90"\r\n"2","Lee","72"'],
    ['blank lines', '\n1,Kim,90\n  \n2,Lee,72\n\n'],
  ])('%s', async (_, content) => {
    expect((await read(content)).table).toEqual([
      [1, 'Kim', 90],
      [2, 'Lee', 72],
    ]);
  });

  test('any cells come back, wherever the chunks of the file end', async () => {
    const cell = fc.string({ unit: fc.constantFrom('a', ' ', ',', '"', '\n', '\r\n', '김', '😀'), maxLength: 5 });
    const rows = fc.array(fc.tuple(cell, cell), { maxLength: 6 });
    const property = fc.asyncProperty(rows, fc.integer({ min: 1, max: 9 }), async (cells, size) => {
      const bytes = new TextEncoder().encode(stringify(cells, { record_delimiter: 'windows', quoted_match: /\n/ }));
      const host = memoryHost({ f: bytes });
      host.files.read = async function* () {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      };
      const session = new Session({ host, report: () => {} });
      await runScript(
        session,
        { name: 'ddl', text: table('', 'a STRING, b STRING').ddl },
        { style: 'results', write() {} },
      );
      const source = { name: 'q', text: 'SELECT * FROM t' };
      const got = [];
      await session.execute({ source, start: 0, end: source.text.length }).run({ row: (_, row) => got.push(row) });
      expect(got).toEqual(cells);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('a LIMIT that is satisfied never meets a later bad cell', async () => {
    expect((await queryRows('SELECT id FROM t LIMIT 1;', table('1,a,1\nx,b,2\n'))).table).toEqual([[1]]);
  });
});

describe('a file that does not match its table', () => {
  const TIMED = 'id INT, ts TIMESTAMP(3)';
  test.each([
    ['1,Kim,90\n2,Lee,lots\n', PEOPLE, 'bad-cell f:2', /`score` cannot read 'lots' as INT/],
    ['1,"a\r\nb\r\nc",90\r\n\r\n2,Lee,lots\r\n', PEOPLE, 'bad-cell f:5', /'lots'/],
    ['id,name,score\n1,Kim,90\n', PEOPLE, 'bad-cell f:1', /header/],
    ['번호,이름,점수\n1,Kim,90\n', PEOPLE, 'bad-cell f:1', /header/],
    ['Scores\n1,Kim,90\n', PEOPLE, 'wrong-cell-count f:1', /title/],
    ['Scores,,\n1,Kim,90\n', PEOPLE, 'bad-cell f:1', /title/],
    ['sep=,\n1,Kim,90\n', PEOPLE, 'wrong-cell-count f:1', /Excel/],
    ['1,Kim,90\n,,\n', PEOPLE, 'bad-cell f:2', /Every cell/],
    ['1,Kim,90\nTotal,,90\n', PEOPLE, 'bad-cell f:2', /totals/],
    ['1,Kim,90.0\n', PEOPLE, 'bad-cell f:1', /no decimal point/],
    ['1, 2026-03-01\n', 'id INT, d DATE', 'bad-cell f:1', /spaces/],
    ['1;Kim;90\n', PEOPLE, 'wrong-cell-count f:1', /'csv.field-delimiter' = ';'/],
    ['"1"\t"Kim"\t"90"\n', PEOPLE, 'text-after-quote f:1', /'csv.field-delimiter' = '\\t'/],
    ['1,Kim,90,x\n', PEOPLE, 'wrong-cell-count f:1', /4 cells.*3 columns/],
    ['1,Kim,\n', PEOPLE, 'bad-cell f:1', /'csv.null-literal' = ''/],
    ['1,Kim,"1,000"\n', PEOPLE, 'bad-cell f:1', /thousands/],
    ['1,2026/03/01 09:00:00\n', TIMED, 'bad-cell f:1', /TO_TIMESTAMP\(`ts_raw`, 'yyyy\/MM\/dd HH:mm:ss'\)/],
    ['1,1772355600000\n', TIMED, 'bad-cell f:1', /TO_TIMESTAMP_LTZ\(`ts_raw`, 3\)/],
    ['1,2026-02-30 09:00:00\n', TIMED, 'misread-cell f:1', /another day/],
    ['1,maybe\n', 'id INT, ok BOOLEAN', 'misread-cell f:1', /FALSE/],
    ['1,Kim,90\n2,"Lee,72\n3,Park,60\n', PEOPLE, 'unclosed-csv-quote f:2', /never closed/],
    ['1,Kim,90\n2,"Lee,72\n3,"Park",60\n', PEOPLE, 'text-after-quote f:2', /never closed/],
    [Uint8Array.of(49, 44, 97, 44, 49, 10, 50, 44, 0xb1, 0xe8, 44, 50, 10), PEOPLE, 'not-utf8 f:2', /not UTF-8/],
  ])('%j', async (content, columns, where, says) => {
    const failure = await refusal(content, columns);
    expect(`${failure.code} ${placeOf(failure)}`).toBe(where);
    expect(`${failure.message} ${failure.fix}`).toMatch(says);
  });

  test('comments count as lines', async () => {
    expect(placeOf(await refusal('# a\n1,a,1\n  # b\n# c\nx,b,2\n', PEOPLE, ", 'csv.allow-comments' = 'true'"))).toBe(
      'f:5',
    );
  });

  test('a record past the limit is refused', async () => {
    const failure = await refusal(`1,a,1\n${'x'.repeat(5 << 20)}`);
    expect([failure.code, placeOf(failure)]).toEqual(['past-limit', 'f:2']);
  });

  test.each([
    ['{"id":1}\n\n{"id":"one"}\n', 'bad-cell f:3'],
    ['{\n  "id": 1\n}\n', 'bad-json-line f:1'],
    ['{"id":1} {"id":2}\n', 'bad-json-line f:1'],
  ])('JSON %j', async (content, where) => {
    const failure = await refusal(content, PEOPLE, '', 'json');
    expect(`${failure.code} ${placeOf(failure)}`).toBe(where);
  });
});

describe('hints', () => {
  test('a missing cell that Flink lets pass', async () => {
    const run = await queryRows('SELECT score FROM t;', table('1,a,1\n2,b\n'));
    expect([run.table, found(run)]).toEqual([[[1], [null]], ['missing-cell-read-as-null f:2']]);
  });

  test('ignore-parse-errors says what it hid', async () => {
    const run = await read('1,a,1\nx,b,y\n3\n4,d,4,4\n', PEOPLE, ", 'csv.ignore-parse-errors' = 'true'");
    expect(found(run)).toEqual(['parse-errors-ignored f:2']);
    expect(run.diagnostics[0].message).toContain('4 cells into NULL and dropped 1 row');
  });

  test.each([
    ['a,b\nx,y\n', 'a STRING, b STRING', 'suspect-first-row f:1'],
    ['1,a,1\n\n\n', PEOPLE, 'blank-lines-skipped f:2'],
    ['true\nyes\n1\n', 'ok BOOLEAN', 'boolean-spelling f:2'],
  ])('%j', async (content, columns, hint) => {
    expect(found(await read(content, columns))).toEqual([hint]);
  });

  test.each([
    ["'csv.delimiter' = ';'", 'unknown-format-option', "Did you mean 'csv.field-delimiter'?"],
    ["'csv.ignore-first-line' = 'true'", 'first-line-skipped', 'remove the header'],
  ])('%s', async (option, code, fix) => {
    const { diagnostics } = await read('1,a,1\n', PEOPLE, `, ${option}`);
    expect(diagnostics).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
    expect(underlinedBy(diagnostics[0])).toBe(option);
  });
});

describe('options', () => {
  const FILE = "'connector' = 'filesystem', 'path' = 'f'";
  test.each([
    ['', "'connector' = 'kafka'", 'connector-needs-server', "'connector' = 'filesystem'"],
    ['', "'connector' = 'filesytem'", 'unknown-connector', "Did you mean 'filesystem'?"],
    ['', "'conector' = 'filesystem'", 'missing-connector', "'conector'"],
    [`${FILE},`, "'format' = 'parquet'", 'not-supported', "'csv' or 'json'"],
    [`${FILE},`, "'fromat' = 'csv'", 'missing-option', "Did you mean 'format'"],
    [`${FILE}, 'format' = 'csv',`, "'null-literal' = ''", 'unknown-option', "Did you mean 'csv.null-literal'?"],
    [`${FILE}, 'format' = 'csv',`, "'source.monitor-interval' = '1s'", 'not-supported', 'Remove it'],
    ["'connector' = 'filesystem', 'format' = 'csv',", "'path' = 's3://b/f'", 'not-supported', 'Copy the files'],
    ["'connector' = 'filesystem', 'format' = 'csv',", "'path' = 'gone'", 'file-not-found', '--data'],
  ])('%s %s', async (others, option, code, fix) => {
    const failure = await failureOf(`CREATE TABLE t (a INT) WITH (${others} ${option});\nSELECT * FROM t;`);
    expect([failure.code, underlinedBy(failure)]).toEqual([code, option]);
    expect(failure.fix).toContain(fix);
  });
});
